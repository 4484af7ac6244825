//! Applying a fight: the sum first, and then conditions, pushes and changes to the board.

use super::Match;
use crate::{
    arena::{
        Event, Fight, FighterId, Vitals,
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
        for (id, condition) in fight.conditions {
            // A cure lifts any condition, and otherwise the worse of two stands.
            self.alter(id, |it| it.condition = condition.and(it.condition.max(condition)));
            if let Some(condition) = condition
                && self.fighter(id).is_some()
            {
                events.push(Event::Afflicted(id, condition));
            }
        }
        for (id, squares) in fight.pushes {
            self.push(id, fight.from, squares, events);
        }
        if fight.groundwork.iter().any(|&(_, work)| work == Groundwork::Ignite) {
            events.push(Event::Ignited);
        }
        for (pos, work) in fight.groundwork {
            self.board[pos] = self.board[pos].worked(work);
        }
        self.clear_the_fallen(events);
    }

    /// Being knocked into something hurts, and so does going over a ledge.
    fn push(&mut self, id: FighterId, source: Pos, squares: i32, events: &mut Vec<Event>) {
        let Some(unit) = self.fighter(id) else { return };
        let (start, distance) = (unit.pos, squares.abs() - unit.plain_bonus(Stat::Footing));
        let Some(dir) = (if squares > 0 { source.bearing(start) } else { start.bearing(source) })
        else {
            return;
        };
        let (mut at, mut harm) = (start, 0);
        for _ in 0..distance {
            let drop = self.board.height(at) - self.board.height(at + dir);
            let clear =
                self.board.get(at + dir).is_some_and(|it| !it.feature.is_solid()) && drop >= -1;
            if !clear || self.fighter_at(at + dir).is_some() {
                harm += i32::from(squares > 0);
                break;
            }
            (at, harm) = (at + dir, harm + (drop - 1).max(0));
        }
        self.alter(id, |it| it.pos = at);
        if at != start {
            events.push(Event::Pushed { unit: id, to: at });
        }
        self.change(id, "Impact", Change { hp: -harm, inertia: 0 }, events);
    }

    pub(super) fn change(
        &mut self,
        id: FighterId,
        cause: &str,
        change: Change,
        events: &mut Vec<Event>,
    ) {
        self.alter(id, |unit| {
            let Vitals { hp, inertia } = unit.after(change);
            let change = Change { hp: hp - unit.hp, inertia: inertia - unit.inertia };
            (unit.hp, unit.inertia) = (hp, inertia);
            unit.holding &= change.hp >= 0;
            if change != Change::default() {
                events.push(Event::Changed { unit: id, cause: cause.into(), change });
            }
        });
    }

    pub(super) fn clear_the_fallen(&mut self, events: &mut Vec<Event>) {
        let fallen = self.fighters.iter().filter(|it| it.hp == 0).map(|it| it.id);
        let leaderless: Vec<_> =
            fallen.filter(|&id| self.is_captain(id)).map(|id| id.seat).collect();
        let gone =
            self.fighters.extract_if(.., |it| it.hp == 0 || leaderless.contains(&it.id.seat));
        events.extend(gone.map(|it| Event::Fell(it.id)));
    }
}
