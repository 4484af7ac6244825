//! Where opponents can move and strike on their next turns, as things stand.

use super::{Area, Match};
use crate::{
    arena::{Condition, Fighter, board::HIGHEST},
    grid::{Pos, Region},
};

pub struct Threats {
    pub moves: Region,
    /// Where an attack can be aimed. Units in the way are left out of account, as they may move.
    pub strikes: Region,
}

impl Match {
    pub fn threats<'a>(&self, units: impl IntoIterator<Item = &'a Fighter>) -> Threats {
        let empty = || Region::empty(self.board.size());
        let mut threats = Threats { moves: empty(), strikes: empty() };
        for unit in
            units.into_iter().filter(|unit| unit.condition != Some(Condition::Incapacitated))
        {
            let mut unit = unit.clone();
            unit.inertia = unit.after(unit.turn_start_rows().map(|row| row.change).sum()).inertia;
            for (pos, steps) in self.destinations(&unit).into_iter().chain([(unit.pos, 0)]) {
                threats.moves.insert(pos);
                let stance = Fighter { pos, inertia: unit.inertia_after(steps), ..unit.clone() };
                self.add_strikes(&stance, &mut threats.strikes);
            }
        }
        threats
    }

    fn add_strikes(&self, unit: &Fighter, strikes: &mut Region) {
        let actions = unit.kit.actions().iter();
        for action in
            actions.filter(|action| action.act.is_attack() && unit.can_use(action).is_ok())
        {
            let near =
                Area::Around { centre: unit.pos, radius: unit.range(action) + i32::from(HIGHEST) };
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
