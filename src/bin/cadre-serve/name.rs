//! What a member is called.

use std::{fmt, str::FromStr};

use thiserror::Error;

const MAX_LENGTH: usize = 24;

/// A profile's name. It is one word with no dot or slash, and so is never a path or a flag.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Name(String);

#[derive(Debug, Error)]
#[error(
    "A name must have 1 to {MAX_LENGTH} characters (a-z, digits, - or _), and start with a letter or digit."
)]
pub struct InvalidName;

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Names that differ only in case are the same name, since some disks cannot tell them apart.
    pub fn folded(&self) -> String {
        self.0.to_ascii_lowercase()
    }

    pub fn eq_ignore_case(&self, other: &str) -> bool {
        self.0.eq_ignore_ascii_case(other)
    }
}

impl FromStr for Name {
    type Err = InvalidName;

    fn from_str(text: &str) -> Result<Self, InvalidName> {
        let is_plain =
            text.chars().all(|letter| letter.is_ascii_alphanumeric() || "-_".contains(letter));
        if is_plain && text.starts_with(char::is_alphanumeric) && text.len() <= MAX_LENGTH {
            Ok(Self(text.into()))
        } else {
            Err(InvalidName)
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
