//! Attacking a squad that has been placed: gathering at its doors, calling the breach and going in.

use std::collections::BTreeMap;

use super::{BattlePlan, Job, Jobs, Phase, Teamwork};
use crate::{
    ai::garrison::estimate::Entrance,
    grid::Pos,
    mission::{Call, MarkKind, Unit, UnitId, View},
};

/// A guard within this many move points of the squad can join a fight at once.
const WITHIN_A_CHARGE: u16 = 24;
/// A guard within this many move points of its door is ready to go in.
const AT_THE_DOOR: u16 = 10;
/// How many more move points a veteran will walk to come by a second door.
const WORTH_GOING_ROUND: u16 = 26;
/// A door where a friend was shot counts as this many move points farther off.
const AMBUSH_TOLL: u16 = 12;

/// The door that each guard is to come by.
type Doors = BTreeMap<UnitId, Pos>;

impl BattlePlan {
    /// Has the hunters gather at the squad's doors, or go in if the breach was called, the fight has
    /// begun already or there are no doors to gather at.
    pub(super) fn plan_assault(
        &mut self,
        view: &View,
        teamwork: Teamwork,
        hunters: &[&Unit],
        old_jobs: &Jobs,
    ) {
        let entrances =
            if teamwork == Teamwork::None { Vec::new() } else { self.estimate.entrances(view) };
        let was_breach_called = self.phase == Phase::Poised;
        let is_fight_on = self.is_fight_on(view, hunters);
        if was_breach_called || is_fight_on || entrances.is_empty() {
            self.phase = Phase::Storming;
        } else if !matches!(self.phase, Phase::Gathering(_)) {
            self.phase = Phase::Gathering(0);
        }

        let doors = share_out_doors(view, hunters, &entrances, teamwork);
        for unit in hunters {
            let job = match old_jobs.get(&unit.id) {
                Some(&Job::Gather(door)) if was_breach_called => Job::Storm(Some(door)),
                _ => self.job_at(doors.get(&unit.id).copied(), unit),
            };
            self.jobs.insert(unit.id, job);
        }
        if is_fight_on && !was_breach_called {
            self.call_flank(hunters, &doors, old_jobs);
        }
    }

    /// Whether the squad is in view, with two or more hunters near enough to charge it.
    fn is_fight_on(&self, view: &View, hunters: &[&Unit]) -> bool {
        if view.threats().next().is_none() {
            return false;
        }
        let distances = view.distances_to(self.estimate.squares.iter().copied(), |_| 0);
        let can_charge =
            |unit: &Unit| distances.cost(unit.pos).is_some_and(|cost| cost <= WITHIN_A_CHARGE);
        hunters.iter().filter(|unit| can_charge(unit)).count() >= 2
    }

    fn job_at(&self, door: Option<Pos>, unit: &Unit) -> Job {
        let Some(door) = door else { return Job::Storm(None) };
        if matches!(self.phase, Phase::Gathering(_)) {
            Job::Gather(door)
        } else if self.estimate.room.contains(unit.pos) {
            Job::Storm(None)
        } else {
            Job::Storm(Some(door))
        }
    }

    /// Has a hunter who is joining the fight by another door than the first hunter's say so.
    fn call_flank(&mut self, hunters: &[&Unit], doors: &Doors, old_jobs: &Jobs) {
        let main_door = hunters.first().and_then(|unit| doors.get(&unit.id));
        if let Some(flanker) = hunters.iter().find(|unit| doors.get(&unit.id) != main_door)
            && !matches!(old_jobs.get(&flanker.id), Some(Job::Storm(_)))
        {
            self.calls.push((flanker.id, Call::Flank));
        }
    }

    /// Calls the breach for the next turn, if enough are in place or they have waited long enough.
    pub(super) fn consider_breach(&mut self, view: &View, teamwork: Teamwork) {
        let Phase::Gathering(turns_waited) = self.phase else { return };
        let mut callers = BTreeMap::new();
        let mut ready = 0;
        let mut doors_of_latecomers = Vec::new();
        for unit in view.active() {
            let Job::Gather(door) = self.job(unit) else { continue };
            if self.is_at_the_door(view, unit, door) {
                callers.insert(door, unit.id);
                ready += 1;
            } else {
                doors_of_latecomers.push(door);
            }
        }
        if ready == 0 {
            return;
        }
        // A pair waits one turn for a third, if one is coming.
        let are_enough =
            ready >= 3 || (ready == 2 && (doors_of_latecomers.is_empty() || turns_waited > 0));
        let is_every_door_manned =
            doors_of_latecomers.iter().all(|door| callers.contains_key(door));
        let (is_time, patience) = match teamwork {
            Teamwork::None | Teamwork::Drilled => (are_enough, 1),
            Teamwork::Veteran => (are_enough && is_every_door_manned, 3),
        };
        if is_time || turns_waited >= patience {
            self.phase = Phase::Poised;
            self.calls.extend(callers.into_iter().map(|(door, id)| (id, Call::Breach(door))));
        } else {
            self.phase = Phase::Gathering(turns_waited + 1);
        }
    }

    /// Whether a unit is by its door, or as near as it can get unseen.
    fn is_at_the_door(&self, view: &View, unit: &Unit, door: Pos) -> bool {
        let paths = view.explore(unit, |pos, cost| pos == door || cost > WITHIN_A_CHARGE);
        let Some(cost) = paths.cost(door) else { return false };
        let way = paths.to(door).unwrap_or_default();
        cost <= AT_THE_DOOR || way.iter().take(2).any(|&pos| self.estimate.watched.contains(pos))
    }
}

/// A door that a guard could come by. The cheapest sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Approach {
    cost: u16,
    guard: UnitId,
    door: Pos,
}

/// Gives each hunter its nearest door. If that is the same for all, veterans send one of them round.
fn share_out_doors(
    view: &View,
    hunters: &[&Unit],
    entrances: &[Entrance],
    teamwork: Teamwork,
) -> Doors {
    let mut first_choices = Vec::new();
    let mut second_choices = Vec::new();
    for unit in hunters {
        let approaches = approaches(view, unit, entrances);
        first_choices.extend(approaches.first().copied());
        second_choices.extend(approaches.get(1).copied());
    }
    let mut doors: Doors = first_choices.iter().map(|choice| (choice.guard, choice.door)).collect();
    let is_one_door_for_all = doors.len() > 1 && doors.values().min() == doors.values().max();
    if teamwork == Teamwork::Veteran
        && is_one_door_for_all
        && let Some(detour) = second_choices.into_iter().min()
        && first_choices.iter().any(|direct| detour.cost <= direct.cost + WORTH_GOING_ROUND)
    {
        doors.insert(detour.guard, detour.door);
    }
    doors
}

/// Lists the doors that a guard can get to, best first.
fn approaches(view: &View, guard: &Unit, entrances: &[Entrance]) -> Vec<Approach> {
    let mut approaches = Vec::new();
    for &Entrance { door, ref distances } in entrances {
        let Some(mut cost) = distances.cost(guard.pos) else { continue };
        if view.known.marks.iter().any(|mark| mark.kind == MarkKind::Ambush && mark.pos == door) {
            cost += AMBUSH_TOLL;
        }
        approaches.push(Approach { cost, guard: guard.id, door });
    }
    approaches.sort();
    approaches
}
