//! A still picture of a match: what the board draws, and what replays are made of.

use serde::{Deserialize, Serialize};

use super::{Condition, Fighter, FighterId, Match, Role, Side, Square};
use crate::grid::{Grid, Pos};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub board: Grid<Square>,
    pub pawns: Vec<Pawn>,
}

/// As much of a [`Fighter`] as is needed to draw it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pawn {
    pub id: FighterId,
    pub side: Side,
    #[serde(default)]
    pub role: Role,
    pub pos: Pos,
    pub hp: i32,
    pub max_hp: i32,
    pub inertia: i32,
    pub condition: Option<Condition>,
    pub is_captain: bool,
}

impl Picture {
    pub fn pawn(&self, id: FighterId) -> Option<&Pawn> {
        self.pawns.iter().find(|pawn| pawn.id == id)
    }
}

impl Match {
    pub fn picture(&self) -> Picture {
        let pawns = self.fighters().iter().map(|unit| self.pawn(unit)).collect();
        Picture { board: self.board().clone(), pawns }
    }

    fn pawn(&self, unit: &Fighter) -> Pawn {
        Pawn {
            id: unit.id,
            side: self.side(unit.id),
            role: unit.kit.role(),
            pos: unit.pos,
            hp: unit.hp,
            max_hp: unit.max_hp,
            inertia: unit.inertia,
            condition: unit.condition,
            is_captain: self.is_captain(unit.id),
        }
    }
}
