//! Which game: its kind, and the ids that tell it from others.

use serde::{Deserialize, Serialize};

use crate::dice::entropy;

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

    /// What the player calls it. Its files have the same name.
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

/// Every save of one game has the same id, so that the game counts only once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct GameId(pub(super) u64);

impl GameId {
    pub fn fresh() -> Self {
        Self(entropy())
    }

    pub fn suffix(self) -> String {
        suffix(self.0)
    }
}

/// A game gets a new one each time that it is started or loaded, so that each way of playing it has
/// a journal and a replay of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct JournalId(pub u64);

impl JournalId {
    pub fn fresh() -> Self {
        Self(entropy())
    }

    pub fn suffix(self) -> String {
        suffix(self.0)
    }
}

/// Gives the few digits that tell a file from others of the same name.
fn suffix(id: u64) -> String {
    format!("{:06x}", id >> 40)
}
