//! A stand-in for the player between a tour's missions.

use strum::{Display, EnumString, VariantArray};

use crate::{
    dice::Dice,
    mission::{Class, Hazard, ItemKind, Measure, Payoff, Perk, PerkAction, PerkEffect},
    tour::{MISSIONS, Offer, Order, Prize, Risk, SQUAD, Tour, TrooperId},
};

// What an offer is worth.
const SABOTAGE: i32 = 25;
const A_CAPTIVE: i32 = 20;
const A_DEGREE_OF_DANGER: i32 = -10;
// What a trooper is worth in the squad.
const A_RANK: i32 = 4;
const A_WOUND: i32 = 2;
const A_MEDIC: i32 = 8;
/// It hires while it has fewer than this many.
const ENOUGH: usize = 6;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Choices {
    #[default]
    Sensible,
    /// Offers, squads and perks by lot. It shops as sensibly as ever.
    Random,
}

pub struct Planner {
    choices: Choices,
    /// Taken whenever it is on offer.
    favourite: Option<Perk>,
    dice: Dice,
}

impl Planner {
    pub fn new(choices: Choices, favourite: Option<Perk>, seed: u64) -> Self {
        Self { choices, favourite, dice: Dice::new(seed, "planner") }
    }

    /// Always an order that will be accepted.
    pub fn decide(&mut self, tour: &Tour) -> Order {
        let order = self.promote(tour).or_else(|| self.choose(tour)).or_else(|| hire(tour));
        order.or_else(|| self.swap(tour)).or_else(|| buy(tour)).unwrap_or(Order::Launch)
    }

    fn promote(&mut self, tour: &Tour) -> Option<Order> {
        let id = tour.awaiting_promotion()?;
        let perks = tour.perks_on_offer(id);
        let favourite = self.favourite.filter(|it| perks.contains(it));
        let perk = favourite.or(match self.choices {
            Choices::Sensible => perks.iter().copied().max_by_key(|&perk| worth_of_perk(perk)),
            Choices::Random => self.dice.pick(&perks).copied(),
        });
        Some(Order::Promote(id, perk?))
    }

    fn choose(&mut self, tour: &Tour) -> Option<Order> {
        let indices = Vec::from_iter((0..tour.offers().len()).filter(|_| tour.chosen().is_none()));
        let best = match self.choices {
            Choices::Sensible => {
                indices.into_iter().max_by_key(|&it| worth_of_offer(&tour.offers()[it]))
            }
            Choices::Random => self.dice.pick(&indices).copied(),
        };
        best.map(Order::Choose)
    }

    fn swap(&self, tour: &Tour) -> Option<Order> {
        let mut wanted = Vec::from_iter(tour.ready().map(|(id, _)| id));
        match self.choices {
            Choices::Sensible => {
                let heals = |id| {
                    tour.outfit(tour.trooper(id), &[]).is_ok_and(|it| it.kit.has(ItemKind::MEDIKIT))
                };
                let medics = wanted.iter().filter(|&&id| heals(id));
                let medic = medics.max_by_key(|&&id| worth_of_trooper(tour, id)).copied();
                wanted.sort_by_cached_key(|&id| {
                    -worth_of_trooper(tour, id) - A_MEDIC * i32::from(Some(id) == medic)
                });
            }
            Choices::Random => Dice::new(tour.chosen()?.seed, "squad by lot").shuffle(&mut wanted),
        }
        wanted.truncate(SQUAD);
        let joins = wanted.iter().copied().find(|&id| tour.berth_of(id).is_none())?;
        let stays =
            tour.squad().iter().map(|berth| berth.trooper).find(|id| !wanted.contains(id))?;
        Some(Order::Swap { joins, stays })
    }
}

fn hire(tour: &Tour) -> Option<Order> {
    Some(Order::Hire).filter(|order| tour.ready().count() < ENOUGH && tour.check(order).is_ok())
}

/// What somebody would take along, so long as a recruit can still be afforded.
fn buy(tour: &Tour) -> Option<Order> {
    let kept = if tour.mission() < MISSIONS { tour.recruit_price().0 / 2 } else { 0 };
    let is_wanted = |&kind: &ItemKind| {
        let tells = kind.spec().armour.is_some()
            || kind.thrown().is_some_and(|it| it.damage.is_some() || it.stuns);
        let can_pay = tour.price(kind).0 + kept <= tour.supply().0;
        (tells || kind == ItemKind::MEDIKIT) && can_pay && tour.taker_of(kind).is_some()
    };
    tour.stock().iter().copied().find(is_wanted).map(Order::Buy)
}

fn worth_of_offer(offer: &Offer) -> i32 {
    let prize = match &offer.prize {
        Some(Prize::Sabotage(_)) => SABOTAGE,
        Some(Prize::Captives(held)) if offer.risk != Risk::Richer || held.len() > 1 => {
            A_CAPTIVE * held.len() as i32
        }
        _ => 0,
    };
    prize + A_DEGREE_OF_DANGER * i32::from(offer.danger) + i32::from(offer.pay.0)
}

fn worth_of_trooper(tour: &Tour, id: TrooperId) -> i32 {
    let (trooper, health) = (tour.trooper(id), tour.health_on_going(id));
    let is_a_fighter = [Class::SOLDIER, Class::AUXILIARY, Class::OFFICER].contains(&trooper.class);
    A_RANK * (i32::from(trooper.rank()) + i32::from(is_a_fighter)) + health.now()
        - A_WOUND * health.missing()
}

/// To a bot, which makes more of some than of others.
fn worth_of_perk(perk: Perk) -> i32 {
    const DECISIVE: i32 = 5;
    const VITAL: i32 = 4;
    const USEFUL: i32 = 2;
    const MINOR: i32 = 1;
    let worth = |knack: &PerkEffect| match knack {
        PerkEffect::Adds(Measure::Health | Measure::Aim, _)
        | PerkEffect::Shrugs(Hazard::Death | Hazard::Reactions) => VITAL,
        PerkEffect::When(
            _,
            Payoff::AttackAgain | Payoff::Suppress | Payoff::Frighten | Payoff::Mark,
        ) => DECISIVE,
        PerkEffect::Costs(PerkAction::Snap | PerkAction::Overwatch | PerkAction::Heal, _) => VITAL,
        PerkEffect::Adds(..) | PerkEffect::Ignores(_) | PerkEffect::Shrugs(Hazard::Wounds) => {
            USEFUL
        }
        _ => MINOR,
    };
    perk.spec().effects.iter().map(worth).sum()
}
