//! Names that players give to profiles, saves and teams.

use std::{fmt, str::FromStr};

use crate::plain::is_same_name;

/// A name that is safe to use for a file on any system.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct FileName(String);

impl FileName {
    pub const LONGEST: usize = 40;

    /// The nearest safe name to some text.
    pub fn like(text: &str, suffix: &str) -> Self {
        let safe = text.chars().filter(|&c| Self::allows(c));
        let stem: String = safe.take(Self::LONGEST - suffix.len() - 1).collect();
        Self(format!("{} {suffix}", stem.trim()).trim().into())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The first of "Name 2", "Name 3" and so on that is not taken.
    pub fn numbered(text: &str, is_taken: impl Fn(&Self) -> bool) -> Self {
        let mut number = 2;
        loop {
            let name = Self::like(text, &number.to_string());
            if !is_taken(&name) {
                return name;
            }
            number += 1;
        }
    }

    /// This name if it is free, and otherwise the first like it with a number.
    pub fn or_numbered(self, is_taken: impl Fn(&Self) -> bool) -> Self {
        if is_taken(&self) { Self::numbered(&self.0, is_taken) } else { self }
    }

    /// The one that is spelt so, or failing that one that is the same name spelt another way.
    ///
    /// Some disks cannot tell "Alpha" from "alpha", so they are one name on every system. The exact
    /// spelling comes first, since a folder from an older version may hold both.
    pub fn find<'a>(names: &'a [Self], wanted: &str) -> Option<&'a Self> {
        let alike = || names.iter().find(|name| is_same_name(&name.0, wanted));
        names.iter().find(|name| name.0 == wanted).or_else(alike)
    }

    /// Many scripts need marks and joiners as well as letters.
    fn allows(letter: char) -> bool {
        letter.is_alphanumeric() || unicode_ident::is_xid_continue(letter) || " -".contains(letter)
    }
}

/// This is the name of the profile of a player who has not chosen one.
impl Default for FileName {
    fn default() -> Self {
        Self("default".into())
    }
}

impl FromStr for FileName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim();
        let longest = Self::LONGEST;
        let device = name.to_lowercase();
        let device = device.trim_end_matches(|c: char| c.is_ascii_digit());
        if name.is_empty() || name.chars().count() > longest || !name.chars().all(Self::allows) {
            Err(format!(
                "a name must have 1 to {longest} characters: letters, digits, spaces, - or _"
            ))
        } else if cfg!(windows) && ["con", "prn", "aux", "nul", "com", "lpt"].contains(&device) {
            Err("that name cannot be used, because Windows reserves it for a device".into())
        } else {
            Ok(Self(name.into()))
        }
    }
}

impl fmt::Display for FileName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
