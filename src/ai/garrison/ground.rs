//! Using the site, and keeping out of its dangers.

use super::{
    only_if,
    situation::{AN_AP_IN_HAND, Situation},
};
use crate::mission::*;

/// Gets out of fire, a vent, or where something is about to land.
pub fn dodge(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(
        view.is_perilous(unit.pos) && !unit.condition.poised
            || view.terrain(unit.pos).is_crawlway(),
    )?;
    situation.best_move(unit, Ap(0), |pos, left| {
        Some(situation.exposure(unit, pos) - AN_AP_IN_HAND * i32::from(left.ap.0))
    })
}

pub fn force_door(situation: &Situation, unit: &Unit) -> Option<Action> {
    only_if(unit.notices.is_empty())?;
    unit.pos
        .sides()
        .find(|&pos| situation.view.terrain(pos) == Terrain::WEDGED_DOOR)
        .map(Action::Work)
}

/// Whoever is passing a switch in the dark, and cannot see in it.
pub fn turn_lights_on(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(
        view.air(unit.pos) == Air::Dark
            && view.brief.foe != Foe::Choir
            && !unit.gaze().senses.night,
    )?;
    unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::SWITCH).map(Action::Work)
}

pub fn sound_panel(situation: &Situation, unit: &Unit) -> Option<Action> {
    unit.pos
        .neighbours()
        .find(|&pos| situation.view.terrain(pos) == Terrain::PANEL)
        .map(Action::Work)
}

/// A canister with an opponent beside it, and no friend.
pub fn shoot_canister(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let beside = situation.opponents().iter().flat_map(|opponent| opponent.figure.pos.neighbours());
    let mut canisters = beside.filter(|&pos| view.terrain(pos).spec().explodes.is_some());
    let is_safe = |pos| view.active().all(|friend| friend.pos.distance(pos) > 2);
    canisters
        .find(|&pos| is_safe(pos) && view.allows(unit.id, Action::Shoot(pos)))
        .map(Action::Shoot)
}
