//! A generated squad: its classes, and the kit that it is issued for the job.

use super::{
    Disposition, Spec, Squad,
    tables::{PLACES, SITES},
};
use crate::{
    dice::Dice,
    mission::{Brief, Class, Foe, ItemKind, SiteKind, Unit},
};

pub fn classes(squad: Option<Squad>, dice: &mut Dice) -> [Class; 4] {
    let any = |from: &[Class], dice: &mut Dice| dice.pick(from).copied().unwrap_or(Class::SOLDIER);
    match squad {
        Some(Squad::Preset(disposition)) => disposition.classes(),
        Some(Squad::Chosen(classes)) => classes,
        Some(Squad::Random) => [(); 4].map(|()| any(&Class::fighting(), dice)),
        None => {
            let mut classes = Disposition::Balanced.classes();
            if dice.percent(SITES.specialist_chance) {
                classes[dice.between(1, 3) as usize] = any(&Class::specialists(), dice);
            }
            classes
        }
    }
}

/// Each trooper gets the item chosen for it, or failing that one that suits the place or the foe.
pub fn outfit(spec: &Spec, brief: &Brief, troopers: &mut [Unit]) {
    let of_the_site = (brief.site != SiteKind::Mockup).then(|| &PLACES.of(brief.site).kit);
    let of_the_foe = (brief.foe != Foe::Mutineers).then(|| &PLACES.foes[&brief.foe].kit);
    let mut stores: Vec<_> = of_the_site.into_iter().chain(of_the_foe).flatten().copied().collect();
    Dice::new(spec.seed, "stores").shuffle(&mut stores);
    for (trooper, chosen) in troopers.iter_mut().zip(spec.kit.0) {
        let issued =
            stores.iter().position(|&kind| suits(trooper, kind)).map(|index| stores.remove(index));
        let Some(extra) = chosen.or(issued) else { continue };
        let mut kinds: Vec<_> = trooper.kit.all().map(|item| item.kind).collect();
        kinds.retain(|kind| !(kind.is_two_handed() && extra.is_two_handed()));
        kinds.sort_by_key(|&kind| kind.weapon().is_none() && kind != ItemKind::AMPLIFIER);
        // Early enough to be readied, and never to be what is left behind for its weight.
        let is_main = extra.is_gun() && !extra.is_dart_gun() || kinds.is_empty();
        let after = 1 + usize::from(kinds.contains(&ItemKind::AMPLIFIER));
        kinds.insert(if is_main { 0 } else { after.min(kinds.len()) }, extra);
        trooper.issue(kinds);
    }
}

fn suits(trooper: &Unit, kind: ItemKind) -> bool {
    let has_a_rifle = trooper.kit.held().any(|item| item.kind.is_two_handed());
    let has_a_spare_hand = !trooper.kit.has(ItemKind::AMPLIFIER);
    match kind.weapon() {
        _ if !has_a_spare_hand => kind.weapon().is_none() && !kind.spec().shield,
        Some(weapon) => {
            weapon.two_handed == has_a_rifle && trooper.skill(weapon.skill) >= weapon.needs
        }
        None if kind.spec().shield => {
            trooper.kit.holds_a_gun() && !has_a_rifle && !trooper.kit.has(ItemKind::MEDIKIT)
        }
        None => true,
    }
}
