//! What can be ordered between missions.

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::{
    MOST_READY, SquadMember, Tour, TourRefusal, TourStage, Trooper, TrooperId, TrooperState,
    squad_member::take_one,
};
use crate::{
    dice::Dice,
    mission::{ItemKind, Label, Perk},
    plain::{is_same_name, printable},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Order {
    Promote(TrooperId, Perk),
    /// Chooses the offer with this index.
    Choose(usize),
    /// Starts the mission, or the next stage of a stronghold.
    Launch,
    /// Gives a stronghold up between two of its stages.
    Withdraw,
    Buy(ItemKind),
    Hire,
    /// One trooper joins the squad in place of another, who stays at the base.
    Swap {
        joins: TrooperId,
        stays: TrooperId,
    },
    /// Gives a member of the squad an item from the store.
    Give(TrooperId, ItemKind),
    Return(TrooperId, ItemKind),
    Rename(TrooperId, String),
}

impl Tour {
    /// Returns whoever is next to choose a perk.
    pub fn awaiting_promotion(&self) -> Option<TrooperId> {
        if self.ending().is_some() || self.expedition.is_some() {
            return None;
        }
        self.ready().find(|(_, trooper)| trooper.is_owed_a_perk()).map(|(id, _)| id)
    }

    pub fn perks_on_offer(&self, id: TrooperId) -> Vec<Perk> {
        let trooper = self.trooper(id);
        let dice = &mut Dice::new(self.terms.seed, &format!("perks {id} {}", trooper.perks.len()));
        if trooper.is_owed_a_perk() { trooper.perks_on_offer(dice) } else { Vec::new() }
    }

    /// Returns every order that would be accepted, apart from renaming. Those that lead to the next
    /// mission come first, so always taking the first gets there.
    pub fn legal(&self) -> Vec<Order> {
        let mut orders = Vec::new();
        for (id, _) in self.ready() {
            orders.extend(self.perks_on_offer(id).into_iter().map(|perk| Order::Promote(id, perk)));
        }
        orders.push(Order::Launch);
        orders.push(Order::Withdraw);
        orders.extend((0..self.offers.len()).map(Order::Choose));
        orders.extend(self.stock.iter().map(|&kind| Order::Buy(kind)));
        orders.push(Order::Hire);
        for SquadMember { trooper, extras } in &self.squad {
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
        if self.stage == TourStage::BetweenStages {
            return require(
                matches!(order, Order::Launch | Order::Withdraw),
                TourRefusal::BetweenStages,
            );
        }
        let name = |id| self.trooper(id).name.clone();
        let member = |id| self.squad_member(id).ok_or_else(|| TourRefusal::NotGoing(name(id)));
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
            Order::Withdraw => Err(TourRefusal::AtBase),
            Order::Buy(kind) => {
                require(self.stock.contains(&kind), TourRefusal::NotStocked(kind))?;
                affords(self.price(kind))
            }
            Order::Hire => {
                require(self.recruit.is_some(), TourRefusal::NoRecruit)?;
                let places_taken = self.ready().count() + self.captives().count();
                require(places_taken < MOST_READY, TourRefusal::RosterFull)?;
                affords(self.recruit_price())
            }
            Order::Swap { joins, stays } => {
                member(stays)?;
                require(
                    self.trooper(joins).state == TrooperState::Ready && member(joins).is_err(),
                    TourRefusal::NotWaiting(name(joins)),
                )
            }
            Order::Give(id, kind) => {
                let extras = member(id)?.extras_with(kind);
                require(self.store.contains(&kind), TourRefusal::NotStored(kind))?;
                self.outfit(self.trooper(id), &extras).map(drop)
            }
            Order::Return(id, kind) => {
                let mut extras = member(id)?.extras.clone();
                require(take_one(&mut extras, kind), TourRefusal::NotDrawn(kind))?;
                // The class kit that the item replaced comes back, and may weigh more.
                self.outfit(self.trooper(id), &extras).map(drop)
            }
            Order::Rename(id, ref name) => self.check_name(id, name),
        }
    }

    fn check_name(&self, id: TrooperId, name: &str) -> Result<(), TourRefusal> {
        let is_short = name.width() <= Trooper::LONGEST_NAME;
        // A character of no width must be an accent or the like, and not one that hides.
        let is_visible =
            |letter: char| letter.width() != Some(0) || unicode_ident::is_xid_continue(letter);
        let is_plain = printable(name, 2 * Trooper::LONGEST_NAME) == name
            && name.chars().all(is_visible)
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
            Order::Promote(id, perk) => {
                let mut declined = self.perks_on_offer(id);
                declined.retain(|&other| other != perk);
                let trooper = self.trooper_mut(id);
                trooper.perks.push(perk);
                trooper.declined = declined;
            }
            Order::Withdraw => self.withdraw(),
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
                let replaced = std::mem::replace(self.member_mut(stays), SquadMember::new(joins));
                for kind in replaced.extras {
                    self.hand_out(kind);
                }
            }
            Order::Give(id, kind) => {
                take_one(&mut self.store, kind);
                self.member_mut(id).extras.push(kind);
            }
            Order::Return(id, kind) => {
                take_one(&mut self.member_mut(id).extras, kind);
                self.store.push(kind);
                self.store.sort();
            }
            Order::Rename(id, ref name) => self.trooper_mut(id).name = name.clone(),
        }
        Ok(())
    }

    fn member_mut(&mut self, id: TrooperId) -> &mut SquadMember {
        let member = self.squad.iter_mut().find(|member| member.trooper == id);
        member.expect("the order was checked, so the trooper is in the squad")
    }
}

fn require(condition: bool, otherwise: TourRefusal) -> Result<(), TourRefusal> {
    if condition { Ok(()) } else { Err(otherwise) }
}
