//! What the foes' own kinds do with their powers.

use super::plan::{BattlePlan, Job};
use crate::{
    ai::situation::Situation,
    grid::Pos,
    mission::{Action, Ap, Floorplan, Power, Role, Terrain, Unit},
};

/// How many squares from its prey a Shade waits.
const STALKING_DISTANCE: i32 = 3;
/// A Shade whispers when the squad is within this many squares.
const WHISPERING_DISTANCE: i32 = 7;
/// Help is summoned from more than this many squares from the squad, and from the summoner's post.
const SUMMONING_DISTANCE: i32 = 7;
/// How many friends a Martyr will catch in its blast for the sake of one opponent.
const FRIENDS_PER_OPPONENT: i32 = 3;
/// A Cantor counts its leader as having this much more exposure than it has.
const LEADER_BONUS: i32 = 20;

/// Uses a unit's power, or moves to where it can.
pub fn use_power(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    if unit.round.invoked || unit.condition.poised || unit.round.arriving {
        return None;
    }
    match *unit.class.power()? {
        Power::Flame { length, .. } | Power::Snipe { length, .. } => {
            aim_along_a_line(situation, unit, length)
        }
        Power::Detonate(ref blast) => run_in_and_detonate(situation, unit, blast.radius),
        Power::Beckon { .. } | Power::Mark => pick_on_someone(situation, unit),
        Power::Ward => ward(situation, unit),
        Power::Rebuild => rebuild(situation, unit),
        Power::Summon => fetch_help(situation, unit),
        Power::Oversee => work_doors(situation, unit),
        Power::Whisper | Power::Drive { .. } => None,
    }
}

/// Whether its power decides where a unit goes, in place of its job.
pub fn is_busy_with_power(situation: &Situation<BattlePlan>, unit: &Unit) -> bool {
    match unit.class.power() {
        Some(Power::Summon) => true,
        Some(Power::Whisper) => !unit.round.may_strike && !situation.opponents().is_empty(),
        // A Cantor that has a ward stays where it can see it.
        Some(Power::Ward) => ward_of(situation, unit).is_some(),
        _ => false,
    }
}

/// Aims along the line with the most opponents on it, or moves to a square that has such a line.
fn aim_along_a_line(situation: &Situation<BattlePlan>, unit: &Unit, length: i32) -> Option<Action> {
    let view = situation.view;
    let is_flame = matches!(unit.class.power(), Some(Power::Flame { .. }));
    // This gives `None` for a line that falls short, or that would burn a friend.
    let opponents_caught = |from: Pos, at: Pos| {
        let line = view.ray(from, at, length);
        let burns_a_friend = is_flame && line.iter().any(|&pos| view.friend_at(pos).is_some());
        if burns_a_friend || !line.contains(&at) {
            return None;
        }
        let opponents = situation.opponents().iter();
        Some(opponents.filter(|opponent| line.contains(&opponent.figure.pos)).count())
    };
    let in_sight = view.noticed_by(unit).map(|contact| contact.figure.pos);
    let best = in_sight.filter_map(|at| Some((opponents_caught(unit.pos, at)?, at))).max();
    if let Some((_, at)) = best {
        return Some(Action::UsePower(at));
    }
    let must_wait = matches!(situation.plan.job(unit), Job::Gather(_) | Job::Hold(_));
    if must_wait || situation.opponents().is_empty() {
        return None;
    }
    situation.best_move(unit, Ap(1), |pos, _| {
        let target = situation
            .opponents_overlooking(pos)
            .find(|opponent| opponents_caught(pos, opponent.figure.pos).is_some())?;
        Some(situation.exposure(unit, pos) - target.figure.pos.distance(pos))
    })
}

/// Runs to where a Martyr's blast would do the most good, and sets it off there.
fn run_in_and_detonate(
    situation: &Situation<BattlePlan>,
    unit: &Unit,
    radius: i32,
) -> Option<Action> {
    let badness = |pos: Pos| {
        let opponents = situation
            .opponents_overlooking(pos)
            .filter(|opponent| opponent.figure.pos.distance(pos) < radius)
            .count() as i32;
        let friends = situation
            .view
            .active()
            .filter(|friend| friend.id != unit.id && friend.pos.distance(pos) <= radius)
            .count() as i32;
        (opponents > 0).then_some(friends - FRIENDS_PER_OPPONENT * opponents)
    };
    if let Some(run) = situation.best_move(unit, Ap(1), |pos, _| badness(pos)) {
        return Some(run);
    }
    badness(unit.pos).is_some().then_some(Action::UsePower(unit.pos))
}

/// Uses a power on the healthiest trooper in sight. In an assault, a unit that sees nobody moves to
/// where it would, from as far off as it can.
fn pick_on_someone(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let victim = view
        .noticed_by(unit)
        .map(|contact| contact.figure)
        .filter(|figure| view.allows(unit.id, Action::UsePower(figure.pos)))
        .max_by_key(|figure| (figure.role == Role::Trooper, figure.health.now()));
    if let Some(victim) = victim {
        return Some(Action::UsePower(victim.pos));
    }
    let is_storming = matches!(situation.plan.job(unit), Job::Storm(_));
    if !is_storming || !situation.is_in_contact() || unit.sees_an_opponent() {
        return None;
    }
    situation.best_move(unit, Ap(1), |pos, _| {
        let in_sight = situation.opponents_overlooking(pos);
        let gap = in_sight.map(|opponent| opponent.figure.pos.distance(pos)).min()?;
        (gap > 1).then(|| situation.exposure(unit, pos) - gap)
    })
}

