//! Gear: which pieces are to be had, and who can use each best.

use super::{TOUR, Tour};
use crate::{
    dice::Dice,
    mission::{Immunity, ItemKind, Moment, PerkEffect, Skill, Unit},
};

impl Tour {
    /// The same pieces are for sale all through a front, so that they can be saved for.
    pub(super) fn gear_for_sale(&self) -> Vec<ItemKind> {
        let foe = self.foe_of(self.mission().max(2));
        let mut gear = self.gear_not_owned(&mut Dice::new(self.terms.seed, &format!("gear {foe}")));
        gear.truncate(TOUR.gear_stocked);
        gear
    }

    /// Returns the pieces that an offer could bring, in random order.
    pub(super) fn gear_to_be_won(&self) -> Vec<ItemKind> {
        let mut gear = self.gear_not_owned(&mut self.dice("gear to be won"));
        gear.retain(|kind| !self.stock.contains(kind));
        gear
    }

    /// All that the tour owns is in the store at the moment when this is asked.
    fn gear_not_owned(&self, dice: &mut Dice) -> Vec<ItemKind> {
        let mut gear: Vec<ItemKind> = TOUR.gear_prices.iter().map(|&(kind, _)| kind).collect();
        dice.shuffle(&mut gear);
        gear.retain(|kind| !self.store.contains(kind));
        gear
    }
}

/// Rates how much a trooper would make of a piece of gear. It is `None` if the piece would do nothing.
pub fn suitability(gear: ItemKind, unit: &Unit) -> Option<i32> {
    let effect = *gear.spec().effects.iter().find(|&&effect| !unit.has(effect))?;
    match effect {
        PerkEffect::Silenced
        | PerkEffect::Pierces
        | PerkEffect::Ignores(_)
        | PerkEffect::When(Moment::Hit | Moment::Miss | Moment::PutOut, _) => firepower(unit),
        PerkEffect::Cloaked | PerkEffect::Senses(_) => Some(unit.skill(Skill::Stealth)),
        PerkEffect::Strides | PerkEffect::Shrugs(Immunity::Burden) => Some(-unit.speed()),
        // Those who stay behind the others are the likeliest to have them all near.
        PerkEffect::Leads => (!unit.leads()).then(|| unit.skill(Skill::Medicine)),
        // The rest keep their carrier alive, which matters most to one who has little armour.
        _ => Some(i32::from(unit.rank) - unit.absorb()),
    }
}

fn firepower(unit: &Unit) -> Option<i32> {
    let guns = unit
        .kit
        .held()
        .filter(|item| item.kind.is_loud_gun())
        .filter_map(|item| item.kind.weapon());
    guns.map(|gun| gun.damage.high + 2 * unit.skill(gun.skill)).max()
}
