//! Working a fight out: an encounter with each unit that is touched, summed and clamped once.

use super::{
    Area, ArenaRefusal, Match,
    encounter::{Effect, Encounter, Throw},
};
use crate::{
    arena::{
        ARENA, Action, Fight, Fighter, Tree,
        fight::{Exchange, Shift},
        provisos::Circumstances,
        talents::blocks::{Change, Groundwork, Shape, Stat},
    },
    dice::Dice,
    grid::Pos,
};

pub enum Rolls<'a> {
    Real(&'a mut Dice),
    /// For a preview: everything that can happen does, at its strongest.
    Best,
}

impl Rolls<'_> {
    fn percent(&mut self) -> i32 {
        if let Self::Real(dice) = self { dice.between(1, 100) } else { 1 }
    }

    fn throw(&mut self, encounter: &Encounter) -> Throw {
        let (hit, span) =
            (self.percent() <= encounter.chance(), encounter.action.act.damage.unwrap_or_default());
        let damage = if let Self::Real(dice) = self { dice.roll(span) } else { span.high };
        Throw { hit, damage, luck: self.percent() }
    }
}

impl Match {
    /// The fight as it would be if everything hit.
    pub fn preview(&self, unit: &Fighter, action: &Action, at: Pos) -> Result<Fight, ArenaRefusal> {
        Ok(self.fight(unit, action, at, &self.aim(unit, action, at)?, Rolls::Best))
    }

    pub(super) fn fight(
        &self,
        unit: &Fighter,
        action: &Action,
        at: Pos,
        area: &Area,
        mut rolls: Rolls,
    ) -> Fight {
        let mut squares = area.squares(self.board.size());
        if action.act.shape == Shape::Burst {
            squares.retain(|&pos| pos != unit.pos && self.reaches(unit, action, pos).is_ok());
        }
        let mut fight = Fight {
            attacker: unit.id,
            from: unit.pos,
            action: action.name,
            is_kind: !action.act.is_attack(),
            groundwork: self.groundwork(unit, action, &squares, &mut rolls),
            squares,
            exchanges: Vec::new(),
            rows: unit.exertion(action).collect(),
            shifts: Vec::new(),
            conditions: Vec::new(),
            pushes: Vec::new(),
        };
        for other in self.touched(unit, action, area) {
            let encounter = self.encounter(unit, action, other, at);
            let (throw, chance) = (rolls.throw(&encounter), encounter.chance());
            fight.exchanges.push(Exchange {
                unit: other.id,
                pos: other.pos,
                chance,
                hit: throw.hit,
            });
            encounter.play(throw, &mut |effect| match effect {
                Effect::Row(row) => fight.rows.push(row),
                Effect::Condition(id, condition) => fight.conditions.push((id, condition)),
                Effect::Push(squares) => fight.pushes.push((other.id, squares)),
            });
        }
        fight.rows.retain(|row| row.change != Change::default());
        let others = self.touched(unit, action, area).filter(|other| other.id != unit.id);
        let shift = |it: &Fighter| Shift {
            unit: it.id,
            before: it.vitals(),
            after: it.after(fight.sum(it.id)),
        };
        fight.shifts = [unit].into_iter().chain(others).map(shift).collect();
        fight
    }

    fn groundwork(
        &self,
        unit: &Fighter,
        action: &Action,
        squares: &[Pos],
        rolls: &mut Rolls,
    ) -> Vec<(Pos, Groundwork)> {
        let acting = Circumstances { action: Some(action), ..Circumstances::default() };
        let heat = if action.tree() == Tree::Fire { ARENA.kindling } else { 0 };
        let kindling = heat + action.act.kindling + unit.bonus(Stat::Kindling, acting);
        let work = |&pos: &Pos| {
            let is_lit = self.board[pos].feature.burns() && rolls.percent() <= kindling;
            Some((pos, action.act.ground.or(is_lit.then_some(Groundwork::Ignite))?))
        };
        squares.iter().filter_map(work).collect()
    }
}
