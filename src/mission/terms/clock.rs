//! The two sides, and whose turn it is.

use enum_map::Enum;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Serialize, Deserialize)]
pub enum Side {
    Squad,
    Enemy,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Squad, Self::Enemy];

    pub fn other(self) -> Self {
        match self {
            Self::Squad => Self::Enemy,
            Self::Enemy => Self::Squad,
        }
    }
}

/// A moment in the mission: each numbered turn is the squad's and then the enemy's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "Clock")]
pub struct TurnClock {
    pub turn: u32,
    pub side: Side,
}

impl TurnClock {
    pub const START: Self = Self { turn: 1, side: Side::Squad };

    pub fn next(self) -> Self {
        let turn = self.turn.saturating_add(u32::from(self.side == Side::Enemy));
        Self { turn, side: self.side.other() }
    }

    pub fn turns_since(self, earlier: Self) -> u32 {
        self.turn.saturating_sub(earlier.turn)
    }
}
