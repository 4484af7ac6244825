//! Reading the name of a variant, in any letter case.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Deserializer};
use strum::VariantArray;

use super::printable;

/// Reads the name of a variant, or lists the names that there are.
pub fn choose<T: FromStr + VariantArray + Display>(name: &str) -> Result<T, String> {
    name.trim().parse().map_err(|_| {
        let names: Vec<_> = T::VARIANTS.iter().map(|it| it.to_string().to_lowercase()).collect();
        format!("\"{}\" is not one of: {}", printable(name, 40), names.join(", "))
    })
}

/// A variant that a file names in any letter case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Named<T>(pub T);

impl<'de, T: FromStr + VariantArray + Display> Deserialize<'de> for Named<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        choose(&String::deserialize(deserializer)?).map(Self).map_err(serde::de::Error::custom)
    }
}
