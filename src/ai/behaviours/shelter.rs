//! Staying alive, and being ready for the other side's turn.

use super::only_if;
use crate::{ai::situation::Situation, grid::Pos, mission::*};

pub fn recover(_: &Situation, unit: &Unit) -> Option<Action> {
    unit.is_stunned().then_some(Action::Recover)
}

/// A panicked unit gets out of sight, where its nerve can come back.
pub fn run_when_broken(situation: &Situation, unit: &Unit) -> Option<Action> {
    let broken =
        unit.condition.panicked || (unit.side() == Side::Enemy && unit.morale.level() <= 1);
    only_if(broken && !unit.notices.is_empty())?;
    flee(situation, unit, Ap(0))
}

/// A marked enemy keeps away from the squad.
pub fn lie_low(situation: &Situation, unit: &Unit) -> Option<Action> {
    let hunted = situation.foes().iter().any(|foe| foe.figure.pos.distance(unit.pos) <= 6);
    only_if(unit.role == Role::Target && hunted)?;
    flee(situation, unit, Ap(1))
}

fn flee(situation: &Situation, unit: &Unit, reserve: Ap) -> Option<Action> {
    let gap = |pos: Pos| situation.foes().iter().map(|foe| foe.figure.pos.distance(pos)).min();
    situation
        .best_move(unit, reserve, |pos, _| Some(situation.exposure(unit, pos) - gap(pos)?.min(9)))
}

/// Having attacked, steps out of sight, so that whoever follows walks into a reaction.
pub fn break_sight(situation: &Situation, unit: &Unit) -> Option<Action> {
    let exposed =
        unit.round.attacked && situation.exposure(unit, unit.pos) >= 7 && !situation.is_quiet();
    only_if(exposed)?;
    situation.best_move(unit, Ap(1), |pos, _| {
        let steps = unit.pos.distance(pos);
        (steps <= 2 && situation.exposure(unit, pos) == 0).then_some(steps)
    })
}

/// A unit that is exposed and has nothing to fight back with finds somewhere better.
pub fn take_cover(situation: &Situation, unit: &Unit) -> Option<Action> {
    let helpless = unit.is_suppressed() || unit.role == Role::Hostage || unit.health.at_most(35);
    only_if(helpless && situation.exposure(unit, unit.pos) > 0)?;
    let reserve = Ap(u8::from(unit.budget.ap > Ap(1)));
    situation.best_move(unit, reserve, |pos, _| {
        Some(situation.exposure(unit, pos) + unit.pos.distance(pos))
    })
}

/// Whoever is in no state to fight shuts a door that an opponent could see through.
pub fn shut_door(situation: &Situation, unit: &Unit) -> Option<Action> {
    let shy = unit.role != Role::Trooper && unit.role != Role::Enemy;
    only_if(shy || unit.condition.panicked || unit.health.at_most(35))?;
    let view = situation.view;
    let watched = |pos: &Pos| situation.foes().iter().any(|foe| foe.field.contains(*pos));
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos) == Terrain::OpenDoor);
    doors.filter(watched).map(Action::Close).find(|&close| view.allows(unit.id, close))
}

/// With an opponent in sight, a gunman that has move points to spare steadies its aim.
pub fn crouch_to_aim(situation: &Situation, unit: &Unit) -> Option<Action> {
    let armed = unit.kit.holds_a_gun();
    let spare = unit.budget.points >= TUNING.points.posture || unit.budget.ap > Ap(2);
    let at_range = situation.foes().iter().all(|foe| foe.figure.pos.distance(unit.pos) > 1);
    (armed && spare && at_range && !unit.notices.is_empty())
        .then_some(Action::Pose(Posture::Crouching))
}

pub fn overwatch(_: &Situation, _: &Unit) -> Option<Action> {
    Some(Action::Overwatch)
}

/// The squad sneaks until the alarm. Enemy scouts start to when it sounds.
pub fn set_pace(situation: &Situation, unit: &Unit) -> Option<Action> {
    let sneaks = match unit.side() {
        Side::Squad => !situation.view.progress.alarm.is_raised(),
        Side::Enemy => unit.class == Class::Scout && !situation.in_contact(),
    };
    Some(Action::Pace(if sneaks { Gait::Sneaking } else { Gait::Running }))
}

/// A Juggernaut locks down where it expects a fight, and unlocks when it has to move on.
pub fn work_the_frame(situation: &Situation, unit: &Unit) -> Option<Action> {
    let posted = unit.duty == Duty::Guard(unit.pos);
    let besieged = !unit.notices.is_empty() && situation.view.progress.alarm.is_raised();
    let change = if unit.condition.turret {
        !posted && situation.foes().is_empty()
    } else {
        posted || besieged
    };
    change.then_some(Action::Transform)
}
