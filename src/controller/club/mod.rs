//! The club: the profiles that share a data folder. Each member is a process of its own, and none
//! ever waits for another.

mod boards;
mod presence;
mod watcher;

use std::{fs::File, hash::Hasher, time::Instant};

use siphasher::sip::SipHasher24;
use thiserror::Error;

pub use boards::{Board, Boards, Exploit, Posted};
pub use presence::{Member, Presence};
pub use watcher::{Sight, Watcher};

use super::{
    Access, Frame, Game, Scoring, Session,
    arena::{Commit, SharedMatch},
    game::GameId,
    today,
};
use crate::{
    arena::Picture,
    plain::printable,
    store::{Badge, FileName, Profile, SharedLog, StoreError},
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
    Mirror,
    #[error("a challenge needs a human seat for you, and a seat for another member")]
    NeedsBoth,
    #[error("{0} is in {1} shared matches already, which is the most")]
    TooManyMatches(FileName, usize),
    #[error("{0} has yet to see the end of {1} matches with you, which is the most")]
    TooManyTogether(FileName, usize),
    #[error("a shared match is always saved, and never goes under Load")]
    NoCopies,
    #[error("the match has moved on since you last saw it, so the order was not given")]
    MovedOn,
}

/// One member's place in the club.
pub(super) struct Club {
    /// `None` where the folder cannot be written to, which stops nobody playing.
    badge: Option<Badge>,
    stirred: Instant,
    allows_watchers: bool,
    watching: Option<FileName>,
    watchers: usize,
    pub matches: Vec<SharedMatch>,
    /// That of the shared match in hand, as far as it has been followed.
    pub log: Option<(GameId, SharedLog<Commit>)>,
    pub unshown: Vec<Frame<Picture>>,
}

impl Club {
    pub fn join(profile: &Profile) -> Self {
        Self {
            badge: profile.club().badge(profile.name()).ok(),
            stirred: Instant::now(),
            allows_watchers: false,
            watching: None,
            watchers: 0,
            matches: Vec::new(),
            log: None,
            unshown: Vec::new(),
        }
    }
}

impl Session {
    /// It becomes readable when [`Self::hear_club`] may have news.
    pub fn bell(&self) -> Option<File> {
        self.club.badge.as_ref()?.bell.rings()
    }

    /// Looks at how the shared matches stand, and tells of each that has come to await this member,
    /// apart from one that is being played.
    pub fn hear_club(&mut self) -> Vec<String> {
        let fresh = self.read_shared_matches();
        let before = std::mem::replace(&mut self.club.matches, fresh);
        self.leave_recorded_matches();
        let in_hand = self.shared_id().filter(|_| self.playing() == Game::Arena);
        let is_news = |now: &&SharedMatch| {
            let was = before.iter().find(|it| it.id == now.id);
            Some(now.id) != in_hand
                && (now.awaits_us || now.challenger.is_some())
                && was.is_none_or(|was| (now.awaits_us, now.is_over) > (was.awaits_us, was.is_over))
        };
        let tell = |SharedMatch { name, standing, challenger, .. }: &SharedMatch| {
            let lead = challenger.as_ref().map(|member| format!("{member} challenges you. "));
            printable(
                &format!("{}In the Club, the match {name}: {standing}.", lead.unwrap_or_default()),
                300,
            )
        };
        self.club.matches.iter().filter(is_news).map(tell).collect()
    }

    pub fn shared_matches(&self) -> &[SharedMatch] {
        &self.club.matches
    }

    /// The one that a player who asks for the Arena most likely means.
    pub fn match_to_join(&self) -> Option<SharedMatch> {
        let awaiting = self.club.matches.iter().find(|it| it.awaits_us);
        awaiting.or(self.club.matches.first()).filter(|_| !self.in_progress(Game::Arena)).cloned()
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
        let exact = members.iter().find(|member| member.to_string() == wanted);
        let alike = || {
            members.iter().find(|member| member.to_string().to_lowercase() == wanted.to_lowercase())
        };
        exact.or_else(alike).cloned().ok_or_else(|| ClubError::NoSuchMember(printable(wanted, 40)))
    }

    /// On a host, a seed that no player can work out, however many others they have seen.
    pub(super) fn secret_seed(
        &self,
        purpose: &str,
        number: u64,
    ) -> Result<Option<u64>, StoreError> {
        if self.access == Access::Own {
            return Ok(None);
        }
        let mut hash = SipHasher24::new_with_key(&self.profile.club().secret()?);
        hash.write(&[purpose.as_bytes(), &number.to_le_bytes()].concat());
        Ok(Some(hash.finish()))
    }

    /// That of the mission in hand, unless it is secret and its tour or its day is not over.
    pub fn shown_seed(&self) -> Option<u64> {
        let (mission, brief) = self.mission().map(|mission| (mission, mission.view().brief))?;
        let is_over = match mission.scoring {
            Scoring::Daily(day) => day < today() && mission.is_over(),
            _ => !self.in_progress(Game::Tour),
        };
        (!brief.is_secret || is_over).then_some(brief.seed)
    }
}
