//! Applying a fight: the sum first, and then conditions, pushes and changes to the board.

use super::{Fight, Match};
use crate::{
    arena::{
        Event, FighterId, Goal,
        talents::blocks::{Change, Groundwork, Stat},
    },
    grid::Pos,
};

impl Match {
    pub(super) fn apply(&mut self, fight: Fight, events: &mut Vec<Event>) {
        events.push(Event::Fought(fight.clone()));
        for &(id, [_, after]) in &fight.states {
            self.alter(id, |it| ((it.hp, it.inertia), it.holding) = (after, false));
        }
        self.clear_the_fallen(events);
        for (id, condition) in fight.conditions {
            // A cure lifts any condition, and otherwise the worse of two stands.
            self.alter(id, |it| it.condition = condition.and(it.condition.max(condition)));
            events.extend(
                condition.filter(|_| self.fighter(id).is_some()).map(|it| Event::Afflicted(id, it)),
            );
        }
        for (id, squares) in fight.pushes {
            self.push(id, fight.from, squares, events);
        }
        events.extend(
            fight.groundwork.iter().any(|it| it.1 == Groundwork::Ignite).then_some(Event::Ignited),
        );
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
        events.extend((at != start).then_some(Event::Pushed { unit: id, to: at }));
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
            let after = unit.after(change);
            let (hp, inertia) = (after.0 - unit.hp, after.1 - unit.inertia);
            (unit.hp, unit.inertia, unit.holding) = (after.0, after.1, unit.holding && hp >= 0);
            events.extend(((hp, inertia) != (0, 0)).then(|| Event::Changed {
                unit: id,
                cause: cause.into(),
                hp,
                inertia,
            }));
        });
    }

    pub(super) fn clear_the_fallen(&mut self, events: &mut Vec<Event>) {
        let fallen = self.fighters.iter().filter(|it| it.hp == 0).map(|it| it.id);
        let leaderless: Vec<_> = fallen
            .filter(|id| self.goal == Goal::Captain && id.number == 1)
            .map(|id| id.seat)
            .collect();
        let gone =
            self.fighters.extract_if(.., |it| it.hp == 0 || leaderless.contains(&it.id.seat));
        events.extend(gone.map(|it| Event::Fell(it.id)));
    }
}
