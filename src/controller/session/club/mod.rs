//! The club: the profiles that share a data folder. Each member is a process of its own, and waits
//! for another only to add to the same log.

mod audience;
mod boards;
mod leaving;
mod matches;
mod presence;
mod watcher;

use std::{fs::File, time::Instant};

use thiserror::Error;

pub use boards::{Leaderboard, Leaderboards};
pub use matches::Attention;
#[cfg(test)]
pub use matches::Commit;
pub use presence::{Member, Presence};
pub use watcher::{WatchedPicture, Watcher};

use self::{audience::Audience, matches::Matches};
use super::Session;
use crate::{
    plain::printable,
    store::{Bell, Checkpoint, FileName, PresenceFile},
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
    #[error(
        "{0} has {1} shared matches open, which is the most; each closes once they have seen its end"
    )]
    TooManyMatches(FileName, usize),
    #[error(
        "{0} has {1} matches open with you, which is the most; each closes once they have seen its end"
    )]
    TooManyTogether(FileName, usize),
    #[error("a shared match is always saved, and never goes under Load")]
    NoCopies,
    #[error("the match has moved on since you last saw it, so the order was not given")]
    MovedOn,
    /// It holds the result, in words.
    #[error("the match has already ended. {}", .0.trim_end_matches('.'))]
    AlreadyOver(String),
}

/// One member's place in the club.
pub(super) struct Club {
    /// This is made after the first screen is shown. A folder that will not take it stops nobody
    /// playing.
    presence_file: Option<PresenceFile>,
    bell: Option<Bell>,
    /// When the presence file was last brought up to date for a key.
    last_active: Option<Instant>,
    allows_watchers: bool,
    watching: Option<FileName>,
    audience: Audience,
    matches: Matches,
    /// When to try the boards again, after a result could not be posted.
    next_post: Option<Instant>,
}

impl Club {
    pub fn join() -> Self {
        Self {
            presence_file: None,
            bell: Bell::listen().ok(),
            last_active: None,
            allows_watchers: false,
            watching: None,
            audience: Audience::default(),
            matches: Matches::default(),
            next_post: None,
        }
    }

    pub fn has_arrived(&self) -> bool {
        self.last_active.is_some()
    }

    pub fn post_at_next_save(&mut self) {
        self.next_post = None;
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

    pub(super) fn next_club_chore(&self) -> Option<Instant> {
        self.club.next_post.into_iter().chain(self.club.audience.next_departure()).min()
    }

    pub(super) fn do_club_chores(&mut self, now: Instant) {
        self.club.audience.forget_departed(now);
        if self.club.next_post.is_some_and(|due| due <= now) {
            self.club.post_at_next_save();
            self.save(Checkpoint::Later);
        }
    }

    pub fn members_on(&self) -> Vec<Member> {
        Member::all_on(self.profile.club())
    }

    /// Everyone else with a profile here, in order of name.
    pub fn other_members(&self) -> Vec<FileName> {
        let members = self.profile.club().members();
        let mut others: Vec<_> = members.filter(|name| name != self.profile.name()).collect();
        others.sort();
        others
    }

    /// By a name as it was given, or failing that in any letter case.
    pub(super) fn find_member(&self, name: &str) -> Result<FileName, ClubError> {
        let wanted = name.trim().trim_start_matches('@');
        let found = self.profile.club().find_member(wanted);
        found.ok_or_else(|| ClubError::NoSuchMember(printable(wanted, 40)))
    }
}
