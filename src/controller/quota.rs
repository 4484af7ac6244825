//! How much of a host's disk one profile may take.

use std::{fmt, str::FromStr};

use super::Record;

const MIB: u64 = 1 << 20;

/// A profile's size in bytes. A third is for what the player saves, a sixth each for automatic
/// saves and for replays, and the rest for the four games in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quota(u64);

impl Quota {
    /// Of each of named saves, automatic saves, teams and replays.
    pub const MOST_FILES: usize = 20;

    pub(super) fn for_the_player(self) -> u64 {
        self.0 / 3
    }

    /// For automatic saves, and again for replays.
    pub(super) fn for_copies(self) -> u64 {
        self.0 / 6
    }

    /// Short enough that a copy of it, with its game or its report, always fits.
    pub(super) fn longest_journal(self) -> u64 {
        self.0 / 12
    }

    /// How many missions the record lists one by one, and as many matches and tours. That keeps it
    /// well within the player's share.
    pub(super) fn most_listed(self) -> usize {
        usize::try_from(self.0 / (32 << 10)).unwrap_or(usize::MAX).min(Record::MOST_LISTED)
    }

    /// Of files and their sizes, newest first, those that must go. The newest always stays.
    pub(super) fn surplus<T>(self, files: impl IntoIterator<Item = (T, u64)>) -> Vec<T> {
        let mut total = 0;
        let over = files.into_iter().enumerate().filter_map(|(index, (file, bytes))| {
            total += bytes;
            (index >= Self::MOST_FILES || (index > 0 && total > self.for_copies())).then_some(file)
        });
        over.collect()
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
        let within = mebibytes.parse::<u64>().ok().filter(|it| (2..=1_000_000).contains(it));
        within.map(|it| Self(it * MIB)).ok_or("give a whole number of MiB, from 2 to 1000000")
    }
}

impl fmt::Display for Quota {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 / MIB).fmt(f)
    }
}
