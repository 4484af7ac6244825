//! The missions to choose from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{FRONT, Risk, Sabotage, Supply, TOUR, Tour, TrooperId};
use crate::{
    dice::Dice,
    mission::{BonusKind, ItemKind, MissionType, SiteKind, Twist},
};

/// As many as a Rescue has hostages.
const MOST_FREED: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub seed: u64,
    pub kind: MissionType,
    pub site: SiteKind,
    pub twist: Option<Twist>,
    #[serde(rename = "side_goal")]
    pub bonus: Option<BonusKind>,
    pub risk: Risk,
    pub danger: u8,
    pub pay: Supply,
    pub prize: Option<Prize>,
}

/// What a win brings besides supply.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Prize {
    Item(ItemKind),
    Sabotage(Sabotage),
    /// They are its hostages, in this order.
    Captives(Vec<TrooperId>),
}

impl Tour {
    /// Three for a job, and one for the opening or a stronghold.
    pub(super) fn roll_offers(&self) -> Vec<Offer> {
        let (mission, dice) = (self.mission(), &mut self.dice("offers"));
        let (mut kinds, mut sites) =
            (MissionType::VARIANTS.to_vec(), Vec::from_iter(SiteKind::real()));
        dice.shuffle(&mut kinds);
        dice.shuffle(&mut sites);
        if mission == 1 || Self::is_stronghold(mission) {
            let kind = if mission == 1 { kinds[0] } else { MissionType::Assassination };
            return vec![Offer { twist: None, ..self.offer(kind, sites[0], Risk::Usual, dice) }];
        }
        let offer = |((&risk, kind), site)| self.offer(kind, site, risk, dice);
        let mut offers = Vec::from_iter(Risk::VARIANTS.iter().zip(kinds).zip(sites).map(offer));
        offers[Risk::Richer as usize].prize =
            dice.pick(&TOUR.prices).map(|&(kind, _)| Prize::Item(kind));
        let sabotage = self.sabotage_on_offer();
        offers[Risk::Usual as usize].prize = sabotage.map(Prize::Sabotage);
        let mut rescues = [Risk::Usual, Risk::Richer, Risk::Safer];
        rescues.rotate_left(sabotage.is_some().into());
        let captives = Vec::from_iter(self.captives().map(|(id, _)| id));
        for (held, risk) in captives.chunks(MOST_FREED).zip(rescues) {
            let rescue = &mut offers[risk as usize];
            rescue.kind = if held.len() == 1 { MissionType::Hostage } else { MissionType::Rescue };
            rescue.prize = Some(Prize::Captives(held.into()));
        }
        offers
    }

    fn offer(&self, kind: MissionType, site: SiteKind, risk: Risk, dice: &mut Dice) -> Offer {
        let twists = Vec::from_iter(Twist::all());
        let twist = dice.pick(&twists).copied().filter(|_| dice.percent(TOUR.twist_chance));
        let bonus =
            dice.pick(BonusKind::VARIANTS).copied().filter(|_| dice.percent(TOUR.bonus_chance));
        Offer {
            seed: dice.seed_like(self.terms.seed),
            kind,
            site,
            twist,
            bonus: bonus.filter(|bonus| bonus.suits(twist)),
            risk,
            danger: TOUR.danger[self.mission() - 1] + risk as u8 - 1,
            pay: self.paid(TOUR.pay[risk]),
            prize: None,
        }
    }

    /// With one of each front's two jobs.
    fn sabotage_on_offer(&self) -> Option<Sabotage> {
        let (front, job) = ((self.mission() - 2) / FRONT, (self.mission() - 2) % FRONT);
        let dice = &mut Dice::new(self.terms.seed, &format!("sabotage {front}"));
        let sabotage = dice.pick(Sabotage::VARIANTS).copied();
        sabotage.filter(|_| dice.between(0, 1) as usize == job)
    }

    /// What a side objective pays.
    pub fn bonus_pay(&self) -> Supply {
        self.paid(TOUR.bonus_pay)
    }

    fn paid(&self, usual: Supply) -> Supply {
        usual.scaled(self.terms.total(|it| it.pay))
    }
}
