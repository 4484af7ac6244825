//! Applying a fight: the sum first, and then conditions, pushes and changes to the board.

use super::Match;
use crate::{
    arena::{
        Event, Fight, Fighter, FighterId, Vitals,
        event::Cause,
        fight::Shift,
        talents::blocks::{Change, Groundwork, Stat},
    },
    grid::Pos,
};

impl Match {
    pub(super) fn apply(&mut self, fight: Fight, events: &mut Vec<Event>) {
        events.push(Event::Fought(fight.clone()));
        for &Shift { unit, after, .. } in &fight.shifts {
            self.alter(unit, |it| {
                (it.hp, it.inertia, it.holding) = (after.hp, after.inertia, false)
            });
        }
        self.clear_the_fallen(events);
        for &(id, condition) in &fight.conditions {
            // A cure lifts any condition, and otherwise the worse of two stands.
            let is_news = self.fighter(id).is_some_and(|unit| unit.condition < condition);
            self.alter(id, |it| it.condition = condition.and(it.condition.max(condition)));
            if let Some(condition) = condition.filter(|_| is_news) {
                events.push(Event::Afflicted(id, condition));
            }
        }
        for &(id, squares) in &fight.pushes {
            self.push(id, &fight, squares, events);
        }
        if fight.groundwork.iter().any(|&(_, work)| work == Groundwork::Ignite) {
            events.push(Event::Ignited);
        }
        for (pos, work) in fight.groundwork {
            self.board[pos] = self.board[pos].worked(work);
        }
        self.clear_the_fallen(events);
    }

    /// Where a push would leave a unit, and the harm of being knocked into something or over a
    /// ledge.
    pub fn landing(&self, unit: &Fighter, source: Pos, squares: i32) -> (Pos, i32) {
        let (mut at, mut harm) = (unit.pos, 0);
        let Some(dir) = (if squares > 0 { source.bearing(at) } else { at.bearing(source) }) else {
            return (at, harm);
        };
        for _ in 0..squares.abs() - unit.plain_bonus(Stat::Footing) {
            let drop = self.board.height(at) - self.board.height(at + dir);
            let is_clear =
                self.board.get(at + dir).is_some_and(|it| !it.feature.is_solid()) && drop >= -1;
            if !is_clear || self.fighter_at(at + dir).is_some() {
                return (at, harm + i32::from(squares > 0));
            }
            (at, harm) = (at + dir, harm + (drop - 1).max(0));
        }
        (at, harm)
    }

    /// A friend is set down gently.
    fn push(&mut self, id: FighterId, fight: &Fight, squares: i32, events: &mut Vec<Event>) {
        let Some(unit) = self.fighter(id) else { return };
        let (to, harm) = self.landing(unit, fight.from, squares);
        if to != unit.pos {
            self.alter(id, |unit| unit.pos = to);
            events.push(Event::Pushed { unit: id, to });
        }
        if !fight.is_kind {
            self.change(
                id,
                Cause::Impact(fight.attacker),
                Change { hp: -harm, inertia: 0 },
                events,
            );
        }
    }

    pub(super) fn change(
        &mut self,
        id: FighterId,
        cause: Cause,
        change: Change,
        events: &mut Vec<Event>,
    ) {
        self.alter(id, |unit| {
            let (before, after @ Vitals { hp, inertia }) = (unit.vitals(), unit.after(change));
            (unit.hp, unit.inertia) = (hp, inertia);
            unit.holding &= change.hp >= 0;
            if before != after {
                events.push(Event::Changed(Shift { unit: id, before, after }, cause));
            }
        });
    }

    pub(super) fn clear_the_fallen(&mut self, events: &mut Vec<Event>) {
        let fallen = self.fighters.iter().filter(|unit| unit.hp == 0).map(|unit| unit.id);
        let leaderless: Vec<_> =
            fallen.filter(|&id| self.is_captain(id)).map(|id| id.seat).collect();
        let gone =
            self.fighters.extract_if(.., |it| it.hp == 0 || leaderless.contains(&it.id.seat));
        events.extend(gone.map(|it| Event::Fell(it.id)));
    }
}
