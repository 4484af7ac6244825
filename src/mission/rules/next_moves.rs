//! What calm guards do with their turns. It is settled a turn ahead, so that the squad can read it.

use super::Mission;
use crate::{
    grid::{Facing, Paths, Pos},
    mission::{
        Deed, Duty, Floorplan, Leg, Nature, NextMove, Side, TUNING, Terrain, Unit, UnitId,
        Vigilance,
    },
};

impl Mission {
    /// In the order that the guards will move, so that none stops in the way of another.
    pub(super) fn plan_next_moves(&mut self) {
        let standing = self.units.iter().filter(|unit| unit.is_present());
        let known = standing.filter(|unit| unit.side() == Side::Enemy || unit.condition.bound);
        let mut taken: Vec<_> = known.map(|unit| unit.pos).collect();
        let has_a_routine =
            |unit: &Unit| unit.vigilance == Vigilance::Calm && !unit.class.is(Nature::Vigilant);
        for id in self.ids_where(|unit| unit.is_on_watch() && has_a_routine(unit)) {
            let guard = self.unit(id);
            let (route, leg) = self.next_walk(guard, &taken);
            let facing = match route[..] {
                [] => self.next_look(guard),
                _ => facing_along(guard, &route),
            };
            if let Some(&end) = route.last() {
                taken.retain(|&pos| pos != guard.pos);
                taken.push(end);
            }
            let watch = &mut self.unit_mut(id).watch;
            (watch.leg, watch.next_move) = (leg, Some(NextMove { route, facing }));
        }
    }

    /// A patrol rests a turn at each end. Nobody walks on the first turn, which is the squad's to
    /// find its feet.
    fn next_walk(&self, guard: &Unit, taken: &[Pos]) -> (Vec<Pos>, Leg) {
        let (goal, leg) = match (guard.duty, guard.watch.leg) {
            (Duty::Patrol(_, end), Leg::Out) => (end, Leg::Back),
            (Duty::Patrol(start, _), Leg::Back) => (start, Leg::Out),
            (Duty::Post(post) | Duty::Guard(post), leg) => (post, leg),
        };
        if self.clock.turn == 1 {
            return (Vec::new(), guard.watch.leg);
        }
        let route =
            if guard.pos == goal { Vec::new() } else { self.walk_toward(guard, goal, taken) };
        let leg = if route.is_empty() { leg } else { guard.watch.leg };
        (route, leg)
    }

    fn walk_toward(&self, guard: &Unit, goal: Pos, taken: &[Pos]) -> Vec<Pos> {
        let view = self.view(Side::Enemy);
        let step = |from: Pos, dir| {
            let to = from + dir;
            let (ground, is_gentle) = (view.terrain(to), !guard.class.is(Nature::Crushes));
            let can_enter = ground.is_walkable() || is_gentle && view.admits(guard, to).is_ok();
            let is_open = view.allows_step(from, dir)
                && can_enter
                && ground != Terrain::EXIT
                && !view.is_perilous(to);
            is_open.then(|| view.step_cost(guard, from, to).0 + 20 * u16::from(taken.contains(&to)))
        };
        let paths = Paths::search(view.extent(), [guard.pos], step, |pos, _| pos == goal);
        let way = paths.to(goal).unwrap_or_default().into_iter();
        let clear = way.take_while(|pos| !taken.contains(pos));
        let mut route: Vec<_> = clear.take(TUNING.guards.stride).collect();
        route.truncate(self.steps_within_means(guard, &route));
        // A guard in a doorway would be a lock on it.
        route.pop_if(|&mut end| view.terrain(end).is_doorway());
        route
    }

    /// How much of a route the guard can pay for, even if every door on it is shut in its face.
    fn steps_within_means(&self, guard: &Unit, route: &[Pos]) -> usize {
        let view = self.view(Side::Enemy);
        let (mut left, mut from) = (self.fresh_budget(guard).0, guard.pos);
        let can_pay = |&&to: &&Pos| {
            let door = TUNING.points.door.when(view.terrain(to).is_doorway());
            let step = view.step_cost(guard, std::mem::replace(&mut from, to), to);
            let paid = left
                .pay(door.into(), guard.move_size())
                .and_then(|rest| rest.pay(step.into(), guard.move_size()));
            paid.map(|rest| left = rest).is_ok()
        };
        route.iter().take_while(can_pay).count()
    }

    /// Clockwise, but never at a wall that it is standing against.
    fn next_look(&self, guard: &Unit) -> Facing {
        let turns =
            std::iter::successors(Some(guard.watch.facing.clockwise()), |it| Some(it.clockwise()));
        let has_a_view =
            |facing: &Facing| !self.terrain.terrain(guard.pos + facing.dir()).is_partition();
        turns.take(4).find(has_a_view).unwrap_or(guard.watch.facing)
    }

    /// At the end of its turn, a guard who has walked its beat turns its head.
    pub(super) fn finish_next_move(&mut self, id: UnitId) {
        let guard = self.unit_mut(id);
        let Some(NextMove { route, facing }) = guard.watch.next_move.take() else { return };
        if route.last().is_none_or(|&end| end == guard.pos) && guard.watch.facing != facing {
            guard.watch.facing = facing;
            self.perceive();
            self.tell(id, Deed::Turned(facing));
        }
    }

    pub(super) fn turn_toward(&mut self, id: UnitId, pos: Pos) {
        let unit = self.unit_mut(id);
        if !unit.class.is(Nature::Fixed) {
            unit.watch.facing = unit.watch.facing.turned_to(unit.pos, pos);
        }
    }
}

fn facing_along(guard: &Unit, route: &[Pos]) -> Facing {
    let steps = std::iter::once(&guard.pos).chain(route).zip(route);
    steps.fold(guard.watch.facing, |facing, (&from, &to)| facing.turned_to(from, to))
}
