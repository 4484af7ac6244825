//! The club: the profiles that share a data folder. Each member is a process of its own, and waits
//! for another only to add to the same log.

mod audience;
mod boards;
mod error;
mod presence;
mod shared;
mod watcher;

use std::{collections::BTreeSet, fs::File, sync::Arc};

use self::audience::Audience;
pub use self::{
    boards::{BoardRow, DailyReplay, Leaderboard, Leaderboards},
    error::{ClubError, SharedGameError},
    presence::Member,
    shared::{
        Attention, DraftInvitation, FreshCopy, LONGEST_SLEEP, SharedGame, SharedGames, Standing,
    },
    watcher::{WatchedPicture, Watcher},
};
#[cfg(test)]
pub use self::{presence::Presence, shared::Commit};
use crate::{
    clock::{Clock, Uptime},
    controller::identity::GameId,
    plain::{listed_with_and, printable},
    store::{Bell, ClubFolder, FileName, PresenceFile},
};

/// One member's place in the club.
pub struct Club {
    folder: ClubFolder,
    clock: Arc<dyn Clock>,
    pub shared: SharedGames,
    /// A folder that will not take this file stops nobody playing.
    presence_file: Option<PresenceFile>,
    /// The shared game that the presence file last named, with its members.
    company: Option<(GameId, BTreeSet<FileName>)>,
    bell: Option<Bell>,
    /// When a key should next bring the presence file up to date.
    next_refresh: Uptime,
    allows_watchers: bool,
    watching: Option<FileName>,
    audience: Audience,
    /// When to try the boards again, after a result could not be posted.
    next_post: Option<Uptime>,
}

impl Club {
    pub(super) fn join(folder: &ClubFolder, clock: Arc<dyn Clock>) -> Self {
        Self {
            folder: folder.clone(),
            next_refresh: clock.uptime(),
            shared: SharedGames::new(folder.clone(), Arc::clone(&clock)),
            clock,
            company: None,
            presence_file: None,
            bell: Bell::listen().ok(),
            allows_watchers: false,
            watching: None,
            audience: Audience::default(),
            next_post: None,
        }
    }

    pub fn own_name(&self) -> &FileName {
        self.folder.own_name()
    }

    /// Gives a file that becomes readable when another member may have news for this one.
    pub fn bell(&self) -> Option<File> {
        self.bell.as_ref()?.wakeups()
    }

    pub fn members_on(&self) -> Vec<Member> {
        Member::all_on(&self.folder)
    }

    /// Everyone else with a profile here, in order of name.
    pub fn other_members(&self) -> Vec<FileName> {
        let mut others: Vec<_> =
            self.folder.members().filter(|name| name != self.own_name()).collect();
        others.sort();
        others
    }

    /// When [`Self::do_chores`] next has something to do.
    pub(super) fn next_chore(&self) -> Option<Uptime> {
        self.next_post.into_iter().chain(self.audience.next_departure()).min()
    }

    pub(super) fn do_chores(&mut self) {
        let now = self.clock.uptime();
        self.audience.forget_departed(now);
        self.next_post.take_if(|due| *due <= now);
    }
}

/// Finds a member by a name as the player typed it.
fn find_member(folder: &ClubFolder, name: &str) -> Result<FileName, ClubError> {
    let wanted = name.trim().trim_start_matches('@');
    folder
        .find_member(wanted)
        .ok_or_else(|| ClubError::NoSuchMember(printable(wanted, FileName::LONGEST)))
}

/// Names the first few members and counts the rest, as in "ada, bo and 3 more".
fn name_a_few(members: &[FileName], most: usize) -> Option<String> {
    let (named, rest) = members.split_at(most.min(members.len()));
    let more = (!rest.is_empty()).then(|| format!("{} more", rest.len()));
    listed_with_and(named.iter().map(FileName::to_string).chain(more))
}
