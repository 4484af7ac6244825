//! One player's sitting. The session passes each request to the games, the archive or the club, lets
//! the others react, and saves the result before it is shown.

mod club;
mod error;
mod invitations;
mod orders;
mod queries;
mod saving;
mod shared;
mod starting;

use std::sync::Arc;

pub use error::SessionError;

use self::saving::Saver;
use super::{
    archive::{Archive, Quota},
    club::{Attention, Club},
    games::Games,
    identity::Game,
};
use crate::{
    clock::Clock,
    store::{Checkpoint, IfHeld, Profile, ProfileLock, StoreError},
    tour::Day,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Own,
    /// The player is on a shared host, and may reach nothing but the profile.
    Hosted(Quota),
}

pub struct Session {
    pub games: Games,
    pub archive: Archive,
    /// Only a profile on a disk is in a club.
    pub club: Option<Club>,
    pub profile: Profile,
    pub clock: Arc<dyn Clock>,
    /// Word from outside the game, such as of a damaged file, that the player has yet to be told.
    pub notices: Vec<String>,
    access: Access,
    /// The player has turned to a game, and the first look at it has yet to be taken.
    has_just_arrived: bool,
    /// This is dropped last, so that the profile's lock is held until every checkpoint is written.
    saver: Saver,
}

impl Session {
    pub fn open(
        profile: Profile,
        access: Access,
        clock: Arc<dyn Clock>,
    ) -> Result<Self, StoreError> {
        let (if_held, quota) = match access {
            Access::Own => (IfHeld::Refuse, None),
            Access::Hosted(quota) => (IfHeld::TakeOver, Some(quota)),
        };
        let lock = ProfileLock::acquire(&profile, if_held)?;
        let mut notices = Vec::new();
        let archive = Archive::open(&profile, quota, &mut notices)?;
        let longest_journal = quota.map_or(u64::MAX, Quota::longest_journal);
        let games = Games::open(&profile, archive.notes.playing(), longest_journal, &mut notices)?;
        let is_upgrading = archive.has_outdated_files() || games.has_outdated_files();
        if !is_upgrading && notices.is_empty() {
            profile.discard_old_files();
        }
        let club = profile.club().map(|folder| Club::join(folder, Arc::clone(&clock)));
        let saver = Saver::new(lock, is_upgrading);
        let mut session = Self {
            games,
            archive,
            club,
            profile,
            clock,
            notices,
            access,
            has_just_arrived: true,
            saver,
        };
        session.finish_interrupted_work();
        session.note_input();
        session.catch_up();
        let news = session.check_shared_games(Attention::OnTheGame);
        session.notices.extend(news);
        Ok(session)
    }

    /// Makes everything safe from a power cut, or says why it cannot be.
    pub fn close(mut self) -> Result<(), StoreError> {
        self.stop_watching();
        if let Some(club) = &mut self.club {
            club.post_at_next_save();
        }
        self.save(Checkpoint::Now);
        if let Some(club) = &mut self.club {
            club.depart();
        }
        self.saver.take_outcome()?;
        self.games.remove_leftovers();
        Ok(())
    }

    pub fn today(&self) -> Day {
        Day::at(self.clock.calendar_time())
    }

    /// A kill or a full disk may have come between any two writes of a game's end.
    fn finish_interrupted_work(&mut self) {
        for game in Game::ALL {
            let Some(saved) = self.games.saved(game) else { continue };
            // A tour or a daily is recorded as abandoned before it leaves its slots.
            if self.archive.record().is_abandoned(saved.id) {
                self.games.discard(game);
            }
            self.enter_result_if_over(game);
        }
        self.save(Checkpoint::Later);
    }

    fn enter_result_if_over(&mut self, game: Game) {
        if !self.games.in_progress(game) {
            self.enter_result(game);
        }
    }

    /// Enters the ending of a game in the archive. One that is not over goes in as abandoned.
    fn enter_result(&mut self, game: Game) {
        let today = self.today();
        if let Some(saved) = self.games.saved(game) {
            self.archive.enter_result(saved, today);
        }
    }
}
