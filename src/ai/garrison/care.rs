//! Looking after friends, and oneself.

use super::{only_if, situation::Situation};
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
            pos.is_next_to(patient.pos).then(|| situation.exposure(unit, pos))
        })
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
