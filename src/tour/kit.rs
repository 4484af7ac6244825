//! Who goes, what they take from the store, and what the quartermaster has.

use std::cmp::Reverse;

use super::{Berth, SQUAD, Supply, TOUR, Tour, TourRefusal, Trooper, TrooperId};
use crate::mission::{Class, Inventory, ItemKind, Slot, Unit};

impl Tour {
    pub fn berth_of(&self, id: TrooperId) -> Option<&Berth> {
        self.squad.iter().find(|berth| berth.trooper == id)
    }

    /// A trooper as it would set out now.
    pub fn kitted_out(&self, id: TrooperId) -> Unit {
        let (trooper, extras) =
            (self.trooper(id), self.berth_of(id).map_or(&[][..], |it| &it.extras));
        self.outfit(trooper, extras).unwrap_or_else(|_| trooper.unit(Inventory::default()))
    }

    /// Its class's kit, less whatever the extras take the place of.
    pub fn outfit(&self, trooper: &Trooper, extras: &[ItemKind]) -> Result<Unit, TourRefusal> {
        let is_banned = |kind: &ItemKind| {
            let absorbs = kind.spec().armour.as_ref().is_some_and(|armour| armour.absorb > 0);
            absorbs && self.terms.effects().any(|it| it.no_armour)
        };
        if extras.iter().any(is_banned) {
            return Err(TourRefusal::NoArmour);
        }
        let mut kinds = trooper.issue.clone();
        kinds.retain(|kind| !is_banned(kind) && !extras.iter().any(|&it| displaces(it, *kind)));
        kinds.extend(extras);
        // Hands are filled in this order.
        kinds.sort_by_key(|&kind| match kind.weapon() {
            Some(_) if is_main_gun(kind) => (0, !extras.contains(&kind) && !kind.is_two_handed()),
            _ if kind == ItemKind::AMPLIFIER => (1, false),
            _ if kind.is_dart_gun() || kind.spec().shield => (2, false),
            weapon => (3, weapon.is_none()),
        });
        let mut unit = trooper.unit(Inventory::issue(kinds).map_err(|_| TourRefusal::TooMuch)?);
        if extras.len() > Berth::MOST_EXTRAS || unit.is_overloaded() && !extras.is_empty() {
            return Err(TourRefusal::TooMuch);
        }
        for kind in self.terms.effects().filter_map(|it| it.issued) {
            if unit.kit.weight() + kind.spec().weight <= unit.capacity() {
                _ = unit.kit.pack(kind.into());
            }
        }
        Ok(unit)
    }

    /// The fittest four, the most senior first, each with what would help from the store.
    pub(super) fn propose_squad(&mut self) {
        let mut ready = Vec::from_iter(self.ready());
        ready.sort_by_key(|(_, it)| (it.health().missing() / 4, Reverse(it.rank())));
        let mut chosen = Vec::from_iter(ready.into_iter().take(SQUAD).map(|(id, _)| id));
        chosen.sort();
        self.squad =
            chosen.into_iter().map(|trooper| Berth { trooper, extras: Vec::new() }).collect();
        let mut store = std::mem::take(&mut self.store);
        store.sort_by_key(|&kind| Reverse(self.price(kind)));
        store.into_iter().for_each(|kind| self.hand_out(kind));
    }

    /// To whoever it would help and has least, or else into the store.
    pub(super) fn hand_out(&mut self, kind: ItemKind) {
        match self.taker_of(kind) {
            Some(index) => self.squad[index].extras.push(kind),
            None => self.store.insert(self.store.partition_point(|&it| it <= kind), kind),
        }
    }

    /// The index of the berth that would be handed it.
    pub fn taker_of(&self, kind: ItemKind) -> Option<usize> {
        let wants_it = |(_, berth): &(usize, &Berth)| {
            let extras = [&berth.extras[..], &[kind]].concat();
            let fits = || self.outfit(self.trooper(berth.trooper), &extras).is_ok();
            berth.extras.len() < Berth::MOST_EXTRAS
                && helps(kind, &self.kitted_out(berth.trooper))
                && fits()
        };
        let takers = self.squad.iter().enumerate().filter(wants_it);
        takers.min_by_key(|(_, berth)| berth.extras.len()).map(|(index, _)| index)
    }

    pub fn stock(&self) -> &[ItemKind] {
        &self.stock
    }

    pub fn recruit(&self) -> Option<&Trooper> {
        self.recruit.as_ref()
    }

    /// Nothing, for what is never sold.
    pub fn price(&self, kind: ItemKind) -> Supply {
        let listed = TOUR.prices.iter().find(|&&(it, _)| it == kind);
        listed.map_or(Supply(0), |(_, price)| price.scaled(self.terms.total(|it| it.prices)))
    }

    pub fn recruit_price(&self) -> Supply {
        TOUR.recruit_price.scaled(self.terms.total(|it| it.prices))
    }

    pub(super) fn restock(&mut self) {
        let dice = &mut self.dice("quartermaster");
        let bans_armour = self.terms.effects().any(|it| it.no_armour);
        self.stock = TOUR.prices.iter().map(|&(kind, _)| kind).collect();
        self.stock.retain(|kind| {
            !bans_armour || kind.spec().armour.as_ref().is_none_or(|it| it.absorb == 0)
        });
        dice.shuffle(&mut self.stock);
        self.stock.truncate(TOUR.stocked);
        let mut ranks = Vec::from_iter(self.ready().map(|(_, trooper)| trooper.rank()));
        ranks.sort_unstable();
        let rank = ranks.get(ranks.len() / 2).map_or(1, |middle| (middle - 1).max(1));
        let class = dice.pick(&Class::fighting()).copied();
        let class = class.filter(|_| !self.terms.effects().any(|it| it.no_hiring));
        self.recruit = class.map(|class| Trooper::roll(class, rank, &self.roster, dice));
    }
}

fn is_main_gun(kind: ItemKind) -> bool {
    kind.is_gun() && !kind.is_dart_gun()
}

fn displaces(extra: ItemKind, issued: ItemKind) -> bool {
    let same_slot = Slot::worn_on(extra).is_some_and(|slot| Slot::worn_on(issued) == Some(slot));
    same_slot || is_main_gun(extra) && issued.is_two_handed()
}

/// Whether a trooper is plainly better off with it. What is a matter of taste is left to the player.
fn helps(kind: ItemKind, unit: &Unit) -> bool {
    let spec = kind.spec();
    let is_unarmoured = Slot::worn_on(kind).is_some_and(|slot| unit.kit.slot(slot).is_none());
    match (&spec.armour, kind.weapon()) {
        _ if unit.kit.has(kind) => false,
        (Some(armour), _) => {
            is_unarmoured && !armour.bulky && (armour.speed == 0 || unit.speed() > 4)
        }
        (_, Some(weapon)) => {
            let has_one = unit
                .kit
                .all()
                .any(|it| it.kind.is_gun() && !kind.is_dart_gun() || it.kind.is_two_handed());
            kind.is_gun()
                && !weapon.two_handed
                && !has_one
                && unit.skill(weapon.skill) >= weapon.needs
        }
        _ => {
            spec.blast.is_some()
                || [ItemKind::MEDIKIT, ItemKind::STIMULANT, ItemKind::KEYCARD].contains(&kind)
        }
    }
}
