//! What can be ordered between missions.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{Berth, MOST_READY, Tour, TourRefusal, TourStage, Trooper, TrooperId, TrooperState};
use crate::{
    dice::Dice,
    mission::{ItemKind, Label, Perk},
    plain::{is_same_name, printable},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Promote(TrooperId, Perk),
    /// The offer with this index.
    Choose(usize),
    Launch,
    Buy(ItemKind),
    Hire,
    Swap {
        joins: TrooperId,
        stays: TrooperId,
    },
    /// From the store.
    Give(TrooperId, ItemKind),
    Return(TrooperId, ItemKind),
    Rename(TrooperId, String),
}

impl Tour {
    /// Whoever is next to choose a perk.
    pub fn awaiting_promotion(&self) -> Option<TrooperId> {
        let mut ready = self.ready().filter(|_| self.ending().is_none());
        ready.find(|(_, trooper)| trooper.is_owed_a_perk()).map(|(id, _)| id)
    }

    pub fn perks_on_offer(&self, id: TrooperId) -> Vec<Perk> {
        let trooper = self.trooper(id);
        let dice = &mut Dice::new(self.terms.seed, &format!("perks {id} {}", trooper.perks.len()));
        if trooper.is_owed_a_perk() { trooper.perks_on_offer(dice) } else { Vec::new() }
    }

    /// Every order that would be accepted, renaming apart, with those that lead on first.
    pub fn legal(&self) -> Vec<Order> {
        let perks =
            |(id, _)| self.perks_on_offer(id).into_iter().map(move |it| Order::Promote(id, it));
        let mut orders = Vec::from_iter(self.ready().flat_map(perks));
        orders.push(Order::Launch);
        orders.extend((0..self.offers.len()).map(Order::Choose));
        orders.extend(self.stock.iter().map(|&kind| Order::Buy(kind)).chain([Order::Hire]));
        for Berth { trooper, extras } in &self.squad {
            orders.extend(self.ready().map(|(joins, _)| Order::Swap { joins, stays: *trooper }));
            orders.extend(self.store.iter().map(|&kind| Order::Give(*trooper, kind)));
            orders.extend(extras.iter().map(|&kind| Order::Return(*trooper, kind)));
        }
        orders.dedup();
        orders.retain(|order| self.check(order).is_ok());
        orders
    }

    pub fn check(&self, order: &Order) -> Result<(), TourRefusal> {
        require(self.ending().is_none(), TourRefusal::Over)?;
        require(self.stage != TourStage::Deployed, TourRefusal::Deployed)?;
        let name = |id| self.trooper(id).name.clone();
        let berth = |id| self.berth_of(id).ok_or_else(|| TourRefusal::NotGoing(name(id)));
        let affords =
            |costs| require(costs <= self.supply, TourRefusal::TooDear { costs, has: self.supply });
        match *order {
            Order::Promote(id, perk) => {
                require(self.perks_on_offer(id).contains(&perk), TourRefusal::NoSuchPerk)
            }
            Order::Choose(index) => {
                require(index < self.offers.len(), TourRefusal::NoSuchOffer)?;
                require(self.chosen != Some(index), TourRefusal::NoChange)
            }
            Order::Launch => match self.awaiting_promotion() {
                Some(id) => Err(TourRefusal::Unpromoted(name(id))),
                None => require(self.chosen.is_some(), TourRefusal::Unchosen),
            },
            Order::Buy(kind) => {
                require(self.stock.contains(&kind), TourRefusal::NotStocked(kind))?;
                affords(self.price(kind))
            }
            Order::Hire => {
                require(self.recruit.is_some(), TourRefusal::NoRecruit)?;
                require(
                    self.ready().chain(self.captives()).count() < MOST_READY,
                    TourRefusal::RosterFull,
                )?;
                affords(self.recruit_price())
            }
            Order::Swap { joins, stays } => {
                berth(stays)?;
                require(
                    self.trooper(joins).state == TrooperState::Ready && berth(joins).is_err(),
                    TourRefusal::NotWaiting(name(joins)),
                )
            }
            Order::Give(id, kind) => {
                let extras = [&berth(id)?.extras[..], &[kind]].concat();
                require(self.store.contains(&kind), TourRefusal::NotStored(kind))?;
                self.outfit(self.trooper(id), &extras).map(drop)
            }
            Order::Return(id, kind) => {
                let mut extras = berth(id)?.extras.clone();
                require(take_one(&mut extras, kind), TourRefusal::NotDrawn(kind))?;
                // What it took the place of comes back, and may weigh more.
                self.outfit(self.trooper(id), &extras).map(drop)
            }
            Order::Rename(id, ref name) => self.check_name(id, name),
        }
    }

    fn check_name(&self, id: TrooperId, name: &str) -> Result<(), TourRefusal> {
        let is_short = name.width() <= Trooper::LONGEST_NAME;
        let shows =
            |letter: char| letter.width() != Some(0) || unicode_ident::is_xid_continue(letter);
        let is_plain = printable(name, 2 * Trooper::LONGEST_NAME) == name
            && name.chars().all(shows)
            && name.parse::<Label>().is_err();
        require(
            is_short && is_plain && name.starts_with(char::is_alphabetic),
            TourRefusal::BadName,
        )?;
        let others = self.roster().filter(|&(other, _)| other != id).map(|(_, trooper)| trooper);
        let is_taken = others.chain(&self.recruit).any(|other| is_same_name(&other.name, name));
        require(!is_taken, TourRefusal::NameTaken)
    }

    /// A refused order changes nothing. After a launch, [`Self::setup`] is the mission.
    pub fn execute(&mut self, order: &Order) -> Result<(), TourRefusal> {
        self.check(order)?;
        self.stage = TourStage::Preparing;
        match *order {
            Order::Promote(id, perk) => self.trooper_mut(id).perks.push(perk),
            Order::Choose(index) => self.chosen = Some(index),
            Order::Launch => self.deploy(),
            Order::Buy(kind) => {
                self.supply.0 -= self.price(kind).0;
                take_one(&mut self.stock, kind);
                self.hand_out(kind);
            }
            Order::Hire => {
                self.supply.0 -= self.recruit_price().0;
                self.roster.extend(self.recruit.take());
            }
            Order::Swap { joins, stays } => {
                let berth = self.squad.iter_mut().find(|berth| berth.trooper == stays);
                let left = berth
                    .map(|it| std::mem::replace(it, Berth { trooper: joins, extras: Vec::new() }));
                left.into_iter()
                    .flat_map(|berth| berth.extras)
                    .for_each(|kind| self.hand_out(kind));
            }
            Order::Give(id, kind) => {
                take_one(&mut self.store, kind);
                self.extras_of(id).for_each(|extras| extras.push(kind));
            }
            Order::Return(id, kind) => {
                self.extras_of(id).for_each(|extras| _ = take_one(extras, kind));
                self.store.push(kind);
                self.store.sort();
            }
            Order::Rename(id, ref name) => self.trooper_mut(id).name = name.clone(),
        }
        Ok(())
    }

    fn extras_of(&mut self, id: TrooperId) -> impl Iterator<Item = &mut Vec<ItemKind>> {
        self.squad
            .iter_mut()
            .filter(move |berth| berth.trooper == id)
            .map(|berth| &mut berth.extras)
    }
}

fn require(condition: bool, otherwise: TourRefusal) -> Result<(), TourRefusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}

/// Says whether there was one.
pub(super) fn take_one(kinds: &mut Vec<ItemKind>, kind: ItemKind) -> bool {
    kinds.iter().position(|&it| it == kind).map(|index| kinds.remove(index)).is_some()
}
