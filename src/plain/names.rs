//! Comparing names, and reading the name of a variant, in any letter case.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::printable;

/// Says whether two names differ only in letter case, in spacing, or in how their accents are encoded.
pub fn is_same_name(first: &str, second: &str) -> bool {
    let spaced = |name: &str| name.split_whitespace().collect::<Vec<_>>().join(" ");
    caseless::canonical_caseless_match_str(&spaced(first), &spaced(second))
}

/// A type with a few values, each of which has a name.
pub trait Choice: FromStr {
    fn names() -> Vec<String>;
}

impl<T: FromStr + VariantArray + Display> Choice for T {
    fn names() -> Vec<String> {
        T::VARIANTS.iter().map(|variant| variant.to_string().to_lowercase()).collect()
    }
}

/// Reads the name of a variant, or lists the names that there are.
pub fn choose<T: Choice>(name: &str) -> Result<T, String> {
    printable(name, usize::MAX).parse().map_err(|_| not_one_of(name, &T::names()))
}

/// Reads the name of one of some variants, or lists their names.
pub fn choose_among<T: Choice + Display + PartialEq>(
    name: &str,
    allowed: &[T],
) -> Result<T, String> {
    let names: Vec<String> =
        allowed.iter().map(|variant| variant.to_string().to_lowercase()).collect();
    let chosen = choose(name).ok().filter(|variant| allowed.contains(variant));
    chosen.ok_or_else(|| not_one_of(name, &names))
}

fn not_one_of(name: &str, names: &[String]) -> String {
    format!("\"{}\" is not one of: {}", printable(name, 40), names.join(", "))
}

/// A variant that a file names in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named<T>(pub T);

impl<'de, T: Choice> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choose(&String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}

#[test]
fn case_spacing_and_normal_form_do_not_make_another_name_but_an_accent_does() {
    assert!(is_same_name("Émile  Zola", " e\u{301}mile zola"));
    assert!(is_same_name("ΟΔΟΣ", "οδο\u{3c3}"));
    assert!(!is_same_name("Émile", "Emile"));
    assert!(!is_same_name("Ada Bo", "AdaBo"));
}