/// Moves a Cantor's ward to a boss, or else to the friend who is under the most guns.
pub fn ward(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    if !matches!(unit.class.power(), Some(Power::Ward)) || situation.opponents().is_empty() {
        return None;
    }
    let need = |friend: &Unit| {
        let leader_bonus = LEADER_BONUS * i32::from(friend.role == Role::Target);
        (friend.is_a_boss(), situation.exposure(friend, friend.pos) + leader_bonus)
    };
    let in_range = view.active().filter(|friend| view.can_ward(unit, friend));
    let neediest = in_range.max_by_key(|friend| need(friend))?;
    let is_better = ward_of(situation, unit).is_none_or(|warded| need(warded) < need(neediest));
    is_better.then_some(Action::UsePower(neediest.pos))
}

fn ward_of<'a>(situation: &Situation<'a, BattlePlan>, cantor: &Unit) -> Option<&'a Unit> {
    situation.view.active().find(|friend| friend.condition.warded_by == Some(cantor.id))
}

/// Rebuilds the nearest wreck, going to it first.
fn rebuild(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let wreck = view.wrecks().map(|wreck| wreck.pos).min_by_key(|pos| pos.distance(unit.pos))?;
    if unit.pos.is_next_to(wreck) {
        return Some(Action::UsePower(wreck));
    }
    let arrival = situation.best_move(unit, Ap(2), |pos, _| {
        pos.is_next_to(wreck).then(|| situation.exposure(unit, pos))
    });
    arrival.or_else(|| {
        let beside = wreck.neighbours().filter(|&pos| view.is_passable(pos));
        situation.approach(unit, &view.distances_to(beside, |_| 0), Ap(1))
    })
}

/// Hastens the reinforcements from the nearest panel, or failing that summons help at the outer wall.
fn fetch_help(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let panels: Vec<_> = view.squares_of(Terrain::PANEL).collect();
    if panels.is_empty() || !view.progress.alarm.can_be_hastened() {
        return summon_at_the_outer_wall(situation, unit);
    }
    let panel_beside = |pos: Pos| panels.iter().copied().find(|panel| panel.is_next_to(pos));
    if let Some(panel) = panel_beside(unit.pos) {
        return Some(Action::Operate(panel));
    }
    let is_a_goal = |&pos: &Pos| view.terrain(pos) == Terrain::FLOOR && panel_beside(pos).is_some();
    let goals = view.extent().squares().filter(is_a_goal);
    situation.approach(unit, &view.distances_to(goals, |_| 0), Ap(0))
}

fn summon_at_the_outer_wall(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    // A squad that has not been placed is taken to be where it came in.
    let placed = situation.plan.estimate.squares.first().copied();
    let squad = placed.or_else(|| view.exits().next());
    let is_suitable = |&pos: &Pos| {
        view.terrain(pos) == Terrain::FLOOR
            && view.is_by_the_outer_wall(pos)
            && squad.is_none_or(|squad| squad.distance(pos) > SUMMONING_DISTANCE)
            && pos.distance(unit.duty.post()) > SUMMONING_DISTANCE
    };
    if is_suitable(&unit.pos) {
        return Some(Action::UsePower(unit.pos));
    }
    let goals = view.extent().squares().filter(is_suitable);
    situation.approach(unit, &view.distances_to(goals, |_| 0), Ap(0))
}

/// Has an Overseer open the door that its friends are storming, or else lock one of the squad's doors.
fn work_doors(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    for friend in view.active() {
        if let Job::Storm(Some(door)) = situation.plan.job(friend)
            && view.terrain(door).is_shut()
        {
            return Some(Action::Open(door));
        }
    }
    let room = situation.plan.estimate.room.iter();
    room.filter(|&pos| view.allows(unit.id, Action::UsePower(pos)))
        .min_by_key(|door| door.distance(unit.pos))
        .map(Action::UsePower)
}

fn is_a_shade(unit: &Unit) -> bool {
    matches!(unit.class.power(), Some(Power::Whisper))
}

/// A Shade that is near its prey gives its warning, as the last thing in its turn.
pub fn whisper(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let prey = &situation.plan.estimate.squares;
    let is_near = prey.iter().any(|pos| pos.distance(unit.pos) <= WHISPERING_DISTANCE);
    (is_a_shade(unit) && is_near).then_some(Action::UsePower(unit.pos))
}

/// Until it may strike, a Shade closes in only as far as it stays unseen.
pub fn stalk(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    if !is_a_shade(unit) || unit.round.may_strike {
        return None;
    }
    situation.best_move(unit, Ap(0), |pos, _| {
        let gap = situation.distance_to_nearest_opponent(pos)?;
        Some((gap - STALKING_DISTANCE).abs() + situation.exposure(unit, pos))
    })
}
