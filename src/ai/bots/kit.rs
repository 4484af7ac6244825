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

/// In a lull, fetches something useful that is lying close by.
pub fn scavenge(situation: &Situation, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    only_if(!situation.in_contact() && unit.role == Role::Trooper && unit.budget.ap > Ap(2))?;
    let fits = |kind: ItemKind| unit.kit.weight() + kind.spec().weight <= unit.capacity();
    let wanted = |kind: ItemKind| match kind {
        _ if !fits(kind) || unit.kit.packed().len() + 1 >= Inventory::PACK_SLOTS => false,
        _ if kind.spec().armour.is_none() && unit.kit.free_hand().is_none() => false,
        ItemKind::MEDIKIT => view.active().all(|it| !it.kit.has(kind)),
        _ if kind.thrown().is_some_and(Blast::is_harmful) => true,
        _ if kind.is_gun() => {
            !kind.is_two_handed()
                && !kind.is_dart_gun()
                && unit.kit.all().all(|it| !it.kind.is_gun())
        }
        _ if kind.spec().armour.as_ref().is_some_and(|armour| !armour.bulky) => {
            Slot::worn_on(kind).is_some_and(|slot| unit.kit.slot(slot).is_none())
        }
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
    only_if(situation.opponents().is_empty() && !unit.round.acted && unit.budget.ap > Ap(3))?;
    // Every other turn, so that looking never takes the place of moving.
    only_if(view.clock.turn.is_multiple_of(2))?;
    let terminal = unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::TERMINAL);
    let hack = terminal.map(Action::Hack).filter(|&hack| view.allows(unit.id, hack));
    hack.or(Some(Action::Scan))
}
