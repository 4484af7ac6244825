//! The missions to choose from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{MISSIONS_PER_FRONT, Risk, Sabotage, Supply, TOUR, Tour, TrooperId};
use crate::{
    dice::Dice,
    mission::{BonusKind, ItemKind, MissionType, SiteKind, Twist},
};

/// One mission frees at most as many captives as a Rescue has hostages.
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
    /// These captives are the mission's hostages, in this order.
    Captives(Vec<TrooperId>),
}

impl Offer {
    /// Returns the captives whom this mission could free.
    pub fn captives(&self) -> &[TrooperId] {
        match &self.prize {
            Some(Prize::Captives(held)) => held,
            _ => &[],
        }
    }
}

impl Tour {
    /// Rolls one offer for the opening or a stronghold, and for a job one of each [`Risk`], in order.
    pub(super) fn roll_offers(&self) -> Vec<Offer> {
        let dice = &mut self.dice("offers");
        let mut kinds = MissionType::VARIANTS.to_vec();
        let mut sites: Vec<SiteKind> = SiteKind::real().collect();
        dice.shuffle(&mut kinds);
        dice.shuffle(&mut sites);
        if self.mission() == 1 || self.is_at_stronghold() {
            let kind = if self.mission() == 1 { kinds[0] } else { MissionType::Assassination };
            let offer = self.roll_offer(kind, sites[0], Risk::Usual, dice);
            return vec![Offer { twist: None, ..offer }];
        }
        let mut offers = Vec::new();
        for (index, &risk) in Risk::VARIANTS.iter().enumerate() {
            offers.push(self.roll_offer(kinds[index], sites[index], risk, dice));
        }
        offers[Risk::Richer as usize].prize =
            dice.pick(&TOUR.prices).map(|&(kind, _)| Prize::Item(kind));
        offers[Risk::Usual as usize].prize = self.sabotage_on_offer().map(Prize::Sabotage);
        self.offer_rescues(&mut offers);
        offers
    }

    fn roll_offer(&self, kind: MissionType, site: SiteKind, risk: Risk, dice: &mut Dice) -> Offer {
        let twists: Vec<Twist> = Twist::all().collect();
        let twist = maybe_one_of(&twists, TOUR.twist_chance, dice);
        let bonus = maybe_one_of(BonusKind::VARIANTS, TOUR.bonus_chance, dice);
        let usual_danger = TOUR.danger[self.mission() - 1];
        Offer {
            seed: dice.seed_like(self.terms.seed),
            kind,
            site,
            twist,
            bonus: bonus.filter(|bonus| bonus.suits(twist)),
            risk,
            danger: match risk {
                Risk::Safer => usual_danger - 1,
                Risk::Usual => usual_danger,
                Risk::Richer => usual_danger + 1,
            },
            pay: self.paid(TOUR.pay[risk]),
            prize: None,
        }
    }

    /// Turns enough of the offers into rescues to hold every captive. A sabotage is the last to go.
    fn offer_rescues(&self, offers: &mut [Offer]) {
        let risks = match offers[Risk::Usual as usize].prize {
            Some(_) => [Risk::Richer, Risk::Safer, Risk::Usual],
            None => [Risk::Usual, Risk::Richer, Risk::Safer],
        };
        for (held, risk) in self.captive_ids().chunks(MOST_FREED).zip(risks) {
            let rescue = &mut offers[risk as usize];
            rescue.kind = if held.len() == 1 { MissionType::Hostage } else { MissionType::Rescue };
            rescue.prize = Some(Prize::Captives(held.into()));
        }
    }

    /// A sabotage is offered with exactly one of each front's two jobs.
    fn sabotage_on_offer(&self) -> Option<Sabotage> {
        let front = (self.mission() - 2) / MISSIONS_PER_FRONT;
        let job = (self.mission() - 2) % MISSIONS_PER_FRONT;
        let dice = &mut Dice::new(self.terms.seed, &format!("sabotage {front}"));
        let sabotage = *dice.pick(Sabotage::VARIANTS)?;
        let job_with_sabotage = dice.between(0, 1) as usize;
        (job == job_with_sabotage).then_some(sabotage)
    }

    /// Returns what meeting a bonus adds to the pay of a win.
    pub fn bonus_pay(&self) -> Supply {
        self.paid(TOUR.bonus_pay)
    }

    fn paid(&self, usual: Supply) -> Supply {
        usual.scaled(self.terms.total(|effects| effects.pay))
    }
}

fn maybe_one_of<T: Copy>(choices: &[T], chance: i32, dice: &mut Dice) -> Option<T> {
    let choice = *dice.pick(choices)?;
    dice.percent(chance).then_some(choice)
}
