//! One player's games in progress, and their record. Each file here is one part of what a
//! [`Session`] can do.

mod arena;
pub mod club;
mod daily;
mod menu;
mod mission;
pub mod quick_save;
mod replays;
mod results;
pub mod saves;
mod saving;
mod seeds;
mod teams;
mod tour;

use thiserror::Error;

use club::{Attention, Club, ClubError};
pub use daily::today;
pub use menu::MenuItem;
use results::{IfUnfinished, TourReport};
use saving::SaveFailure;

use super::{
    Entry, Game, Quota, Record,
    autosave::Autosave,
    game::{RunningGame, SavedGame},
    history::{GameJournal, StoredFrame, Title, entries},
    notes::Notes,
};
use crate::{
    arena::SetupFault,
    store::{Checkpoint, IfHeld, PendingChange, Profile, Slots, StoreError},
};

const RECORD: &str = "record";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Own,
    /// On a shared host, where the player may reach nothing but the profile.
    Hosted(Quota),
}

impl Access {
    pub(super) fn quota(self) -> Option<Quota> {
        if let Self::Hosted(quota) = self { Some(quota) } else { None }
    }
}

#[derive(Debug, Error)]
pub enum SessionError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this host keeps {} of those at most: delete one first", Quota::MOST_FILES)]
    TooMany,
    #[error("this host keeps {} KiB of your saves and teams at most: delete one first", .0 / 1024)]
    TooLarge(u64),
    #[error(transparent)]
    Setup(#[from] SetupFault),
    #[error("no game is in progress")]
    NoGame,
    #[error("a {} is always saved, and never goes under Load", .0.noun())]
    NoCopies(Game),
    #[error("{0}")]
    NotOpen(String),
    #[error(transparent)]
    Tour(#[from] crate::tour::Refusal),
    #[error(transparent)]
    Arena(#[from] crate::arena::Refusal),
    #[error(transparent)]
    Club(#[from] ClubError),
}

pub struct Session {
    /// In the order of [`Game::ALL`].
    autosaves: [Autosave; Game::ALL.len()],
    pub(super) record: Slots<Record>,
    /// The reports of tours that are in the record, and have yet to be written.
    reports_due: Vec<TourReport>,
    pub notes: Notes,
    pending_order: PendingChange,
    /// What went wrong while loading, for the player to be told.
    pub notices: Vec<String>,
    /// Why the last save failed, if it did.
    failure: Option<SaveFailure>,
    /// Files of an older format are about to be converted, and have yet to be copied.
    is_backup_due: bool,
    access: Access,
    club: Club,
    /// Last, so that its lock is held until every checkpoint is written.
    pub profile: Profile,
}

impl Session {
    pub fn open(profile: Profile, access: Access) -> Result<Self, StoreError> {
        let if_held = if access == Access::Own { IfHeld::Refuse } else { IfHeld::TakeOver };
        let (profile, mut notices) = (profile.lock(if_held)?, Vec::new());
        let longest_journal = access.quota().map_or(u64::MAX, Quota::longest_journal);
        let record = Slots::open(profile.folder(), RECORD, &mut notices)?;
        let mut open = |what| Autosave::open(&profile, what, longest_journal, &mut notices);
        let [mission, arena, tour, daily] = Game::ALL.map(Game::noun);
        let autosaves = [open(mission)?, open(arena)?, open(tour)?, open(daily)?];
        let notes = Notes::open(profile.folder(), &mut notices)?;
        let is_outdated = record.is_outdated()
            || notes.is_outdated()
            || autosaves.iter().any(Autosave::is_outdated);
        if !is_outdated && notices.is_empty() {
            profile.discard_old_files();
        }
        let mut session = Self {
            autosaves,
            record,
            reports_due: Vec::new(),
            notes,
            pending_order: PendingChange::at(profile.folder().join("mission.order")),
            notices,
            failure: None,
            is_backup_due: is_outdated,
            access,
            club: Club::join(),
            profile,
        };
        session.redo_noted_order();
        session.drop_abandoned_games();
        // A kill may have come between a game's last move and its record or its replay.
        session.save(Checkpoint::Later);
        if session.failure.is_none() {
            session.pending_order.remove();
        }
        // What was played while this member was away is in the log.
        _ = session.match_news();
        let news = session.check_matches(Attention::OnTheGame);
        session.notices.extend(news);
        Ok(session)
    }

    /// Makes everything safe from a power cut, or says why it cannot be.
    pub fn close(mut self) -> Result<(), StoreError> {
        self.stop_watching();
        self.club.post_at_next_save();
        self.save(Checkpoint::Now);
        if let Some(failure) = self.failure.take() {
            return Err(failure.error);
        }
        self.pending_order.remove();
        let in_use: Vec<_> =
            self.autosaves.iter().filter_map(Autosave::journal).map(|it| it.path()).collect();
        self.profile.remove_journals_except(&in_use);
        Ok(())
    }

    fn into_profile(self) -> Profile {
        self.profile
    }

    /// Reads the record, even while a game is running.
    pub fn peek_record(profile: &Profile) -> Result<Record, StoreError> {
        Slots::peek(profile.folder(), RECORD)
    }

    pub fn record(&self) -> &Record {
        self.record.get()
    }

    pub fn is_first_launch(&self) -> bool {
        self.autosaves.iter().all(|it| it.game().is_none())
            && self.record().missions.is_empty()
            && self.record().tours.is_empty()
            && self.record().dailies.is_empty()
            && self.record().matches.is_empty()
    }

    /// The game that play last stopped in, or missions if that one is gone.
    pub fn playing(&self) -> Game {
        Some(self.notes.playing()).filter(|&game| self.running(game).is_some()).unwrap_or_default()
    }

    pub fn turn_to(&mut self, game: Game) {
        self.notes.set_playing(game);
        self.save_notes();
        self.announce();
    }

    pub fn in_progress(&self, game: Game) -> bool {
        self.running(game).is_some_and(|running| !running.is_over())
    }

    /// How far a game has got, if it is in progress.
    pub fn describe_progress(&self, game: Game) -> Option<String> {
        self.running(game).filter(|it| !it.is_over()).map(RunningGame::describe_progress)
    }

    /// A shared match is resigned.
    pub fn abandon(&mut self, game: Game) -> Result<(), SessionError> {
        if game == Game::Arena {
            self.resign()?;
        }
        self.record_ending(game, IfUnfinished::Abandon);
        self.autosave_mut(game).replace(None);
        self.save(Checkpoint::Now);
        Ok(())
    }

    /// The latest lines of the log, newest first.
    pub fn log(&self, game: Game) -> impl Iterator<Item = &Entry> {
        self.autosave(game).game().into_iter().flat_map(|game| game.log.newest_first())
    }

    /// Every line of the log, oldest first.
    pub fn whole_log(&self, game: Game) -> Vec<Entry> {
        self.autosave(game).whole_log()
    }

    fn running(&self, game: Game) -> Option<&RunningGame> {
        self.autosave(game).game().map(|game| &game.state)
    }

    pub(super) fn autosave(&self, game: Game) -> &Autosave {
        &self.autosaves[game as usize]
    }

    fn autosave_mut(&mut self, game: Game) -> &mut Autosave {
        &mut self.autosaves[game as usize]
    }

    /// Starts a game. One of its kind that is in progress is kept under Load, or else given up.
    fn start(
        &mut self,
        title: Title,
        state: RunningGame,
        opening: Vec<StoredFrame>,
    ) -> Result<Vec<Entry>, SessionError> {
        let opening = self.start_unsaved(title, state, opening)?;
        self.save(Checkpoint::InBackground);
        self.trim_automatic_saves();
        Ok(opening)
    }

    /// As [`Self::start`], but saving waits for [`Self::catch_up`].
    fn start_unsaved(
        &mut self,
        title: Title,
        state: RunningGame,
        opening: Vec<StoredFrame>,
    ) -> Result<Vec<Entry>, SessionError> {
        let kind = state.kind();
        self.make_way(kind)?;
        self.put_in_hand(SavedGame::new(title, state), opening.clone());
        self.turn_to(kind);
        Ok(entries(opening))
    }

    /// In place of the last of its kind, with a journal of its own.
    fn put_in_hand(&mut self, game: SavedGame, opening: Vec<StoredFrame>) {
        let kind = game.state.kind();
        let journal = GameJournal::new(self.profile.journal(game.journal.0), game.title.clone());
        self.autosave_mut(kind).replace(Some((game, journal)));
        self.autosave_mut(kind).record(opening);
    }
}
