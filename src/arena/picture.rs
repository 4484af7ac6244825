//! A still picture of a match: what the board draws, and what replays are made of.

use serde::{Deserialize, Serialize};

use super::{Condition, Fighter, FighterId, Match, Square};
use crate::grid::{Grid, Pos};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Picture {
    pub board: Grid<Square>,
    pub pawns: Vec<Pawn>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pawn {
    pub id: FighterId,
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
            let Fighter { id, pos, hp, inertia, condition, .. } = *unit;
            let (max_hp, is_captain) = (unit.max_hp(), self.is_captain(id));
            Pawn { id, pos, hp, max_hp, inertia, condition, is_captain }
        };
        Picture { board: self.board().clone(), pawns: self.fighters().iter().map(pawn).collect() }
    }

    pub fn describe_square(&self, pos: Pos) -> Vec<String> {
        self.fighter_at(pos)
            .map(Fighter::describe)
            .into_iter()
            .chain([self.describe_ground(pos)])
            .collect()
    }

    pub fn describe_ground(&self, pos: Pos) -> String {
        let Some(Square { height, feature }) = self.board().get(pos) else {
            return "That is off the board.".into();
        };
        let summit = if self.board().is_summit(pos) { "; the summit" } else { "" };
        format!("{pos}: height {height}, {feature} ({}){summit}.", feature.about())
    }
}
