//! Who goes, what they take from the store, and what the quartermaster has.

use std::cmp::Reverse;

use super::{SQUAD, SquadMember, Supply, TOUR, Tour, TourRefusal, Trooper, TrooperId, gear};
use crate::mission::{Class, Inventory, ItemKind, Slot, Unit};

/// In proposing a squad, wounds count in steps of this much health, so that a scratch does not keep
/// a veteran at home.
const HEALTH_THAT_COUNTS: i32 = 4;
/// Armour that slows its wearer is not handed to a trooper who is already this slow.
const SLOW_SPEED: i32 = 4;

impl Tour {
    /// Returns a trooper's place in the squad, if it is going.
    pub fn squad_member(&self, id: TrooperId) -> Option<&SquadMember> {
        self.squad.iter().find(|member| member.trooper == id)
    }

    /// Returns a trooper as it would set out now.
    pub fn kitted_out(&self, id: TrooperId) -> Unit {
        let trooper = self.trooper(id);
        let extras = self.squad_member(id).map_or(&[][..], |member| &member.extras);
        self.outfit(trooper, extras).unwrap_or_else(|_| trooper.unit(Inventory::default()))
    }

    /// Returns a trooper with these extras, and as much of its class kit as they do not replace.
    pub fn outfit(&self, trooper: &Trooper, extras: &[ItemKind]) -> Result<Unit, TourRefusal> {
        if extras.iter().any(|&extra| self.is_banned(extra)) {
            return Err(TourRefusal::NoArmour);
        }
        let mut kinds = trooper.class_kit.clone();
        kinds.retain(|&kind| {
            !self.is_banned(kind) && !extras.iter().any(|&extra| replaces(extra, kind))
        });
        kinds.extend(extras);
        kinds.sort_by_key(|&kind| claim_to_a_hand(kind, extras));
        let kit = Inventory::issue(kinds).map_err(|_| TourRefusal::TooMuch)?;
        let mut unit = trooper.unit(kit);
        let is_weighed_down = unit.is_overloaded() && !extras.is_empty();
        let gear = extras.iter().filter(|kind| kind.is_gear()).count();
        let is_too_many =
            gear > SquadMember::MOST_GEAR || extras.len() - gear > SquadMember::MOST_EXTRAS;
        if is_too_many || is_weighed_down {
            return Err(TourRefusal::TooMuch);
        }
        for kind in self.terms.effects().filter_map(|effects| effects.issued) {
            if unit.kit.weight() + kind.spec().weight <= unit.capacity() {
                // A trooper whose pack is full goes without.
                _ = unit.kit.pack(kind.into());
            }
        }
        Ok(unit)
    }

    fn is_banned(&self, kind: ItemKind) -> bool {
        let is_armour = kind.spec().armour.as_ref().is_some_and(|armour| armour.absorb > 0);
        is_armour && self.terms.effects().any(|effects| effects.no_armour)
    }

    /// Picks the fittest four, the most senior first, and hands out whatever in the store helps them.
    pub(super) fn propose_squad(&mut self) {
        let mut ready: Vec<_> = self.ready().collect();
        ready.sort_by_key(|(_, trooper)| {
            (trooper.health().missing() / HEALTH_THAT_COUNTS, Reverse(trooper.rank()))
        });
        let mut going: Vec<TrooperId> = ready.into_iter().take(SQUAD).map(|(id, _)| id).collect();
        going.sort();
        self.squad = going.into_iter().map(SquadMember::new).collect();

        let mut store = std::mem::take(&mut self.store);
        store.sort_by_key(|&kind| Reverse(self.price(kind)));
        for kind in store {
            self.hand_out(kind);
        }
    }

    /// Gives an item to a member of the squad whom it would help, or else puts it in the store.
    pub(super) fn hand_out(&mut self, kind: ItemKind) {
        match self.taker_of(kind) {
            Some(index) => self.squad[index].extras.push(kind),
            None => self.store.insert(self.store.partition_point(|&stored| stored <= kind), kind),
        }
    }

