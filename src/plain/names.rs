//! Reading the name of a variant, in any letter case.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::printable;

/// A type with a few values, each of which has a name.
pub trait Choice: FromStr {
    fn names() -> Vec<String>;
}

impl<T: FromStr + VariantArray + Display> Choice for T {
    fn names() -> Vec<String> {
        T::VARIANTS.iter().map(|it| it.to_string().to_lowercase()).collect()
    }
}

/// Reads the name of a variant, or lists the names that there are.
pub fn choose<T: Choice>(name: &str) -> Result<T, String> {
    let unknown =
        || format!("\"{}\" is not one of: {}", printable(name, 40), T::names().join(", "));
    name.trim().parse().map_err(|_| unknown())
}

/// A variant that a file names in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Named<T>(pub T);

impl<'de, T: Choice> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choose(&String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}
