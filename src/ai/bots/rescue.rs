//! Bringing home those who cannot walk.

use super::{objective, plan::SquadPlan};
use crate::{
    ai::situation::{Situation, ap_in},
    mission::{Action, Ap, ItemKind, Life, Place, Role, Unit},
};

/// Shoulders a hostage who cannot walk, or on the way out a friend that nobody can wake.
pub fn carry_wounded(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let has_a_medic = view.active().any(|friend| friend.kit.has(ItemKind::MEDIKIT));
    let brings_troopers =
        !has_a_medic && objective::is_homeward(view) && !situation.is_in_contact();
    let wanted = view.units().filter(|friend| friend.role == Role::Hostage || brings_troopers);
    situation.first_allowed(unit, wanted.map(|friend| Action::Carry(friend.id)))
}

/// Goes back a little way for a fallen friend before leaving, if the mission is part of a tour.
pub fn fetch_the_fallen(situation: &Situation<SquadPlan>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let is_free =
        unit.role == Role::Trooper && unit.passenger.is_none() && !objective::is_precious(unit);
    if !is_free || !view.brief.rules.everyone_out || !objective::is_homeward(view) {
        return None;
    }
    let fallen = view
        .units()
        .filter(|friend| friend.life == Life::Unconscious && friend.place == Place::OnSite)
        .min_by_key(|friend| friend.pos.distance(unit.pos))?;
    if unit.pos.distance(fallen.pos) <= 1 {
        let heal = Action::Heal(fallen.id);
        return Some(if view.allows(unit.id, heal) { heal } else { Action::Carry(fallen.id) });
    }
    situation.best_move(unit, Ap(1), |pos, left| {
        pos.is_next_to(fallen.pos).then(|| situation.exposure(unit, pos) - ap_in(left))
    })
}
