//! Doing the job that the plan has given a guard.

use super::{
    breach,
    plan::{BattlePlan, Job, is_beaten},
    powers,
};
use crate::{
    ai::situation::Situation,
    grid::Pos,
    mission::{Action, Ap, Duty, Gait, Nature, Role, TUNING, Unit},
};

/// A guard who only lends a hand at a place is near enough within this many squares of it.
const NEAR_ENOUGH: i32 = 2;

/// Moves toward where the plan wants a unit.
pub fn do_the_job(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let estimate = &situation.plan.estimate;
    let stays_put = unit.role == Role::Target
        || !unit.budget.can_move_keeping(Ap(0))
        || breach::awaits_a_blast(view, unit);
    if stays_put || powers::is_busy_with_power(situation, unit) {
        return None;
    }
    if unit.class.is(Nature::Beast) && estimate.is_known() {
        return hunt(situation, unit);
    }
    let go_round_to = |place: Pos, reserve| {
        if unit.pos.distance(place) <= NEAR_ENOUGH {
            return None;
        }
        situation.approach(unit, &estimate.way_round(view, place), reserve)
    };
    let go_straight_to = |place: Pos| {
        situation.approach(unit, &view.distances_to([place], |_| 0), situation.usual_reserve(unit))
    };
    // A guard who has attacked moves on only to fall back or to gather.
    let has_attacked = unit.round.attacked;
    match situation.plan.job(unit) {
        Job::FallBack(refuge) => go_round_to(refuge, Ap(0)),
        Job::Gather(door) => breach::gather_at(situation, unit, door),
        Job::Hold(post) if !has_attacked && unit.pos != post && !unit.sees_an_opponent() => {
            go_straight_to(post)
        }
        Job::WatchExit(exit) if !has_attacked => go_round_to(exit, Ap(1)),
        Job::Search(place) if !has_attacked => go_straight_to(place),
        Job::Storm(_) if !has_attacked => storm(situation, unit),
        _ => None,
    }
}

/// A target that has been sent somewhere gets there before anything else.
pub fn run_for_it(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let Duty::Sent(goal) = unit.duty else { return None };
    if unit.role != Role::Target {
        return None;
    }
    let distances = situation.view.distances_to([goal], |_| 0);
    situation.best_move(unit, Ap(0), |pos, _| distances.cost(pos).map(i32::from))
}

/// Closes with the squad, and keeps AP in hand once it is within earshot.
fn storm(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let mut troopers: Vec<_> = view.threats().map(|contact| contact.figure.pos).collect();
    if troopers.is_empty() {
        troopers = situation.plan.estimate.squares.clone();
    }
    let is_near = troopers.iter().any(|pos| pos.distance(unit.pos) <= TUNING.noise.shout);
    let reserve = if is_near { situation.usual_reserve(unit) } else { Ap(0) };
    situation.approach(unit, &view.distances_to(troopers, |_| 0), reserve)
}

/// A beast waits for nobody, and takes whatever way it has, vents and all.
fn hunt(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    if unit.round.attacked {
        return None;
    }
    let view = situation.view;
    let prey = &situation.plan.estimate.squares;
    let is_beside_prey = |pos: Pos| prey.iter().any(|trooper| trooper.distance(pos) <= 1);
    let paths = view.explore(unit, |pos, _| is_beside_prey(pos));
    let Some(way) = paths.last().filter(|&end| is_beside_prey(end)).and_then(|end| paths.to(end))
    else {
        return situation.approach(unit, &view.distances_to(prey.iter().copied(), |_| 0), Ap(1));
    };
    situation.best_move(unit, Ap(0), |pos, _| {
        let steps_along = way.iter().position(|&step| step == pos)?;
        Some(-(steps_along as i32))
    })
}

/// Scouts sneak until they meet the squad. So does anyone who is near its door, to gather unheard.
pub fn set_pace(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let is_closing_in = match situation.plan.job(unit) {
        Job::Gather(door) => door.distance(unit.pos) <= TUNING.noise.door,
        _ => false,
    };
    let sneaks = (unit.class.is(Nature::Prowls) || is_closing_in) && !situation.is_in_contact();
    Some(Action::SetGait(if sneaks { Gait::Sneaking } else { Gait::Running }))
}

/// A Juggernaut locks down where it expects a fight, and unlocks when it has to move on.
pub fn lock_or_unlock(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let is_at_its_post = situation.plan.job(unit) == Job::Hold(unit.pos);
    let should_change = if unit.condition.turret {
        !is_at_its_post && situation.opponents().is_empty()
    } else {
        is_at_its_post || unit.sees_an_opponent()
    };
    should_change.then_some(Action::Transform)
}

/// A beaten guard surrenders when it is outnumbered or cornered. The rules let only the last one do so.
pub fn give_up(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    if !is_beaten(unit) || !unit.sees_an_opponent() {
        return None;
    }
    let is_outnumbered = unit.notices.len() >= 2;
    let can_hide =
        situation.view.reach(unit).squares().any(|(pos, _)| situation.exposure(unit, pos) == 0);
    (is_outnumbered || !can_hide).then_some(Action::GiveUp)
}
