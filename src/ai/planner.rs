//! A stand-in for the player between a tour's missions.

use strum::{Display, EnumString, VariantArray};

use crate::{
    dice::Dice,
    mission::{Class, Immunity, ItemKind, Payoff, Perk, PerkAction, PerkEffect, PerkStat},
    tour::{MISSIONS, Offer, Order, Prize, Risk, SQUAD, Tour, TrooperId},
};

// These rate an offer, in the same measure as its pay.
const SABOTAGE: i32 = 25;
const PER_CAPTIVE: i32 = 20;
const PER_DEGREE_OF_DANGER: i32 = -10;

// These rate a trooper for a place in the squad, in points of health.
const PER_RANK: i32 = 4;
const PER_MISSING_HEALTH: i32 = -2;
const BEST_MEDIC: i32 = 8;

/// The planner hires while fewer troopers than this are ready.
const ENOUGH_TROOPERS: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choices {
    #[default]
    Sensible,
    /// Offers, squads and perks are drawn by lot. Shopping is as sensible as ever.
    Random,
}

pub struct Planner {
    choices: Choices,
    /// This perk is taken whenever it is on offer.
    favourite: Option<Perk>,
    dice: Dice,
}

impl Planner {
    pub fn new(choices: Choices, favourite: Option<Perk>, seed: u64) -> Self {
        Self { choices, favourite, dice: Dice::new(seed, "planner") }
    }

    /// Returns the next order, which the tour will always accept.
    pub fn decide(&mut self, tour: &Tour) -> Order {
        self.promote(tour)
            .or_else(|| self.choose_offer(tour))
            .or_else(|| hire(tour))
            .or_else(|| self.swap_trooper(tour))
            .or_else(|| buy(tour))
            .unwrap_or(Order::Launch)
    }

    fn promote(&mut self, tour: &Tour) -> Option<Order> {
        let id = tour.awaiting_promotion()?;
        let perks = tour.perks_on_offer(id);
        let usual_choice = match self.choices {
            Choices::Sensible => perks.iter().copied().max_by_key(|&perk| worth_of_perk(perk)),
            Choices::Random => self.dice.pick(&perks).copied(),
        };
        let perk = match self.favourite {
            Some(favourite) if perks.contains(&favourite) => favourite,
            _ => usual_choice?,
        };
        Some(Order::Promote(id, perk))
    }

    fn choose_offer(&mut self, tour: &Tour) -> Option<Order> {
        let offers = tour.offers();
        let open: Vec<usize> = match tour.chosen() {
            Some(_) => Vec::new(),
            None => (0..offers.len()).collect(),
        };
        let choice = match self.choices {
            Choices::Sensible => open.iter().max_by_key(|&&index| worth_of_offer(&offers[index])),
            Choices::Random => self.dice.pick(&open),
        };
        choice.copied().map(Order::Choose)
    }

    /// Brings one of the troopers that it wants into the squad, in place of one that it does not.
    fn swap_trooper(&self, tour: &Tour) -> Option<Order> {
        let mut wanted: Vec<_> = tour.ready().map(|(id, _)| id).collect();
        match self.choices {
            Choices::Sensible => sort_best_first(tour, &mut wanted),
            // The mission's seed gives the same lot each time, so that the swaps come to an end.
            Choices::Random => Dice::new(tour.chosen()?.seed, "squad by lot").shuffle(&mut wanted),
        }
        wanted.truncate(SQUAD);
        let joins = wanted.iter().copied().find(|&id| tour.squad_member(id).is_none())?;
        let stays =
            tour.squad().iter().map(|berth| berth.trooper).find(|id| !wanted.contains(id))?;
        Some(Order::Swap { joins, stays })
    }
}

fn sort_best_first(tour: &Tour, troopers: &mut [TrooperId]) {
    let is_a_medic = |&id: &TrooperId| {
        tour.outfit(tour.trooper(id), &[]).is_ok_and(|outfit| outfit.kit.has(ItemKind::MEDIKIT))
    };
    let best_medic =
        troopers.iter().copied().filter(is_a_medic).max_by_key(|&id| worth_of_trooper(tour, id));
    troopers.sort_by_cached_key(|&id| {
        -(worth_of_trooper(tour, id) + BEST_MEDIC * i32::from(Some(id) == best_medic))
    });
}

fn hire(tour: &Tour) -> Option<Order> {
    let is_short_handed = tour.ready().count() < ENOUGH_TROOPERS;
    (is_short_handed && tour.check(&Order::Hire).is_ok()).then_some(Order::Hire)
}

/// Buys armour, grenades and medikits that somebody would take along. Until the last mission it keeps
/// back half the price of a recruit.
fn buy(tour: &Tour) -> Option<Order> {
    let savings = if tour.mission() < MISSIONS { tour.recruit_price().0 / 2 } else { 0 };
    let is_wanted = |&kind: &ItemKind| {
        let is_useful = kind == ItemKind::MEDIKIT
            || kind.spec().armour.is_some()
            || kind.thrown().is_some_and(|blast| blast.damage.is_some() || blast.stuns);
        let can_pay = tour.price(kind).0 + savings <= tour.supply().0;
        is_useful && can_pay && tour.taker_of(kind).is_some()
    };
    tour.stock().iter().copied().find(is_wanted).map(Order::Buy)
}

fn worth_of_offer(offer: &Offer) -> i32 {
    let prize = match &offer.prize {
        Some(Prize::Sabotage(_)) => SABOTAGE,
        Some(Prize::Captives(held)) if offer.risk != Risk::Richer || held.len() > 1 => {
            PER_CAPTIVE * held.len() as i32
        }
        _ => 0,
    };
    prize + PER_DEGREE_OF_DANGER * i32::from(offer.danger) + i32::from(offer.pay.0)
}

fn worth_of_trooper(tour: &Tour, id: TrooperId) -> i32 {
    let trooper = tour.trooper(id);
    let health = tour.health_on_going(id);
    // A class that is made for fighting counts as one rank more.
    let is_a_fighter = [Class::SOLDIER, Class::AUXILIARY, Class::OFFICER].contains(&trooper.class);
    let rank = i32::from(trooper.rank()) + i32::from(is_a_fighter);
    PER_RANK * rank + health.now() + PER_MISSING_HEALTH * health.missing()
}

/// Rates a perk by how much a bot makes of it, which is not always what a player would.
fn worth_of_perk(perk: Perk) -> i32 {
    const DECISIVE: i32 = 5;
    const VITAL: i32 = 4;
    const USEFUL: i32 = 2;
    const MINOR: i32 = 1;
    let worth = |effect: &PerkEffect| match effect {
        PerkEffect::When(
            _,
            Payoff::AttackAgain | Payoff::Suppress | Payoff::Frighten | Payoff::Mark,
        ) => DECISIVE,
        PerkEffect::Adds(PerkStat::Health | PerkStat::Aim, _)
        | PerkEffect::Shrugs(Immunity::Death | Immunity::Reactions)
        | PerkEffect::Costs(PerkAction::Snap | PerkAction::Overwatch | PerkAction::Heal, _) => {
            VITAL
        }
        PerkEffect::Adds(..) | PerkEffect::Ignores(_) | PerkEffect::Shrugs(Immunity::Wounds) => {
            USEFUL
        }
        _ => MINOR,
    };
    perk.spec().effects.iter().map(worth).sum()
}
