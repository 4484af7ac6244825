//! What happens in a match, and pictures of it.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Condition, Fight, FighterId, Match, Outcome, Square};
use crate::grid::{Grid, Pos};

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
        hp: i32,
        inertia: i32,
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
    SummitTaken(u8),
    Shrank,
    Ended(Outcome),
}

impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::TurnBegan(unit) => write!(f, "{unit}'s turn."),
            Self::Moved { unit, to } => write!(f, "{unit} moves to {to}."),
            Self::Fought(fight) => f.write_str(&fight.headline()),
            Self::Changed { unit, cause, hp, inertia } => {
                write!(f, "{cause}: {unit} ({hp:+}, {inertia:+}).")
            }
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

/// A still picture of a match: what the board draws, and what replays are made of.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub board: Grid<Square>,
    pub pawns: Vec<Pawn>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pawn {
    pub id: FighterId,
    pub pos: Pos,
    pub hp: (i32, i32),
    pub afflicted: bool,
}

impl Match {
    pub fn picture(&self) -> Picture {
        let pawns = self.fighters().iter().map(|it| Pawn {
            id: it.id,
            pos: it.pos,
            hp: (it.hp, it.max_hp()),
            afflicted: it.condition.is_some(),
        });
        Picture { board: self.board().clone(), pawns: pawns.collect() }
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        let summit = if self.board().is_summit(pos) { "; the summit" } else { "" };
        let ground = self.board().get(pos).map_or(
            "That is off the board.".into(),
            |Square { height, feature }| {
                format!("Height {height}, {feature} ({}){summit}.", feature.about())
            },
        );
        self.fighter_at(pos).map(|it| it.describe()).into_iter().chain([ground]).collect()
    }
}