    /// Returns the index in the squad of whoever would be handed an item. Of those whom it would
    /// help, that is the one with the fewest extras, or for gear the one who can use it best.
    pub fn taker_of(&self, kind: ItemKind) -> Option<usize> {
        let can_carry = |&index: &usize| {
            let member = &self.squad[index];
            self.outfit(self.trooper(member.trooper), &member.extras_with(kind)).is_ok()
        };
        let unit_at = |index: usize| self.kitted_out(self.squad[index].trooper);
        let able = (0..self.squad.len()).filter(can_carry);
        if kind.is_gear() {
            let rated =
                able.filter_map(|index| Some((gear::suitability(kind, &unit_at(index))?, index)));
            rated.min_by_key(|&(suitability, _)| Reverse(suitability)).map(|(_, index)| index)
        } else {
            let helped = able.filter(|&index| helps(kind, &unit_at(index)));
            helped.min_by_key(|&index| self.squad[index].extras.len())
        }
    }

    pub fn stock(&self) -> &[ItemKind] {
        &self.stock
    }

    pub fn recruit(&self) -> Option<&Trooper> {
        self.recruit.as_ref()
    }

    /// The price of an item that is never sold is zero.
    pub fn price(&self, kind: ItemKind) -> Supply {
        let listed =
            TOUR.prices.iter().chain(&TOUR.gear_prices).find(|&&(listed, _)| listed == kind);
        listed.map_or(Supply(0), |&(_, price)| price)
    }

    pub fn recruit_price(&self) -> Supply {
        TOUR.recruit_price
    }

    /// Rolls the quartermaster's items and recruit afresh.
    pub(super) fn restock(&mut self) {
        let dice = &mut self.dice("quartermaster");
        let mut stock: Vec<ItemKind> = TOUR.prices.iter().map(|&(kind, _)| kind).collect();
        stock.retain(|&kind| !self.is_banned(kind));
        dice.shuffle(&mut stock);
        stock.truncate(TOUR.stocked);
        self.stock = [self.gear_for_sale(), stock].concat();

        self.recruit = None;
        if !self.terms.effects().any(|effects| effects.no_hiring)
            && let Some(&class) = dice.pick(&Class::fighting())
        {
            self.recruit = Some(Trooper::roll(class, self.recruit_rank(), &self.roster, dice));
        }
    }

    /// A recruit is one rank below the median of the roster.
    fn recruit_rank(&self) -> u8 {
        let mut ranks: Vec<u8> = self.ready().map(|(_, trooper)| trooper.rank()).collect();
        ranks.sort_unstable();
        ranks.get(ranks.len() / 2).map_or(1, |median| (median - 1).max(1))
    }
}

fn is_main_gun(kind: ItemKind) -> bool {
    kind.is_gun() && !kind.is_dart_gun()
}

/// Hands are filled with the items that have the lowest numbers.
fn claim_to_a_hand(kind: ItemKind, extras: &[ItemKind]) -> u8 {
    if is_main_gun(kind) && (extras.contains(&kind) || kind.is_two_handed()) {
        0
    } else if is_main_gun(kind) {
        1
    } else if kind == ItemKind::AMPLIFIER {
        2
    } else if kind.is_dart_gun() || kind.spec().shield {
        3
    } else if kind.weapon().is_some() {
        4
    } else {
        5
    }
}

fn replaces(extra: ItemKind, issued: ItemKind) -> bool {
    let same_slot = Slot::worn_on(extra).is_some_and(|slot| Slot::worn_on(issued) == Some(slot));
    same_slot || (is_main_gun(extra) && issued.is_two_handed())
}

/// Whether a trooper is plainly better off with an item. Matters of taste are left to the player.
fn helps(kind: ItemKind, unit: &Unit) -> bool {
    if unit.kit.has(kind) {
        false
    } else if let Some(armour) = &kind.spec().armour {
        let has_room = Slot::worn_on(kind).is_some_and(|slot| unit.kit.slot(slot).is_none());
        has_room && !armour.bulky && (armour.speed == 0 || unit.speed() > SLOW_SPEED)
    } else if let Some(weapon) = kind.weapon() {
        let has_gun = unit.kit.all().any(|item| item.kind.is_gun());
        let has_full_hands = unit.kit.all().any(|item| item.kind.is_two_handed());
        let is_wanted = kind.is_dart_gun() || (kind.is_gun() && !has_gun);
        is_wanted
            && !weapon.two_handed
            && !has_full_hands
            && unit.skill(weapon.skill) >= weapon.needs
    } else {
        kind.spec().blast.is_some()
            || [ItemKind::MEDIKIT, ItemKind::STIMULANT, ItemKind::KEYCARD].contains(&kind)
    }
}
