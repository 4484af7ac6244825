//! A generated squad: its classes, and the kit that it is issued for the job.

use super::{Spec, Squad, SquadPreset, briefing::Names, places::PLACES, tables::SITES};
use crate::{
    dice::Dice,
    grid::Pos,
    mission::{Brief, Class, ItemKind, Label, Role, Unit},
};

pub fn roll(
    spec: &Spec,
    brief: &Brief,
    squares: &[Pos],
    names: &mut Names,
    dice: &mut Dice,
) -> Vec<Unit> {
    let classes = choose_classes(spec.squad, dice);
    let mut troopers = Vec::new();
    for ((class, &pos), number) in classes.into_iter().zip(squares).zip(1..) {
        let rank = SITES.ranks.draw(dice);
        let trooper = Unit::recruit(Role::Trooper, class, rank, pos, dice);
        troopers.push(Unit { label: Label::Trooper(number), name: names.trooper(), ..trooper });
    }
    issue_extras(spec, brief, &mut troopers);
    troopers
}

fn choose_classes(squad: Option<Squad>, dice: &mut Dice) -> [Class; 4] {
    let pick = |from: &[Class], dice: &mut Dice| dice.pick(from).copied().unwrap_or(Class::SOLDIER);
    match squad {
        Some(Squad::Preset(preset)) => preset.classes(),
        Some(Squad::Chosen(classes)) => classes,
        Some(Squad::Random) => std::array::from_fn(|_| pick(&Class::fighting(), dice)),
        None => {
            let mut classes = SquadPreset::Balanced.classes();
            if dice.percent(SITES.specialist_chance) {
                // The first trooper is the Soldier, whom every squad keeps.
                let specialist = pick(&Class::specialists(), dice);
                classes[dice.between(1, 3) as usize] = specialist;
            }
            classes
        }
    }
}

/// Gives each trooper the item chosen for it, or failing that one that suits the site or the foe.
fn issue_extras(spec: &Spec, brief: &Brief, troopers: &mut [Unit]) {
    let mut stores = PLACES.site(brief.site).kit.clone();
    stores.extend(&PLACES.foe(brief.foe).kit);
    Dice::new(spec.seed, "stores").shuffle(&mut stores);
    for (trooper, chosen) in troopers.iter_mut().zip(spec.kit.0) {
        let suitable = stores.iter().position(|&kind| can_use(trooper, kind));
        let from_stores = suitable.map(|index| stores.remove(index));
        if let Some(extra) = chosen.or(from_stores) {
            add_to_kit(trooper, extra);
        }
    }
}

/// Kit is readied in order, and what is too heavy is left behind from the end. So the extra item
/// goes near the front: first if it is a main gun, and otherwise after the weapon and any amplifier.
fn add_to_kit(trooper: &mut Unit, extra: ItemKind) {
    let mut kinds: Vec<ItemKind> = trooper.kit.all().map(|item| item.kind).collect();
    if extra.is_two_handed() {
        kinds.retain(|kind| !kind.is_two_handed());
    }
    kinds.sort_by_key(|&kind| kind.weapon().is_none() && kind != ItemKind::AMPLIFIER);
    let index = if extra.is_gun() && !extra.is_dart_gun() {
        0
    } else if kinds.contains(&ItemKind::AMPLIFIER) {
        2
    } else {
        1
    };
    kinds.insert(index.min(kinds.len()), extra);
    trooper.issue(kinds);
}

fn can_use(trooper: &Unit, kind: ItemKind) -> bool {
    let has_rifle = trooper.kit.held().any(|item| item.kind.is_two_handed());
    let has_spare_hand = !trooper.kit.has(ItemKind::AMPLIFIER);
    if let Some(weapon) = kind.weapon() {
        has_spare_hand
            && weapon.two_handed == has_rifle
            && trooper.skill(weapon.skill) >= weapon.needs
    } else if kind.spec().shield {
        has_spare_hand
            && trooper.kit.holds_a_gun()
            && !has_rifle
            && !trooper.kit.has(ItemKind::MEDIKIT)
    } else {
        true
    }
}
