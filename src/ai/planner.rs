//! A stand-in for the player between a tour's missions.

use strum::{Display, EnumString, VariantArray};

use crate::{
    dice::Dice,
    mission::{Class, Immunity, ItemKind, Payoff, Perk, PerkAction, PerkEffect},
    tour::{
        MISSIONS, MOST_REPRIMANDS, Offer, Order, Prize, Risk, SQUAD, Tour, TourStage, Trooper,
        TrooperId,
    },
};

// These rate an offer, in the same measure as its pay.
const SABOTAGE: i32 = 12;
const GEAR: i32 = 10;
const PER_CAPTIVE: i32 = 20;
/// A degree of danger costs this much to a roster that is in good shape, and this much to any other.
const DANGER_TO_THE_STRONG: i32 = -5;
const DANGER_TO_THE_WEAK: i32 = -14;

// These rate a trooper for a place in the squad, in points of health.
const PER_RANK: i32 = 4;
const PER_MISSING_HEALTH: i32 = -2;
const BEST_MEDIC: i32 = 8;

/// The planner hires while fewer troopers than this are ready.
const ENOUGH_TROOPERS: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choices {
    #[default]
    Sensible,
    /// Offers, squads and perks are drawn by lot. Shopping is as sensible as ever.
    Random,
    /// It always takes the safer offer.
    Safer,
    /// It always takes the richer offer.
    Richer,
    /// It walks out of the last two jobs, if it can afford the failures.
    Quitter,
    /// It never buys or hires.
    Miser,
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
        if tour.stage() == TourStage::BetweenStages {
            return if should_withdraw(tour) { Order::Withdraw } else { Order::Launch };
        }
        if let Some(order) = self.promote(tour).or_else(|| self.choose_offer(tour)) {
            return order;
        }
        if self.choices == Choices::Miser {
            return self.swap_trooper(tour).unwrap_or(Order::Launch);
        }
        hire(tour)
            .or_else(|| self.swap_trooper(tour))
            .or_else(|| buy(tour))
            .unwrap_or(Order::Launch)
    }

    /// Whether the mission that has been launched is one to leave at once.
    pub fn walks_out_of(&self, tour: &Tour) -> bool {
        let is_a_last_job = (MISSIONS - 2..MISSIONS).contains(&tour.mission());
        self.choices == Choices::Quitter && is_a_last_job && tour.reprimands() + 1 < MOST_REPRIMANDS
    }

    fn promote(&mut self, tour: &Tour) -> Option<Order> {
        let id = tour.awaiting_promotion()?;
        let perks = tour.perks_on_offer(id);
        let usual_choice = match self.choices {
            Choices::Random => self.dice.pick(&perks).copied(),
            _ => perks.iter().copied().max_by_key(|&perk| worth_of_perk(perk)),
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
            Choices::Random => self.dice.pick(&open),
            Choices::Safer => open.iter().find(|&&index| offers[index].risk == Risk::Safer),
            Choices::Richer => open.iter().find(|&&index| offers[index].risk == Risk::Richer),
            _ => open.iter().max_by_key(|&&index| worth_of_offer(tour, &offers[index])),
        };
        choice.copied().map(Order::Choose)
    }

    /// Brings one of the troopers that it wants into the squad, in place of one that it does not.
    fn swap_trooper(&self, tour: &Tour) -> Option<Order> {
        let mut wanted: Vec<_> = tour.ready().map(|(id, _)| id).collect();
        match self.choices {
            // The mission's seed gives the same lot each time, so that the swaps come to an end.
            Choices::Random => Dice::new(tour.chosen()?.seed, "squad by lot").shuffle(&mut wanted),
            _ => sort_best_first(tour, &mut wanted),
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

/// Two troopers have little hope against a boss, so they come home unless that loses the tour.
fn should_withdraw(tour: &Tour) -> bool {
    let going_on = tour.survivals().filter(|(_, survival)| survival.goes_on()).count();
    going_on <= SQUAD / 2 && tour.mission() < MISSIONS && tour.reprimands() + 1 < MOST_REPRIMANDS
}

/// Buys the best piece of gear, and buys armour and medikits. Grenades are only for a stronghold.
fn buy(tour: &Tour) -> Option<Order> {
    let can_buy =
        |kind: &ItemKind| tour.price(*kind) <= tour.supply() && tour.taker_of(*kind).is_some();
    let gear = tour.stock().iter().copied().filter(|kind| kind.is_gear());
    let best_gear = gear.max_by_key(|kind| worth_of_effects(&kind.spec().effects));
    let is_useful = |kind: &ItemKind| {
        let is_a_grenade = kind.thrown().is_some_and(|blast| blast.damage.is_some() || blast.stuns);
        let lasts = *kind == ItemKind::MEDIKIT || kind.spec().armour.is_some();
        lasts || (is_a_grenade && Tour::is_stronghold(tour.mission()))
    };
    let wanted = best_gear.into_iter().chain(tour.stock().iter().copied().filter(is_useful));
    wanted.into_iter().find(can_buy).map(Order::Buy)
}

fn worth_of_offer(tour: &Tour, offer: &Offer) -> i32 {
    let prize = match &offer.prize {
        Some(Prize::Sabotage(_)) => SABOTAGE,
        Some(Prize::Item(kind)) if kind.is_gear() => GEAR,
        Some(Prize::Captives(held)) if offer.risk != Risk::Richer || held.len() > 1 => {
            PER_CAPTIVE * held.len() as i32
        }
        _ => 0,
    };
    let per_degree = if is_in_good_shape(tour) { DANGER_TO_THE_STRONG } else { DANGER_TO_THE_WEAK };
    prize + per_degree * i32::from(offer.danger) + i32::from(offer.pay.0)
}

/// Whether a whole squad is fit and has kept up in rank, and a failure would not end the tour.
fn is_in_good_shape(tour: &Tour) -> bool {
    let expected_rank = 1 + tour.mission() as u8 / 4;
    let is_fit = |&(id, trooper): &(TrooperId, &Trooper)| {
        !tour.health_on_going(id).at_most(75) && trooper.rank() >= expected_rank
    };
    tour.ready().filter(is_fit).count() >= SQUAD && tour.reprimands() + 1 < MOST_REPRIMANDS
}

fn worth_of_trooper(tour: &Tour, id: TrooperId) -> i32 {
    let trooper = tour.trooper(id);
    let health = tour.health_on_going(id);
    // A class that is made for fighting counts as one rank more.
    let is_a_fighter = [Class::SOLDIER, Class::AUXILIARY, Class::OFFICER].contains(&trooper.class);
    let rank = i32::from(trooper.rank()) + i32::from(is_a_fighter);
    PER_RANK * rank + health.now() + PER_MISSING_HEALTH * health.missing()
}

fn worth_of_perk(perk: Perk) -> i32 {
    worth_of_effects(&perk.spec().effects)
}

/// Rates a perk or a piece of gear by how much a bot makes of it, which is not always what a player would.
fn worth_of_effects(effects: &[PerkEffect]) -> i32 {
    const DECISIVE: i32 = 5;
    const VITAL: i32 = 4;
    const USEFUL: i32 = 2;
    const MINOR: i32 = 1;
    let worth = |effect: &PerkEffect| match effect {
        PerkEffect::When(
            _,
            Payoff::AttackAgain | Payoff::Suppress | Payoff::Frighten | Payoff::Mark,
        ) => DECISIVE,
        PerkEffect::Endures(_)
        | PerkEffect::Pierces
        | PerkEffect::Regains(_)
        | PerkEffect::Recharges
        | PerkEffect::Leads
        | PerkEffect::When(_, Payoff::Stun | Payoff::ProtectFriend | Payoff::Restock)
        | PerkEffect::Shrugs(Immunity::Death | Immunity::Reactions)
        | PerkEffect::Costs(PerkAction::Snap | PerkAction::Overwatch | PerkAction::Heal, _) => {
            VITAL
        }
        PerkEffect::Strides
        | PerkEffect::Issued(_)
        | PerkEffect::Ignores(_)
        | PerkEffect::Shrugs(Immunity::Wounds) => USEFUL,
        _ => MINOR,
    };
    effects.iter().map(worth).sum()
}
