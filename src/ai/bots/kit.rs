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

/// In a lull, fetches something useful that is lying close by.
pub fn scavenge(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(!situation.in_contact() && unit.role == Role::Trooper && unit.budget.ap > Ap(2))?;
    let fits = |kind: ItemKind| unit.kit.weight() + kind.spec().weight <= unit.capacity();
    let wanted = |kind: ItemKind| match kind {
        _ if !fits(kind) || unit.kit.packed().len() + 1 >= Inventory::PACK_SLOTS => false,
        _ if kind.spec().armour.is_none() && unit.kit.free_hand().is_none() => false,
        ItemKind::Grenade | ItemKind::StunGrenade => true,
        ItemKind::Medikit => view.active().all(|it| !it.kit.has(kind)),
        ItemKind::Pistol | ItemKind::Shotgun => unit.kit.all().all(|it| !it.kind.is_gun()),
        ItemKind::Helmet => unit.kit.slot(Slot::Head).is_none(),
        ItemKind::LightArmour | ItemKind::MediumArmour => unit.kit.slot(Slot::Body).is_none(),
        _ => false,
    };
    if let Some((kind, at)) = view.loot(unit).into_iter().find(|&(kind, _)| wanted(kind)) {
        let worn_or_wielded = kind.spec().armour.is_some() || kind.is_gun();
        return Some(if worn_or_wielded {
            Action::Equip(kind, at)
        } else {
            Action::Take(kind, at)
        });
    }
    let piles = view.known.items.iter().filter(|(pos, _)| pos.distance(unit.pos) <= 3);
    let mut piles = piles.filter(|(_, pile)| pile.iter().any(|item| wanted(item.kind))).peekable();
    piles.peek().filter(|_| !unit.round.acted)?;
    let reach = view.reach(unit);
    let (&pos, _) = piles.find(|(pos, _)| reach.left(**pos).is_some_and(|left| left.ap > Ap(2)))?;
    Some(unit.heading_for(pos))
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
