//! Getting to where the plan wants a unit.

use super::{only_if, plan::Job, powers::awaits_a_breach, situation::Situation};
use crate::{grid::Pos, mission::*};

// What is wrong with a square to wait on, in hundredths of a move point.
const IN_THEIR_SIGHT: i32 = 5000;
const IN_A_DOORWAY: i32 = 600;
/// How near its post, in squares, is near enough for one who only lends a hand there.
const THEREABOUTS: i32 = 2;

pub fn do_the_job(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(!awaits_a_breach(situation.view, unit))?;
    let (view, estimate) = (situation.view, &situation.plan.estimate);
    let reserve = situation.doctrine.reserve.min(Ap(unit.full_ap().0 / 2));
    only_if(unit.budget.can_move_keeping(Ap(0)) && unit.role != Role::Target)?;
    let has_its_own_way = match unit.class.power() {
        Some(Power::Summon) => true,
        Some(Power::Whisper) => !unit.round.may_strike && !situation.opponents().is_empty(),
        // A Cantor that has a ward stays where it can see it.
        Some(Power::Ward) => {
            view.active().any(|friend| friend.condition.warded_by == Some(unit.id))
        }
        _ => false,
    };
    only_if(!has_its_own_way)?;
    if unit.class.is(Nature::Beast) && estimate.is_known() {
        return hunt(situation, unit);
    }
    match situation.plan.job(unit) {
        Job::FallBack(post) if unit.pos.distance(post) > THEREABOUTS => {
            situation.approach(unit, &estimate.way_round(view, post), Ap(0))
        }
        Job::Gather(door) => gather(situation, unit, door),
        _ if unit.round.attacked => None,
        Job::Hold(post) if unit.pos != post && unit.notices.is_empty() => {
            situation.approach(unit, &view.distances_to([post], |_| 0), reserve)
        }
        Job::WatchExit(exit) if unit.pos.distance(exit) > THEREABOUTS => {
            situation.approach(unit, &estimate.way_round(view, exit), Ap(1))
        }
        Job::Search(place) => situation.approach(unit, &view.distances_to([place], |_| 0), reserve),
        Job::Storm(_) => {
            let seen: Vec<_> = view.threats().map(|contact| contact.figure.pos).collect();
            let goals = if seen.is_empty() { estimate.squares.clone() } else { seen };
            let is_far = goals.iter().all(|pos| pos.distance(unit.pos) > TUNING.noise.shout);
            situation.approach(
                unit,
                &view.distances_to(goals, |_| 0),
                if is_far { Ap(0) } else { reserve },
            )
        }
        _ => None,
    }
}

/// A beast waits for nobody, and takes whatever way it has, vents and all.
fn hunt(situation: &Situation, unit: &Unit) -> Option<Action> {
    let (view, prey) = (situation.view, &situation.plan.estimate.squares);
    only_if(!unit.round.attacked)?;
    let is_beside_prey = |pos: Pos| prey.iter().any(|it| it.distance(pos) <= 1);
    let paths = view.explore(unit, |pos, _| is_beside_prey(pos));
    let way = paths.last().filter(|&end| is_beside_prey(end)).and_then(|end| paths.to(end));
    match way {
        Some(way) => situation.best_move(unit, Ap(0), |pos, _| {
            way.iter().position(|&it| it == pos).map(|index| -(index as i32))
        }),
        None => situation.approach(unit, &view.distances_to(prey.iter().copied(), |_| 0), Ap(1)),
    }
}

/// Gets as near the door as it can without being seen, or opening it.
fn gather(situation: &Situation, unit: &Unit, door: Pos) -> Option<Action> {
    let (view, estimate) = (situation.view, &situation.plan.estimate);
    let mut shunned = estimate.room.clone();
    if !estimate.watched.contains(unit.pos) {
        shunned.unite(&estimate.watched);
    }
    let (way, reach) = (estimate.way_round(view, door), view.reach_avoiding(unit, &shunned));
    let badness = |pos: Pos| {
        Some(
            100 * i32::from(way.cost(pos)?)
                + IN_THEIR_SIGHT * i32::from(estimate.watched.contains(pos))
                + IN_A_DOORWAY * i32::from(view.terrain(pos).is_doorway()),
        )
    };
    let rated = reach
        .squares()
        .filter(|&(pos, _)| view.terrain(pos) != Terrain::EXIT)
        .filter_map(|(pos, _)| Some((badness(pos)?, pos)));
    let (_, best) = rated.min_by_key(|&(badness, _)| badness)?;
    view.first_leg(unit, &reach, best).map(|pos| unit.heading_for(pos))
}

/// Throws the door open before anyone goes in, so that grenades and guns have a way through.
pub fn burst_in(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let Job::Storm(Some(door)) = situation.plan.job(unit) else { return None };
    only_if(view.terrain(door).is_shut() && !unit.round.attacked && unit.notices.is_empty())?;
    if unit.pos.is_next_to(door) {
        return Some(Action::Open(door));
    }
    let is_outside = |pos: Pos| pos.is_next_to(door) && !situation.plan.estimate.room.contains(pos);
    situation.best_move(unit, Ap(2), |pos, _| is_outside(pos).then_some(0))
}
