//! How much of a host's disk one profile may take.

use std::{fmt, str::FromStr};

use super::Record;

const MIB: u64 = 1 << 20;

/// A profile's size in bytes. A third is for what the player saves, a sixth each for automatic
/// saves and for replays, and the rest for the four games in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota(u64);

impl Quota {
    /// A profile may have this many each of named saves, automatic saves, teams and replays.
    pub const MOST_FILES: usize = 20;

    pub(super) fn for_the_player(self) -> u64 {
        self.0 / 3
    }

    /// Automatic saves have this many bytes, and replays as many again.
    pub(super) fn for_copies(self) -> u64 {
        self.0 / 6
    }

    /// A journal is kept short enough that a copy of it, with its game or its report, always fits.
    pub(in crate::controller) fn longest_journal(self) -> u64 {
        self.0 / 12
    }

    /// How many missions the record lists one by one, and as many matches and tours. That keeps it
    /// well within the player's share.
    pub(in crate::controller) fn most_listed(self) -> usize {
        usize::try_from(self.0 / (32 << 10)).unwrap_or(usize::MAX).min(Record::MOST_LISTED)
    }

    /// Takes files with their sizes, newest first, and returns those that must go. The newest
    /// always stays.
    pub(super) fn surplus<T>(self, files: Vec<(T, u64)>) -> Vec<T> {
        let mut total = 0;
        let mut surplus = Vec::new();
        for (index, (file, bytes)) in files.into_iter().enumerate() {
            total += bytes;
            if index >= Self::MOST_FILES || (index > 0 && total > self.for_copies()) {
                surplus.push(file);
            }
        }
        surplus
    }
}

impl Default for Quota {
    fn default() -> Self {
        Self(64 * MIB)
    }
}

impl FromStr for Quota {
    type Err = &'static str;

    fn from_str(mebibytes: &str) -> Result<Self, Self::Err> {
        match mebibytes.parse::<u64>() {
            Ok(mebibytes @ 2..=1_000_000) => Ok(Self(mebibytes * MIB)),
            _ => Err("give a whole number of MiB, from 2 to 1000000"),
        }
    }
}

impl fmt::Display for Quota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 / MIB).fmt(f)
    }
}
