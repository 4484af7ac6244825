//! Looking after friends, and oneself.

use crate::{
    ai::situation::{Situation, Strategy},
    mission::{Action, Ap, ItemKind, Life, Place, Role, Unit, View},
};

/// The least missing health that is worth the use of a medikit.
const WORTH_TREATING: i32 = 3;
/// In a lull, a medic walks over to a friend who has no more than this percentage of its health.
const WORTH_A_WALK: i32 = 60;
/// A unit rests when its morale is no higher than this.
const WEARY: i32 = 3;

/// Whether a unit has panicked, or is about to.
pub fn is_shaken(unit: &Unit) -> bool {
    unit.morale.level() <= 1
}

pub fn is_badly_hurt(unit: &Unit) -> bool {
    unit.health.at_most(35)
}

/// Shakes off a stun.
pub fn recover(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    unit.is_stunned().then_some(Action::Recover)
}

/// Wakes the fallen, and patches up the hurt when there is a lull.
pub fn tend_wounded(situation: &Situation<impl Strategy>, medic: &Unit) -> Option<Action> {
    let view = situation.view;
    if !medic.kit.has(ItemKind::MEDIKIT) || medic.budget.ap == Ap(0) {
        return None;
    }
    let mut patients: Vec<_> = view.units().filter(|unit| needs_care(view, medic, unit)).collect();
    patients.sort_by_key(|patient| (patient.is_active(), patient.health.now()));
    let treatments = patients.iter().map(|patient| Action::Heal(patient.id));
    if let Some(treatment) = situation.first_allowed(medic, treatments) {
        return Some(treatment);
    }
    let is_worth_a_walk = |patient: &Unit| {
        !patient.is_active() || (!situation.is_in_contact() && patient.health.at_most(WORTH_A_WALK))
    };
    let patient =
        patients.iter().find(|patient| patient.id != medic.id && is_worth_a_walk(patient))?;
    situation.best_move(medic, Ap(1), |pos, _| {
        pos.is_next_to(patient.pos).then(|| situation.exposure(medic, pos))
    })
}

fn needs_care(view: &View, medic: &Unit, patient: &Unit) -> bool {
    if patient.place != Place::OnSite || patient.round.treated {
        return false;
    }
    match patient.life {
        Life::Conscious => patient.health.missing() >= WORTH_TREATING,
        Life::Unconscious => {
            let has_room = view.friend_at(patient.pos).is_none_or(|friend| friend.id == medic.id);
            has_room && patient.role != Role::Target
        }
        Life::Dead => false,
    }
}

pub fn rally(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let shaken = situation.view.active().filter(|friend| is_shaken(friend));
    situation.first_allowed(unit, shaken.map(|friend| Action::Rally(friend.id)))
}

pub fn rest(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    (unit.morale.level() <= WEARY && !unit.sees_an_opponent()).then_some(Action::Rest)
}
