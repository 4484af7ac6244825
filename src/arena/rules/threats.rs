//! Where opponents can move and strike on their next turns, as things stand.

use super::{Area, Match};
use crate::{
    arena::{Condition, Fighter, board::MAX_HEIGHT},
    grid::{Pos, Region},
};

pub struct Threats {
    pub moves: Region,
    /// An attack can be aimed at these squares. Units in the way are ignored, since they may move.
    pub strikes: Region,
}

impl Match {
    pub fn threats<'a>(&self, units: impl IntoIterator<Item = &'a Fighter>) -> Threats {
        let empty = || Region::empty(self.board.size());
        let mut threats = Threats { moves: empty(), strikes: empty() };
        for unit in units {
            if unit.condition == Some(Condition::Incapacitated) {
                continue;
            }
            let mut unit = unit.clone();
            unit.inertia = unit.after(unit.turn_start_rows().map(|row| row.delta).sum()).inertia;
            for (pos, steps) in self.destinations(&unit).into_iter().chain([(unit.pos, 0)]) {
                threats.moves.insert(pos);
                let moved = Fighter { pos, inertia: unit.inertia_after(steps), ..unit.clone() };
                self.add_strikes(&moved, &mut threats.strikes);
            }
        }
        threats
    }

    fn add_strikes(&self, unit: &Fighter, strikes: &mut Region) {
        for action in unit.kit.actions() {
            if !action.spec.is_attack() || unit.can_use(action).is_err() {
                continue;
            }
            let near = Area::Around {
                centre: unit.pos,
                radius: unit.range(action) + i32::from(MAX_HEIGHT),
            };
            for at in near.squares(self.board.size()) {
                let can_be_struck = |at: Pos| {
                    !self.board[at].feature.is_solid() && self.reaches(unit, action, at).is_ok()
                };
                if at != unit.pos && !strikes.contains(at) && can_be_struck(at) {
                    strikes.insert(at);
                }
            }
        }
    }
}
