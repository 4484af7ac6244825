//! Keeping the right thing in hand, and using gadgets.

use super::{only_if, situation::Situation};
use crate::mission::*;

/// Reloads, or gets a weapon that works into hand.
pub fn rearm(situation: &Situation, unit: &Unit) -> Option<Action> {
    let kit = &unit.kit;
    let empty =
        kit.held().any(|it| it.shells() == Some(0) || (it.fired > 0 && !situation.in_contact()));
    let ready = kit
        .held()
        .any(|it| it.kind.is_gun() && (it.kind != ItemKind::Rifle || kit.free_hand().is_some()));
    let guns = kit.all().map(|it| it.kind).filter(|kind| kind.is_gun());
    match guns.min() {
        _ if empty => Some(Action::Reload),
        Some(gun) if !ready => Some(Action::Ready(gun)),
        None if kit.has(ItemKind::Blade) => Some(Action::Ready(ItemKind::Blade)),
        None => situation
            .view
            .loot(unit)
            .into_iter()
            .find(|it| it.0.is_gun())
            .map(|(gun, at)| Action::Equip(gun, at)),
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
    only_if(situation.foes().is_empty() && !unit.round.acted && unit.budget.ap > Ap(3))?;
    // Every other turn, so that looking never takes the place of moving.
    only_if(view.clock.turn.is_multiple_of(2))?;
    let terminal = unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::Terminal);
    let hack = terminal.map(Action::Hack).filter(|&hack| view.allows(unit.id, hack));
    hack.or(Some(Action::Scan))
}
