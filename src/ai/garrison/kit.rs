//! Keeping the right thing in hand, and using gadgets.

use super::{only_if, situation::Situation};
use crate::mission::*;

/// Reloads, or gets a weapon that works into hand.
pub fn rearm(situation: &Situation, unit: &Unit) -> Option<Action> {
    let kit = &unit.kit;
    let is_low = |item: Item| item.shells() == Some(0) || !situation.in_contact();
    let empty = kit.held().any(|item| item.can_be_reloaded() && is_low(item));
    let is_loud_gun = |kind: &ItemKind| kind.is_gun() && !kind.is_dart_gun();
    match kit.kinds().into_iter().find(is_loud_gun) {
        _ if empty => Some(Action::Reload),
        Some(gun) if !kit.has_a_gun_ready() => Some(Action::Ready(gun)),
        None => match kit.kinds().into_iter().find(|kind| kind.is_blade()) {
            Some(blade) => Some(Action::Ready(blade)),
            None => {
                let mut loot = situation.view.loot(unit).into_iter();
                loot.find(|(kind, _)| is_loud_gun(kind)).map(|(gun, at)| Action::Equip(gun, at))
            }
        },
        Some(_) => None,
    }
}

/// Buys the AP for a reaction, in a fight that has used them all.
pub fn take_stimulant(_: &Situation, unit: &Unit) -> Option<Action> {
    let safe = unit.health.now() > 4 * TUNING.gadgets.stimulant_damage && unit.sanity.level() > 70;
    (safe && !unit.notices.is_empty() && unit.budget.ap == Ap(1)).then_some(Action::Inject)
}

/// Looks through cameras or walls when nobody is in sight.
pub fn use_sensors(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(situation.opponents().is_empty() && !unit.round.acted && unit.budget.ap > Ap(3))?;
    // Every other turn, so that looking never takes the place of moving.
    only_if(view.clock.turn.is_multiple_of(2))?;
    let terminal = unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::TERMINAL);
    let hack = terminal.map(Action::Hack).filter(|&hack| view.allows(unit.id, hack));
    hack.or(Some(Action::Scan))
}
