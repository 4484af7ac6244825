//! A still picture of a match: what the board draws, and what replays are made of.

use serde::{Deserialize, Serialize};

use super::{Condition, Fighter, FighterId, Match, Role, Side, Square};
use crate::grid::{Grid, Pos};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub board: Grid<Square>,
    pub pawns: Vec<Pawn>,
}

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
        self.pawns.iter().find(|it| it.id == id)
    }
}

impl Match {
    pub fn picture(&self) -> Picture {
        let pawn = |unit: &Fighter| {
            let Fighter { id, pos, hp, max_hp, inertia, condition, .. } = *unit;
            let (side, role, is_captain) = (self.side(id), unit.kit.role(), self.is_captain(id));
            Pawn { id, side, role, pos, hp, max_hp, inertia, condition, is_captain }
        };
        Picture { board: self.board().clone(), pawns: self.fighters().iter().map(pawn).collect() }
    }
}
