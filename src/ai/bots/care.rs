//! Looking after friends, and oneself.

use super::{objective, only_if, situation::Situation};
use crate::mission::*;

/// Wakes the fallen, and patches up the hurt when there is a lull.
pub fn tend_wounded(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(unit.kit.has(ItemKind::MEDIKIT) && unit.budget.ap > Ap(0))?;
    let needs_care = |it: &&Unit| match it.life {
        Life::Conscious => it.health.missing() >= 3,
        Life::Unconscious => {
            it.role != Role::Target && view.friend_at(it.pos).is_none_or(|it| it.id == unit.id)
        }
        Life::Dead => false,
    };
    let mut patients: Vec<_> = view
        .units()
        .filter(|it| it.place == Place::OnSite && !it.round.treated)
        .filter(needs_care)
        .collect();
    patients.sort_by_key(|it| (it.is_active(), it.health.now()));
    let treat = patients
        .iter()
        .map(|patient| Action::Heal(patient.id))
        .find(|&heal| view.allows(unit.id, heal));
    treat.or_else(|| {
        let worth_a_walk =
            |it: &&&Unit| !it.is_active() || (!situation.in_contact() && it.health.at_most(60));
        let patient = patients.iter().filter(|it| it.id != unit.id).find(worth_a_walk)?;
        situation.best_move(unit, Ap(1), |pos, _| {
            pos.is_next_to(patient.pos).then(|| situation.exposure(pos))
        })
    })
}

/// Shoulders a hostage who cannot walk, or on the way out a friend that nobody can wake.
pub fn carry_wounded(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let no_medic = view.active().all(|it| !it.kit.has(ItemKind::MEDIKIT));
    let bring_friends = no_medic && objective::is_homeward(view) && !situation.in_contact();
    let fallen = view.units().filter(|it| it.role == Role::Hostage || bring_friends);
    fallen.map(|it| Action::Carry(it.id)).find(|&carry| view.allows(unit.id, carry))
}

/// On a tour, goes back a little way for a friend that nobody can wake.
pub fn fetch_the_fallen(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(
        view.brief.rules.everyone_out && unit.role == Role::Trooper && unit.passenger.is_none(),
    )?;
    only_if(objective::is_homeward(view) && !objective::is_precious(unit))?;
    let is_down = |it: &&Unit| it.life == Life::Unconscious && it.place == Place::OnSite;
    let friend = view.units().filter(is_down).min_by_key(|it| it.pos.distance(unit.pos))?;
    if unit.pos.distance(friend.pos) <= 1 {
        let treat = Some(Action::Heal(friend.id)).filter(|&it| view.allows(unit.id, it));
        return treat.or(Some(Action::Carry(friend.id)));
    }
    situation.best_move(unit, Ap(1), |pos, left| {
        pos.is_next_to(friend.pos).then(|| situation.exposure(pos) - i32::from(left.ap.0))
    })
}

pub fn rally(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let shaken = view.active().filter(|friend| friend.morale.level() <= 1);
    shaken.map(|friend| Action::Rally(friend.id)).find(|&rally| view.allows(unit.id, rally))
}

pub fn rest(_: &Situation, unit: &Unit) -> Option<Action> {
    (unit.morale.level() <= 3 && unit.notices.is_empty()).then_some(Action::Rest)
}
