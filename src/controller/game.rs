//! A game of any kind, as it is saved.

use serde::{Deserialize, Serialize};

use super::{
    RunningMission, Scoring,
    arena::RunningMatch,
    history::{Log, Title},
    tour::RunningTour,
};
use crate::{dice::entropy, store::Bookmark};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Game {
    #[default]
    Mission,
    Arena,
    Tour,
    Daily,
}

impl Game {
    pub const ALL: [Self; 4] = [Self::Mission, Self::Arena, Self::Tour, Self::Daily];

    /// What it is called, and its files too.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Mission => "mission",
            Self::Arena => "match",
            Self::Tour => "tour",
            Self::Daily => "daily",
        }
    }

    /// Whether a copy of it may be kept under Load.
    pub fn can_be_reloaded(self) -> bool {
        matches!(self, Self::Mission | Self::Arena)
    }

    /// What its time is counted in.
    pub fn period(self) -> &'static str {
        match self {
            Self::Mission | Self::Tour | Self::Daily => "turn",
            Self::Arena => "round",
        }
    }
}

/// A game with the computer in its seats.
#[derive(Clone, Serialize, Deserialize)]
pub enum RunningGame {
    Mission(Box<RunningMission>),
    Arena(Box<RunningMatch>),
    Tour(Box<RunningTour>),
}

impl RunningGame {
    pub fn kind(&self) -> Game {
        match self {
            Self::Mission(mission) if matches!(mission.scoring, Scoring::Daily(_)) => Game::Daily,
            Self::Mission(_) => Game::Mission,
            Self::Arena(_) => Game::Arena,
            Self::Tour(_) => Game::Tour,
        }
    }

    /// The one that it is, or that it last launched.
    pub fn mission(&self) -> Option<&RunningMission> {
        match self {
            Self::Mission(mission) => Some(mission),
            Self::Arena(_) => None,
            Self::Tour(running) => running.mission.as_ref(),
        }
    }

    /// Whether one that came from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_sound(),
            Self::Arena(arena) => arena.game.is_sound(),
            Self::Tour(running) => running.is_sound(),
        }
    }

    pub fn is_over(&self) -> bool {
        match self {
            Self::Mission(mission) => mission.is_over(),
            Self::Arena(arena) => arena.game.outcome().is_some(),
            Self::Tour(running) => running.tour.ending().is_some(),
        }
    }

    pub fn turn(&self) -> u32 {
        match self {
            Self::Mission(mission) => mission.view().clock.turn,
            Self::Arena(arena) => arena.game.clock().round,
            Self::Tour(running) => running.tour.mission() as u32,
        }
    }
}

/// The same in every save of one game, so that it counts once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// What tells its file from others of the same name.
    pub fn suffix(self) -> String {
        format!("{:06x}", self.0 >> 40)
    }
}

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
        !self.filed && self.state.mission().map_or(self.state.is_over(), RunningMission::is_over)
    }
}
