//! Keeping the right thing in hand, and using gadgets.

use crate::{
    ai::situation::{Situation, Strategy},
    mission::{
        Action, Ap, Blast, Floorplan, Inventory, Item, ItemKind, Role, Slot, TUNING, Terrain, Unit,
        View,
    },
};

/// How many squares a unit goes out of its way for something on the floor.
const SCAVENGING_RANGE: i32 = 3;
/// A unit scavenges only while it has more AP than this.
const SCAVENGING_RESERVE: Ap = Ap(2);

/// Reloads, or gets a weapon that works into hand.
pub fn rearm(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let wants_reloading = |item: Item| {
        item.can_be_reloaded() && (item.shells() == Some(0) || !situation.is_in_contact())
    };
    if unit.kit.held().any(wants_reloading) {
        return Some(Action::Reload);
    }
    let carried = unit.kit.kinds();
    if let Some(&gun) = carried.iter().find(|&&kind| is_firearm(kind)) {
        return (!unit.kit.has_a_gun_ready()).then_some(Action::Ready(gun));
    }
    if let Some(&blade) = carried.iter().find(|kind| kind.is_blade()) {
        return Some(Action::Ready(blade));
    }
    let (gun, at) = situation.view.loot(unit).into_iter().find(|&(kind, _)| is_firearm(kind))?;
    Some(Action::Equip(gun, at))
}

/// A dart gun does not count, since it is of little use in a fight.
fn is_firearm(kind: ItemKind) -> bool {
    kind.is_gun() && !kind.is_dart_gun()
}

/// Fetches something useful that is lying close by, when there is a lull.
pub fn scavenge(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    let has_time = !situation.is_in_contact() && unit.budget.ap > SCAVENGING_RESERVE;
    if !has_time || unit.role != Role::Trooper {
        return None;
    }
    let is_wanted = |kind| has_room_for(unit, kind) && has_use_for(view, unit, kind);
    if let Some((kind, at)) = view.loot(unit).into_iter().find(|&(kind, _)| is_wanted(kind)) {
        let is_equipped = kind.spec().armour.is_some() || kind.is_gun();
        return Some(if is_equipped { Action::Equip(kind, at) } else { Action::Take(kind, at) });
    }
    let piles: Vec<_> = view
        .known
        .items
        .iter()
        .filter(|(pos, _)| pos.distance(unit.pos) <= SCAVENGING_RANGE)
        .filter(|(_, pile)| pile.iter().any(|item| is_wanted(item.kind)))
        .map(|(&pos, _)| pos)
        .collect();
    if piles.is_empty() || unit.round.acted {
        return None;
    }
    let reach = view.reach(unit);
    piles
        .into_iter()
        .find(|&pos| reach.left(pos).is_some_and(|left| left.ap > SCAVENGING_RESERVE))
        .map(|pos| unit.heading_for(pos))
}

fn has_room_for(unit: &Unit, kind: ItemKind) -> bool {
    let is_light_enough = unit.kit.weight() + kind.spec().weight <= unit.capacity();
    let leaves_a_slot_free = unit.kit.packed().len() + 1 < Inventory::PACK_SLOTS;
    let can_pick_up = kind.spec().armour.is_some() || unit.kit.free_hand().is_some();
    is_light_enough && leaves_a_slot_free && can_pick_up
}

fn has_use_for(view: &View, unit: &Unit, kind: ItemKind) -> bool {
    if kind == ItemKind::MEDIKIT {
        !view.active().any(|friend| friend.kit.has(kind))
    } else if kind.is_gear() || kind.thrown().is_some_and(Blast::is_harmful) {
        true
    } else if kind.is_gun() {
        let has_a_gun = unit.kit.all().any(|item| item.kind.is_gun());
        is_firearm(kind) && !kind.is_two_handed() && !has_a_gun
    } else if let Some(armour) = &kind.spec().armour {
        !armour.bulky && Slot::worn_on(kind).is_some_and(|slot| unit.kit.slot(slot).is_none())
    } else {
        false
    }
}

/// Buys the AP for a reaction, if a unit is one short and can afford the harm.
pub fn take_stimulant(_: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let can_afford =
        unit.health.now() > 4 * TUNING.gadgets.stimulant_damage && unit.sanity.level() > 70;
    (can_afford && unit.sees_an_opponent() && unit.budget.ap == Ap(1)).then_some(Action::Inject)
}

/// Looks through cameras or walls when nobody is in sight.
pub fn use_sensors(situation: &Situation<impl Strategy>, unit: &Unit) -> Option<Action> {
    let view = situation.view;
    // A unit looks only every other turn, so that looking never takes the place of moving.
    let has_time = view.clock.turn.is_multiple_of(2) && !unit.round.acted && unit.budget.ap > Ap(3);
    if !has_time || !situation.opponents().is_empty() {
        return None;
    }
    match unit.pos.neighbours().find(|&pos| view.terrain(pos) == Terrain::TERMINAL) {
        Some(terminal) if view.allows(unit.id, Action::Hack(terminal)) => {
            Some(Action::Hack(terminal))
        }
        _ => Some(Action::Scan),
    }
}
