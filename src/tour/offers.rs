//! The missions to choose from.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    MISSIONS, MISSIONS_PER_FRONT, Risk, Sabotage, Supply, TOUR, Tour, TrooperId, lore::STORY,
};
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
    /// Meeting the bonus brings this piece of gear, in place of supply.
    #[serde(default)]
    pub bonus_prize: Option<ItemKind>,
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
    /// Lists the gear that this mission could bring.
    pub fn gear(&self) -> impl Iterator<Item = ItemKind> {
        let prize = match self.prize {
            Some(Prize::Item(kind)) if kind.is_gear() => Some(kind),
            _ => None,
        };
        prize.into_iter().chain(self.bonus_prize)
    }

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
        let mut kinds = MissionType::GENERATED.to_vec();
        let mut sites: Vec<SiteKind> = SiteKind::real().collect();
        dice.shuffle(&mut kinds);
        dice.shuffle(&mut sites);
        let mut gear = self.gear_to_be_won();
        if self.mission() == 1 {
            let offer = self.roll_offer(kinds[0], sites[0], Risk::Usual, dice);
            return vec![Offer { twist: None, ..offer }];
        }
        if self.is_at_stronghold() {
            return vec![self.roll_stronghold(gear.pop(), dice)];
        }
        let mut offers = Vec::new();
        for (index, &risk) in Risk::VARIANTS.iter().enumerate() {
            offers.push(self.roll_offer(kinds[index], sites[index], risk, dice));
        }
        offers[Risk::Richer as usize].prize = gear.pop().map(Prize::Item);
        let usual = &mut offers[Risk::Usual as usize];
        usual.prize = self.sabotage_on_offer().map(Prize::Sabotage);
        if usual.prize.is_none() {
            let suitable =
                BonusKind::VARIANTS.iter().copied().filter(|bonus| bonus.suits(usual.twist));
            usual.bonus = dice.pick(&suitable.collect::<Vec<_>>()).copied();
            usual.bonus_prize = gear.pop();
        }
        self.offer_rescues(&mut offers);
        offers
    }

    /// A stronghold keeps a piece of gear in a safe in its first stage, unless the tour ends there.
    fn roll_stronghold(&self, gear: Option<ItemKind>, dice: &mut Dice) -> Offer {
        let site = STORY.fronts[self.foe()].site;
        let offer = self.roll_offer(MissionType::Assassination, site, Risk::Usual, dice);
        let bonus_prize = if self.mission() < MISSIONS { gear } else { None };
        Offer { twist: None, bonus: bonus_prize.map(|_| BonusKind::Safe), bonus_prize, ..offer }
    }

    fn roll_offer(&self, kind: MissionType, site: SiteKind, risk: Risk, dice: &mut Dice) -> Offer {
        let twists: Vec<Twist> = Twist::all().collect();
        let is_sure = self.terms.effects().any(|effects| effects.always_twisted);
        let twist = maybe_one_of(&twists, if is_sure { 100 } else { TOUR.twist_chance }, dice);
        let bonus = maybe_one_of(BonusKind::VARIANTS, TOUR.bonus_chance, dice);
        let usual_danger = TOUR.danger[self.mission() - 1];
        Offer {
            seed: dice.seed_like(self.terms.seed),
            kind,
            site,
            twist,
            bonus: bonus.filter(|bonus| bonus.suits(twist)),
            bonus_prize: None,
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
