//! Staying alive, and being ready for the other side's turn.

use super::{only_if, situation::Situation, travel};
use crate::{grid::Pos, mission::*};

/// Past this many squares, fleeing gains no more.
const FAR_ENOUGH: i32 = 9;
/// How far it will go to get out of sight.
const A_DASH: i32 = 3;
/// In squares, and only up to what a reaction can use.
const AN_AP_IN_HAND: i32 = 2;
const TO_REACT: Ap = Ap(2);

pub fn recover(_: &Situation, unit: &Unit) -> Option<Action> {
    unit.is_stunned().then_some(Action::Recover)
}

/// A panicked unit gets out of sight, where its nerve can come back.
pub fn run_when_broken(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.condition.panicked && !unit.notices.is_empty())?;
    flee(situation, unit, Ap(0))
}

fn flee(situation: &Situation, unit: &Unit, reserve: Ap) -> Option<Action> {
    let gap = |pos: Pos| {
        situation.opponents().iter().map(|opponent| opponent.figure.pos.distance(pos)).min()
    };
    situation.best_move(unit, reserve, |pos, _| {
        Some(situation.exposure(pos) - gap(pos)?.min(FAR_ENOUGH))
    })
}

/// A unit that is exposed and has nothing to fight back with finds somewhere better.
pub fn take_cover(situation: &Situation, unit: &Unit) -> Option<Action> {
    let helpless = unit.is_suppressed() || unit.role == Role::Hostage || unit.health.at_most(35);
    only_if(helpless && situation.exposure(unit.pos) > 0)?;
    let reserve = Ap(u8::from(unit.budget.ap > Ap(1)));
    situation
        .best_move(unit, reserve, |pos, _| Some(situation.exposure(pos) + unit.pos.distance(pos)))
}

/// With an opponent in sight, a gunman that has move points to spare steadies its aim.
pub fn crouch_to_aim(situation: &Situation, unit: &Unit) -> Option<Action> {
    let armed = unit.kit.holds_a_gun();
    let spare = unit.budget.points >= TUNING.points.posture || unit.budget.ap > Ap(2);
    let at_range =
        situation.opponents().iter().all(|opponent| opponent.figure.pos.distance(unit.pos) > 1);
    (armed && spare && at_range && !unit.notices.is_empty())
        .then_some(Action::Pose(Posture::Crouching))
}

pub fn overwatch(_: &Situation, _: &Unit) -> Option<Action> {
    Some(Action::Overwatch)
}

/// Having attacked, steps out of sight, so that whoever follows walks into a reaction.
pub fn break_sight(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.round.attacked && situation.exposure(unit.pos) > 0)?;
    // Heavy armour is better off keeping its aim.
    only_if(!unit.is_proof_against_takedowns() || unit.health.at_most(50))?;
    situation.best_move(unit, Ap(1), |pos, left| {
        let crowding = travel::neighbours(situation.view, unit, pos);
        let is_hidden = unit.pos.distance(pos) <= A_DASH && situation.exposure(pos) == 0;
        is_hidden.then(|| {
            unit.pos.distance(pos) + crowding - AN_AP_IN_HAND * i32::from(left.ap.min(TO_REACT).0)
        })
    })
}

/// Shuts a door on the enemy, once nobody is left to shoot through it.
pub fn shut_door(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(unit.round.attacked && unit.budget.can_move_keeping(Ap(1)))?;
    let is_watched =
        |pos: &Pos| situation.opponents().iter().any(|opponent| opponent.field.contains(*pos));
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos) == Terrain::OPEN_DOOR);
    doors.filter(is_watched).map(Action::Close).find(|&close| view.allows(unit.id, close))
}

pub fn run(_: &Situation, unit: &Unit) -> Option<Action> {
    (!unit.round.acted).then_some(Action::Pace(Gait::Running))
}

/// Ends the turn sneaking, which makes a unit harder to find and to hit.
pub fn lie_low(_: &Situation, unit: &Unit) -> Option<Action> {
    unit.round.acted.then_some(Action::Pace(Gait::Sneaking))
}

pub fn crouch(_: &Situation, unit: &Unit) -> Option<Action> {
    (unit.budget.ap > Ap(2)).then_some(Action::Pose(Posture::Crouching))
}

pub fn lock_down(_: &Situation, unit: &Unit) -> Option<Action> {
    (!unit.condition.turret).then_some(Action::Transform)
}

pub fn unlock(_: &Situation, unit: &Unit) -> Option<Action> {
    (unit.condition.turret && unit.notices.is_empty()).then_some(Action::Transform)
}
