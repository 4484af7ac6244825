//! Staying alive, and being ready for the other side's turn.

use super::{
    only_if,
    plan::{BADLY_HURT, Job, is_beaten},
    situation::{Situation, THROUGH_COVER},
};
use crate::{grid::Pos, mission::*};

/// Past this many squares, fleeing gains no more.
const FAR_ENOUGH: i32 = 9;

/// The last one standing has had enough once it is badly hurt or broken, and cornered.
pub fn give_up(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(is_beaten(unit) && !unit.notices.is_empty())?;
    let can_hide =
        || situation.view.reach(unit).squares().any(|(pos, _)| situation.exposure(unit, pos) == 0);
    (unit.notices.len() >= 2 || !can_hide()).then_some(Action::GiveUp)
}

pub fn recover(_: &Situation, unit: &Unit) -> Option<Action> {
    unit.is_stunned().then_some(Action::Recover)
}

/// A panicked unit gets out of sight, where its nerve can come back.
pub fn run_when_broken(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.morale.level() <= 1 && !unit.notices.is_empty())?;
    flee(situation, unit, Ap(0))
}

/// A marked enemy keeps away from the squad.
pub fn lie_low(situation: &Situation, unit: &Unit) -> Option<Action> {
    let hunted =
        situation.opponents().iter().any(|opponent| opponent.figure.pos.distance(unit.pos) <= 6);
    only_if(unit.role == Role::Target && hunted)?;
    flee(situation, unit, Ap(1))
}

fn flee(situation: &Situation, unit: &Unit, reserve: Ap) -> Option<Action> {
    let gap = |pos: Pos| {
        situation.opponents().iter().map(|opponent| opponent.figure.pos.distance(pos)).min()
    };
    situation.best_move(unit, reserve, |pos, _| {
        Some(situation.threat(unit, pos) - gap(pos)?.min(FAR_ENOUGH))
    })
}

/// Having attacked, steps out of sight, so that whoever follows walks into a reaction.
pub fn break_sight(situation: &Situation, unit: &Unit) -> Option<Action> {
    let exposed = unit.round.attacked && situation.exposure(unit, unit.pos) >= THROUGH_COVER;
    only_if(exposed)?;
    situation.best_move(unit, Ap(1), |pos, _| {
        let steps = unit.pos.distance(pos);
        (steps <= 2 && situation.exposure(unit, pos) == 0)
            .then(|| steps + situation.threat(unit, pos))
    })
}

/// A unit that is exposed and has nothing to fight back with finds somewhere better.
pub fn take_cover(situation: &Situation, unit: &Unit) -> Option<Action> {
    let helpless = unit.is_suppressed() || unit.health.at_most(BADLY_HURT);
    only_if(helpless && situation.exposure(unit, unit.pos) > 0)?;
    let reserve = Ap(u8::from(unit.budget.ap > Ap(1)));
    situation.best_move(unit, reserve, |pos, _| {
        Some(situation.threat(unit, pos) + unit.pos.distance(pos))
    })
}

/// Whoever is in no state to fight shuts a door that an opponent could see through.
pub fn shut_door(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(
        unit.role == Role::Target || unit.condition.panicked || unit.health.at_most(BADLY_HURT),
    )?;
    let view = situation.view;
    let watched =
        |pos: &Pos| situation.opponents().iter().any(|opponent| opponent.field.contains(*pos));
    let doors = unit.pos.neighbours().filter(|&pos| view.terrain(pos) == Terrain::OPEN_DOOR);
    doors.filter(watched).map(Action::Close).find(|&close| view.allows(unit.id, close))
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

pub fn overwatch(_: &Situation, unit: &Unit) -> Option<Action> {
    (!unit.class.is(Nature::Peaceful)).then_some(Action::Overwatch)
}

/// Scouts sneak until they meet the squad. So does anyone who is near the door, to gather unheard.
pub fn set_pace(situation: &Situation, unit: &Unit) -> Option<Action> {
    let is_closing_in = match situation.plan.job(unit) {
        Job::Gather(door) => door.distance(unit.pos) <= TUNING.noise.door,
        _ => false,
    };
    let sneaks = (unit.class.is(Nature::Prowls) || is_closing_in) && !situation.in_contact();
    Some(Action::Pace(if sneaks { Gait::Sneaking } else { Gait::Running }))
}

/// A Juggernaut locks down where it expects a fight, and unlocks when it has to move on.
pub fn work_the_frame(situation: &Situation, unit: &Unit) -> Option<Action> {
    let is_posted = situation.plan.job(unit) == Job::Hold(unit.pos);
    let change = if unit.condition.turret {
        !is_posted && situation.opponents().is_empty()
    } else {
        is_posted || !unit.notices.is_empty()
    };
    change.then_some(Action::Transform)
}
