//! One player's games in progress, and their record.

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{
    Ending, Entry, MissionTable, Record,
    arena::ArenaTable,
    keeper::{Keeper, Kept},
    notes::Notes,
};
use crate::{
    arena::SetupFault,
    store::{Profile, Slots, StoreError},
};

const RECORD: &str = "record";

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Mission,
    Arena,
}

impl Game {
    /// What its time is counted in.
    pub fn period(self) -> &'static str {
        match self {
            Self::Mission => "turn",
            Self::Arena => "round",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Own,
    /// On a shared host, where the player may reach nothing but the profile.
    Hosted,
}

#[derive(Debug, Error)]
pub enum SessionError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("this host keeps {0} of those at most: delete one first")]
    Full(usize),
    #[error(transparent)]
    Setup(#[from] SetupFault),
    #[error("no game is in progress")]
    NoGame,
}

pub struct Session {
    pub(super) missions: Keeper<MissionTable>,
    pub(super) matches: Keeper<ArenaTable>,
    pub record: Record,
    pub(super) record_slots: Slots,
    pub notes: Notes,
    /// What went wrong while loading, for the player to be told.
    pub notices: Vec<String>,
    pub(super) access: Access,
    /// Last, so that the lock is held until every checkpoint is written.
    pub profile: Profile,
}

impl Session {
    pub fn open(profile: Profile, access: Access) -> Result<Self, StoreError> {
        let profile = profile.lock(access == Access::Hosted)?;
        let (folder, mut notices) = (profile.folder(), Vec::new());
        let (record_slots, record) = Slots::open(folder, RECORD, |_| true, &mut notices)?;
        let mut session = Self {
            missions: Keeper::open(folder, "mission", &mut notices)?,
            matches: Keeper::open(folder, "match", &mut notices)?,
            record: record.unwrap_or_default(),
            record_slots,
            notes: Notes::open(folder, &mut notices)?,
            notices,
            access,
            profile,
        };
        // A kill may have fallen between a game's last save and its paperwork.
        session.settle_mission();
        session.settle_match();
        Ok(session)
    }

    /// Reads the record, even while a game is running.
    pub fn peek_record(profile: &Profile) -> Result<Record, StoreError> {
        Slots::peek(profile.folder(), RECORD).map(Option::unwrap_or_default)
    }

    pub fn is_first_launch(&self) -> bool {
        self.mission().is_none() && self.arena().is_none() && self.record.missions.is_empty()
    }

    /// The game that play last stopped in, or missions if that one is gone.
    pub fn playing(&self) -> Game {
        if self.arena().is_some() { self.notes.playing() } else { Game::Mission }
    }

    pub fn turn_to(&mut self, game: Game) {
        self.notes.set_playing(game);
    }

    pub fn in_progress(&self, game: Game) -> bool {
        self.turn_reached(game).is_some()
    }

    /// The turn or round of a game, if one is in progress.
    pub fn turn_reached(&self, game: Game) -> Option<u32> {
        self.kept(game).turn_reached()
    }

    pub fn abandon(&mut self, game: Game) {
        match game {
            Game::Mission => {
                self.record_ending(Ending::Abandoned, 0);
                self.missions.discard();
            }
            Game::Arena => self.matches.discard(),
        }
    }

    /// Why moves are not being saved, for as long as they are not.
    pub fn trouble(&self) -> Option<String> {
        let cause = match self.missions.trouble.as_ref().or(self.matches.trouble.as_ref())? {
            StoreError::Io { source, .. } => source.to_string(),
            other => other.to_string(),
        };
        Some(format!("NOT SAVING: {cause}"))
    }

    /// The latest lines of the log, newest first.
    pub fn log(&self, game: Game) -> impl Iterator<Item = &Entry> {
        self.kept(game).log().into_iter().flat_map(|log| log.newest_first())
    }

    /// Every line of the log, oldest first.
    pub fn whole_log(&self, game: Game) -> Vec<Entry> {
        self.kept(game).whole_log()
    }

    pub(super) fn kept(&self, game: Game) -> &dyn Kept {
        match game {
            Game::Mission => &self.missions,
            Game::Arena => &self.matches,
        }
    }
}
