//! Getting out of harm's way.

use super::{
    attack::AP_TO_REACT,
    care::{is_badly_hurt, is_shaken},
};
use crate::{
    ai::situation::{Situation, Strategy, ap_in},
    grid::Pos,
    mission::{Action, Ap, Duty, Floorplan, Posture, Role, Terrain, Unit},
};

/// Past this many squares from the nearest opponent, fleeing gains no more.
const FAR_ENOUGH: i32 = 9;
/// The target of an assassination flees from anyone within this many squares.
const TOO_CLOSE: i32 = 6;

/// Gets out of fire, a vent, or where something is about to land.
pub fn dodge(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    // A poised unit may be standing in a peril of its own making.
    let is_in_peril = view.is_perilous(unit.pos) && !unit.condition.poised;
    if !is_in_peril && !view.terrain(unit.pos).is_crawlway() {
        return None;
    }
    situation.best_move(unit, Ap(0), |pos, left| {
        Some(situation.exposure(unit, pos) - situation.weights.dodging_ap * ap_in(left))
    })
}

/// Gets a panicked unit out of sight, where its nerve can come back.
pub fn flee_in_panic(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    if !unit.condition.panicked || !unit.sees_an_opponent() {
        return None;
    }
    flee(situation, unit, Ap(0))
}

/// Gets a unit out of sight as soon as its morale is low, without waiting for it to panic.
pub fn flee_when_shaken(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    if !is_shaken(unit) || !unit.sees_an_opponent() {
        return None;
    }
    flee(situation, unit, Ap(0))
}

/// Keeps the target of an assassination away from those who have come for it.
pub fn flee_assassins(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let has_somewhere_to_be = matches!(unit.duty, Duty::Sent(_));
    if unit.role != Role::Target
        || has_somewhere_to_be
        || situation.distance_to_nearest_opponent(unit.pos)? > TOO_CLOSE
    {
        return None;
    }
    flee(situation, unit, Ap(1))
}

fn flee(situation: &Situation<impl Strategy>, unit: &Unit, reserve: Ap) -> Option<Action> {
    situation.best_move(unit, reserve, |pos, _| {
        let gap = situation.distance_to_nearest_opponent(pos)?;
        Some(situation.exposure_next_turn(unit, pos) - gap.min(FAR_ENOUGH))
    })
}

/// Finds somewhere better for a unit that is exposed and in no state to fight back.
pub fn take_cover(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let is_helpless = unit.is_suppressed() || unit.role == Role::Hostage || is_badly_hurt(unit);
    if !is_helpless || situation.exposure(unit, unit.pos) == 0 {
        return None;
    }
    let reserve = if unit.budget.ap > Ap(1) { Ap(1) } else { Ap(0) };
    situation.best_move(unit, reserve, |pos, _| {
        Some(situation.exposure_next_turn(unit, pos) + unit.pos.distance(pos))
    })
}

/// Steps out of sight after an attack, so that whoever follows walks into a reaction.
pub fn break_sight(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let dash = &situation.weights.dash;
    if !unit.round.attacked || situation.exposure(unit, unit.pos) < dash.least_exposure {
        return None;
    }
    situation.best_move(unit, Ap(1), |pos, left| {
        let steps = unit.pos.distance(pos);
        if steps > dash.range || situation.exposure(unit, pos) > 0 {
            return None;
        }
        let crowding = dash.crowding * situation.friends_beside(unit, pos);
        let readiness = dash.spare_ap * i32::from(left.ap.min(AP_TO_REACT).0);
        Some(steps + situation.exposure_next_turn(unit, pos) + crowding - readiness)
    })
}

/// Does as [`break_sight`] does, but leaves a healthy unit in heavy armour to keep its aim.
pub fn break_sight_unless_armoured(
    situation: &Situation<impl Strategy>,
    unit: &Unit,
) -> Option<Action> {
    if unit.is_proof_against_takedowns() && !unit.health.at_most(50) {
        return None;
    }
    break_sight(situation, unit)
}

/// Shuts a door on the opponents, once a unit has no more use for the view.
pub fn shut_door_after_attack(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    if !unit.round.attacked || !unit.budget.can_move_keeping(Ap(1)) {
        return None;
    }
    shut_door(situation, unit)
}

/// Shuts a door on the opponents, if a unit had better not fight.
pub fn shut_door_to_hide(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let should_hide = unit.role == Role::Target || unit.condition.panicked || is_badly_hurt(unit);
    if !should_hide {
        return None;
    }
    shut_door(situation, unit)
}

fn shut_door(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let watched_doors = unit
        .pos
        .neighbours()
        .filter(|&pos| situation.view.terrain(pos) == Terrain::OPEN_DOOR)
        .filter(|&door| situation.opponents_overlooking(door).next().is_some());
    situation.first_allowed(unit, watched_doors.map(Action::Close))
}

/// Takes a place in the first unit's room, apart from the others and covering as many doors as it can.
pub fn dig_in(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    /// A door farther than this from the first unit is not taken to belong to its room.
    const ROOM_RADIUS: i32 = 5;
    const OUT_OF_THE_ROOM: i32 = 10;
    const PER_NEIGHBOUR: i32 = 3;
    const BLOCKING_A_DOOR: i32 = 5;
    const PER_DOOR_COVERED: i32 = 2;

    let view = situation.view;
    if situation.is_in_contact() || unit.posture != Posture::Standing || unit.round.acted {
        return None;
    }
    let centre = view.active().next()?.pos;
    let room = view.field(centre, Posture::Standing);
    let doors: Vec<_> = room
        .iter()
        .filter(|&pos| view.terrain(pos).is_doorway() && pos.distance(centre) <= ROOM_RADIUS)
        .map(|door| (door, view.field(door, Posture::Standing)))
        .collect();
    let doors_covered_from = |pos: Pos| {
        doors.iter().filter(|(door, sight)| sight.contains(pos) && door.distance(pos) > 1).count()
    };
    situation.best_move(unit, Ap(2), |pos, _| {
        let straying = if room.contains(pos) { 0 } else { OUT_OF_THE_ROOM + pos.distance(centre) };
        let crowding = PER_NEIGHBOUR * situation.friends_beside(unit, pos);
        let blocking = BLOCKING_A_DOOR * i32::from(view.terrain(pos).is_doorway());
        Some(straying + crowding + blocking - PER_DOOR_COVERED * doors_covered_from(pos) as i32)
    })
}
