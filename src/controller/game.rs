//! A game of either kind, as it is saved.

use serde::{Deserialize, Serialize};

use super::{
    RunningMission,
    arena::RunningMatch,
    history::{Log, Title},
};
use crate::{dice::entropy, store::Bookmark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Mission,
    Arena,
}

impl Game {
    pub const ALL: [Self; 2] = [Self::Mission, Self::Arena];

    /// What its time is counted in.
    pub fn period(self) -> &'static str {
        match self {
            Self::Mission => "turn",
            Self::Arena => "round",
        }
    }
}

/// A game with the computer in its seats.
#[derive(Clone, Serialize, Deserialize)]
pub enum RunningGame {
    Mission(Box<RunningMission>),
    Arena(Box<RunningMatch>),
}

impl RunningGame {
    pub fn kind(&self) -> Game {
        match self {
            Self::Mission(_) => Game::Mission,
            Self::Arena(_) => Game::Arena,
        }
    }

    /// Whether one that came from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_sound(),
            Self::Arena(arena) => arena.game.is_sound(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_over(),
            Self::Arena(arena) => arena.game.outcome().is_some(),
        }
    }

    pub fn turn(&self) -> u32 {
        match self {
            Self::Mission(mission) => mission.view().clock.turn,
            Self::Arena(arena) => arena.game.clock().round,
        }
    }
}

/// The same in every save of one game, so that it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameId(u64);

/// New each time that a game is started or loaded, so that each way of playing it has a journal
/// and a replay of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalId(pub u64);

impl JournalId {
    pub fn fresh() -> Self {
        Self(entropy())
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct SavedGame {
    pub id: GameId,
    pub title: Title,
    pub state: RunningGame,
    pub log: Log,
    pub journal: JournalId,
    pub bookmark: Bookmark,
    /// Whether its replay has been filed, so that one the player deletes stays deleted.
    pub filed: bool,
}

impl SavedGame {
    pub fn new(title: Title, state: RunningGame) -> Self {
        let (id, journal) = (GameId(entropy()), JournalId::fresh());
        Self {
            id,
            title,
            state,
            log: Log::default(),
            journal,
            bookmark: Bookmark::START,
            filed: false,
        }
    }

    pub fn awaits_filing(&self) -> bool {
        self.state.is_over() && !self.filed
    }
}
