//! What happens in a match.

use std::fmt;

use super::{Condition, Fight, FighterId, Outcome, Side, talents::blocks::Change};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Event {
    TurnBegan(FighterId),
    Moved {
        unit: FighterId,
        to: Pos,
    },
    Fought(Fight),
    /// HP or inertia changed outside a fight.
    Changed {
        unit: FighterId,
        cause: String,
        change: Change,
    },
    Pushed {
        unit: FighterId,
        to: Pos,
    },
    Afflicted(FighterId, Condition),
    Skipped(FighterId),
    Holding(FighterId),
    Fell(FighterId),
    Ignited,
    SummitTaken(Side),
    Shrank,
    Ended(Outcome),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TurnBegan(unit) => write!(f, "{unit}'s turn."),
            Self::Moved { unit, to } => write!(f, "{unit} moves to {to}."),
            Self::Fought(fight) => f.write_str(&fight.headline()),
            Self::Changed { unit, cause, change } => write!(f, "{cause}: {unit} {change}."),
            Self::Pushed { unit, to } => write!(f, "{unit} is thrown to {to}."),
            Self::Afflicted(unit, condition) => write!(f, "{unit} is {condition}."),
            Self::Skipped(unit) => write!(f, "{unit} loses its turn."),
            Self::Holding(unit) => write!(f, "{unit} holds until threatened."),
            Self::Fell(unit) => write!(f, "{unit} falls."),
            Self::Ignited => write!(f, "Fire takes hold."),
            Self::SummitTaken(side) => write!(f, "Side {side} holds the summit."),
            Self::Shrank => write!(f, "The board shrinks."),
            Self::Ended(Outcome::Won(side)) => write!(f, "Side {side} wins the match."),
            Self::Ended(Outcome::Draw) => write!(f, "The match is a draw."),
        }
    }
}
