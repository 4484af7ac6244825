//! What calm guards do with their turns. It is settled a turn ahead, so that the squad can read it.

use super::Mission;
use crate::{
    grid::{Facing, Paths, Pos},
    mission::{
        Duty, Floorplan, Leg, Nature, NextMove, Side, TUNING, Terrain, Unit, UnitEvent, UnitId,
        Vigilance,
    },
};

/// What a square that another guard will stop on is worth going round, in move points.
const TAKEN_SQUARE_TOLL: u16 = 20;

impl Mission {
    /// Plans in the order that the guards will move, so that none stops in the way of another.
    pub(super) fn plan_next_moves(&mut self) {
        let standing = self.units.iter().filter(|unit| unit.is_present());
        let known = standing.filter(|unit| unit.side() == Side::Enemy || unit.condition.bound);
        let mut taken: Vec<_> = known.map(|unit| unit.pos).collect();
        let has_a_routine =
            |unit: &Unit| unit.vigilance == Vigilance::Calm && !unit.class.is(Nature::Vigilant);
        for id in self.ids_where(|unit| unit.is_on_watch() && has_a_routine(unit)) {
            let guard = self.unit(id);
            let (route, leg) = self.next_walk(guard, &taken);
            let facing =
                if route.is_empty() { self.next_look(guard) } else { facing_along(guard, &route) };
            if let Some(&end) = route.last() {
                taken.retain(|&pos| pos != guard.pos);
                taken.push(end);
            }
            let watch = &mut self.unit_mut(id).watch;
            watch.leg = leg;
            watch.next_move = Some(NextMove { route, facing });
        }
    }

    /// Returns a guard's next steps, and the leg of its patrol after them. A patrol rests a turn at
    /// each end. Nobody walks on the first turn, which is the squad's to find its feet.
    fn next_walk(&self, guard: &Unit, taken: &[Pos]) -> (Vec<Pos>, Leg) {
        if self.clock.turn == 1 {
            return (Vec::new(), guard.watch.leg);
        }
        let (goal, leg_after) = match (guard.duty, guard.watch.leg) {
            (Duty::Patrol(_, end), Leg::Out) => (end, Leg::Back),
            (Duty::Patrol(start, _), Leg::Back) => (start, Leg::Out),
            (Duty::Post(post) | Duty::Guard(post) | Duty::Sent(post), leg) => (post, leg),
        };
        let route =
            if guard.pos == goal { Vec::new() } else { self.walk_toward(guard, goal, taken) };
        let leg = if route.is_empty() { leg_after } else { guard.watch.leg };
        (route, leg)
    }

    fn walk_toward(&self, guard: &Unit, goal: Pos, taken: &[Pos]) -> Vec<Pos> {
        let view = self.view(Side::Enemy);
        let step = |from: Pos, dir| {
            let to = from + dir;
            let ground = view.terrain(to);
            // One that could crush its way through does not do so on its rounds.
            let can_enter = ground.is_walkable()
                || (!guard.class.is(Nature::Crushes) && view.admits(guard, to).is_ok());
            let is_open = view.allows_step(from, dir)
                && can_enter
                && ground != Terrain::EXIT
                && !view.is_perilous(to);
            let toll = if taken.contains(&to) { TAKEN_SQUARE_TOLL } else { 0 };
            is_open.then(|| view.step_cost(guard, from, to).0 + toll)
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

    /// Counts the steps of a route that the guard can pay for, even if every door on it is shut in its face.
    fn steps_within_means(&self, guard: &Unit, route: &[Pos]) -> usize {
        let view = self.view(Side::Enemy);
        let (mut left, _) = self.fresh_budget(guard);
        let mut from = guard.pos;
        for (steps, &to) in route.iter().enumerate() {
            let door = TUNING.points.door.when(view.terrain(to).is_doorway());
            for cost in [door, view.step_cost(guard, from, to)] {
                let Ok(rest) = left.pay(cost.into(), guard.move_size()) else { return steps };
                left = rest;
            }
            from = to;
        }
        route.len()
    }

    /// A guard who stays put turns clockwise, but never to a wall that it is standing against.
    fn next_look(&self, guard: &Unit) -> Facing {
        let mut facing = guard.watch.facing;
        if guard.watch.is_still {
            return facing;
        }
        for _ in 0..4 {
            facing = facing.clockwise();
            if !self.terrain.terrain(guard.pos + facing.dir()).is_partition() {
                break;
            }
        }
        facing
    }

    /// At the end of its turn, a guard who has walked its beat turns its head.
    pub(super) fn finish_next_move(&mut self, id: UnitId) {
        let guard = self.unit_mut(id);
        let Some(NextMove { route, facing }) = guard.watch.next_move.take() else { return };
        if route.last().is_none_or(|&end| end == guard.pos) && guard.watch.facing != facing {
            self.change_world(|world| world.unit_mut(id).watch.facing = facing);
            self.tell(id, UnitEvent::Turned(facing));
        }
    }

    pub(super) fn turn_toward(&mut self, id: UnitId, pos: Pos) {
        let unit = self.unit_mut(id);
        if !unit.class.is(Nature::Fixed) {
            unit.watch.facing = unit.watch.facing.turned_to(unit.pos, pos);
        }
    }
}

/// Returns the way that a guard faces after walking a route.
fn facing_along(guard: &Unit, route: &[Pos]) -> Facing {
    let steps = std::iter::once(&guard.pos).chain(route).zip(route);
    steps.fold(guard.watch.facing, |facing, (&from, &to)| facing.turned_to(from, to))
}
