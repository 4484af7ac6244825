//! Getting into the squad's room, by a door or through a wall.

use super::{
    estimate::is_a_breach,
    plan::{BattlePlan, Job},
};
use crate::{
    ai::situation::{MOVE_POINT, Situation, ap_in},
    grid::{Dir, Pos},
    mission::{Action, Ap, Floorplan, Peril, Placement, Unit, View},
};

// These are the costs of a square to wait on, in hundredths of a move point.
const IN_THEIR_SIGHT: i32 = 5000;
const BLOCKING_A_DOOR: i32 = 600;

/// A guard within this many squares of a charge on a wall waits for it to go off.
const BESIDE_A_CHARGE: i32 = 4;
/// A guard within this many squares of a breach does not make another.
const NEAR_A_BREACH: i32 = 7;

/// Gets as near a door as a unit can without being seen, or opening it.
pub fn gather_at(situation: &Situation<BattlePlan>, unit: &Unit, door: Pos) -> Option<Action> {
    let view = situation.view;
    let estimate = &situation.plan.estimate;
    let mut shunned = estimate.room.clone();
    if !estimate.watched.contains(unit.pos) {
        shunned.unite(&estimate.watched);
    }
    let distances = estimate.way_round(view, door);
    let reach = view.reach_avoiding(unit, &shunned);
    let square = situation.best_square(&reach, Ap(0), |pos, _| {
        let way = MOVE_POINT * i32::from(distances.cost(pos)?);
        let discovery = IN_THEIR_SIGHT * i32::from(estimate.watched.contains(pos));
        let blocking = BLOCKING_A_DOOR * i32::from(view.terrain(pos).is_doorway());
        Some(way + discovery + blocking)
    })?;
    situation.follow(unit, &reach, square)
}

/// Throws the door open before anyone goes in, so that grenades and guns have a way through.
pub fn burst_in(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let Job::Storm(Some(door)) = situation.plan.job(unit) else { return None };
    let is_fighting = unit.round.attacked || unit.sees_an_opponent();
    if is_fighting || !situation.view.terrain(door).is_shut() {
        return None;
    }
    if unit.pos.is_next_to(door) {
        return Some(Action::Open(door));
    }
    situation.best_move(unit, Ap(2), |pos, _| {
        let is_just_outside = pos.is_next_to(door) && !situation.plan.estimate.room.contains(pos);
        is_just_outside.then_some(0)
    })
}

/// Sets a charge on a wall of the squad's room, with an AP left to stand clear.
pub fn blow_a_wall(situation: &Situation<BattlePlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let room = &situation.plan.estimate.room;
    let mut carried = unit.kit.all().map(|item| item.kind);
    let charge = carried.find(|kind| kind.spec().set == Some(Placement::Charge))?;
    let is_a_blast_due = view.known.perils.iter().any(|&(_, peril)| peril == Peril::Blast);
    let is_breached =
        room.iter().any(|pos| is_a_breach(view, pos) && pos.distance(unit.pos) <= NEAR_A_BREACH);
    if is_a_blast_due || is_breached || unit.sees_an_opponent() {
        return None;
    }
    let wall_beside = |pos: Pos| {
        if room.contains(pos) {
            return None;
        }
        let leads_in =
            |&dir: &Dir| view.terrain(pos + dir).is_partition() && room.contains(pos + dir + dir);
        Dir::STRAIGHT.into_iter().find(leads_in).map(|dir| pos + dir)
    };
    if let Some(wall) = wall_beside(unit.pos)
        && unit.budget.ap > Ap(1)
    {
        return Some(Action::Place(charge, wall));
    }
    situation.best_move(unit, Ap(2), |pos, left| wall_beside(pos).map(|_| -ap_in(left)))
}

/// Whether a wall nearby is about to open, so that there is no call to set off for a door.
pub fn awaits_a_blast(view: &View, unit: &Unit) -> bool {
    view.known.perils.iter().any(|&(pos, peril)| {
        peril == Peril::Blast
            && view.terrain(pos).is_partition()
            && pos.distance(unit.pos) <= BESIDE_A_CHARGE
    })
}
