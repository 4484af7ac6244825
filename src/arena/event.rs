//! What happens in a match.

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{Condition, Fight, FighterId, SeatId, Side, Talent, fight::VitalsChange};
use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Side),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    TurnBegan(FighterId),
    Moved {
        unit: FighterId,
        to: Pos,
    },
    Fought(Fight),
    /// HP or inertia changed outside a fight.
    Changed(VitalsChange, Cause),
    Pushed {
        unit: FighterId,
        to: Pos,
    },
    Afflicted(FighterId, Condition),
    Skipped(FighterId),
    Holding(FighterId),
    Fell(FighterId),
    Resigned(SeatId),
    Ignited,
    SummitTaken(Side),
    Shrank,
    Ended(Outcome),
}

/// What changed a unit's HP or inertia outside a fight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Cause {
    #[strum(to_string = "{0}")]
    Talent(Talent),
    /// This unit pushed the victim into something or over a ledge.
    #[strum(to_string = "the impact")]
    Impact(FighterId),
    #[strum(to_string = "the fire")]
    Fire,
    #[strum(to_string = "the void")]
    Void,
}
