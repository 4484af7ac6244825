//! Changing gait and posture, and getting ready for the other side's turn.

use crate::{
    ai::situation::{Situation, Strategy},
    mission::{Action, Ap, Gait, Nature, Posture, TUNING, Unit},
};

pub fn sneak(_: &Situation<impl Strategy>, _: &Unit) -> Option<Action> {
    Some(Action::SetGait(Gait::Sneaking))
}

/// Starts the turn running.
pub fn run_at_first(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (!unit.round.acted).then_some(Action::SetGait(Gait::Running))
}

/// Ends the turn sneaking, which makes a unit harder to find and to hit.
pub fn sneak_at_last(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    unit.round.acted.then_some(Action::SetGait(Gait::Sneaking))
}

/// Crouches, if that leaves the AP for a reaction.
pub fn crouch(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (unit.budget.ap > Ap(2)).then_some(Action::SetPosture(Posture::Crouching))
}

/// Steadies the aim of a gunman that has an opponent in sight, none alongside, and time to spare.
pub fn crouch_to_aim(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let has_a_shot = unit.kit.holds_a_gun() && unit.sees_an_opponent();
    let can_spare = unit.budget.points >= TUNING.points.posture || unit.budget.ap > Ap(2);
    let is_at_range = situation.distance_to_nearest_opponent(unit.pos).is_none_or(|gap| gap > 1);
    (has_a_shot && can_spare && is_at_range).then_some(Action::SetPosture(Posture::Crouching))
}

pub fn overwatch(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (!unit.class.is(Nature::Peaceful)).then_some(Action::Overwatch)
}

/// Turns a Juggernaut into a turret.
pub fn lock_down(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (!unit.condition.turret).then_some(Action::Transform)
}

/// Frees a Juggernaut to move, once it has nothing to shoot at.
pub fn unlock(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (unit.condition.turret && !unit.sees_an_opponent()).then_some(Action::Transform)
}
