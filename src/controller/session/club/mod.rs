//! The club: the profiles that share a data folder. Each member is a process of its own, and waits
//! for another only to add to the same log.

mod boards;
mod matches;
mod outbox;
mod presence;
mod watcher;

use std::{cell::OnceCell, fs::File, time::Instant};

use thiserror::Error;

pub use boards::{Leaderboard, Leaderboards};
pub use matches::Attention;
#[cfg(test)]
pub use matches::Commit;
pub use presence::{Member, Presence};
pub use watcher::{WatchedPicture, Watcher};

use self::matches::Matches;
use super::Session;
use crate::{
    plain::printable,
    store::{Bell, FileName, PresenceFile, StoreError},
};

#[derive(Clone, Debug, Error, PartialEq)]
pub enum ClubError {
    #[error("the club has no member called \"{0}\"")]
    NoSuchMember(String),
    #[error("{0} is not on")]
    Away(FileName),
    #[error("{0} has turned watching off")]
    Private(FileName),
    #[error("{0} is playing a daily, which you can watch once you have finished your own")]
    Spoiler(FileName),
    #[error("you cannot watch yourself")]
    WatchingSelf,
    #[error("a challenge needs a human seat for you, and a seat for another member")]
    NeedsBoth,
    #[error("{0} is in {1} shared matches already, which is the most")]
    TooManyMatches(FileName, usize),
    #[error(
        "{0} has {1} matches open with you, which is the most; each closes once they have seen its end"
    )]
    TooManyTogether(FileName, usize),
    #[error("a shared match is always saved, and never goes under Load")]
    NoCopies,
    #[error("the match has moved on since you last saw it, so the order was not given")]
    MovedOn,
}

/// One member's place in the club.
pub(super) struct Club {
    /// Made after the first screen is shown. It holds `None` where the folder cannot be written to,
    /// which stops nobody playing.
    presence_file: OnceCell<Option<PresenceFile>>,
    bell: Option<Bell>,
    last_active: Instant,
    allows_watchers: bool,
    watching: Option<FileName>,
    watchers: usize,
    matches: Matches,
    /// The record's outbox may have something new in it.
    is_post_due: bool,
}

impl Club {
    pub fn join() -> Self {
        Self {
            presence_file: OnceCell::new(),
            bell: Bell::listen().ok(),
            last_active: Instant::now(),
            allows_watchers: false,
            watching: None,
            watchers: 0,
            matches: Matches::default(),
            is_post_due: true,
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.presence_file.get().is_some()
    }
}

impl Session {
    /// It becomes readable when [`Self::answer_bell`] may have news.
    pub fn bell(&self) -> Option<File> {
        self.club.bell.as_ref()?.wakeups()
    }

    /// Sees who is watching and how the shared matches stand, and returns the news of those.
    pub fn answer_bell(&mut self, attention: Attention) -> Vec<String> {
        self.count_watchers();
        self.check_matches(attention)
    }

    pub fn boards(&self) -> Result<Leaderboards, StoreError> {
        Leaderboards::read(self.profile.club())
    }

    pub fn members_on(&self) -> Vec<Member> {
        Member::all_on(self.profile.club())
    }

    /// Everyone else with a profile here.
    pub fn other_members(&self) -> Vec<FileName> {
        self.profile
            .club()
            .members()
            .into_iter()
            .filter(|name| name != self.profile.name())
            .collect()
    }

    /// By a name as it was given, or failing that in any letter case.
    pub(super) fn find_member(&self, name: &str) -> Result<FileName, ClubError> {
        let (wanted, members) =
            (name.trim().trim_start_matches('@'), self.profile.club().members());
        let found = FileName::find(&members, wanted).cloned();
        found.ok_or_else(|| ClubError::NoSuchMember(printable(wanted, 40)))
    }
}
