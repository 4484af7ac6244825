//! The campaign: ten missions with one roster. Like [`crate::mission`] it is pure rules. It hands
//! out a mission's [`Setup`](crate::mission::Setup), and is given back how that ended.

mod aftermath;
mod berth;
mod daily;
mod kit;
mod offers;
mod orders;
mod posting;
mod refusal;
mod score;
mod story;
mod tables;
mod terms;
mod trooper;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use aftermath::{Account, Fate, Homecoming, Sortie};
pub use berth::Berth;
pub use daily::Day;
pub use offers::{Offer, Prize};
pub use orders::Order;
pub use refusal::TourRefusal;
pub use tables::{Risk, Sabotage, Supply, TOUR};
pub use terms::{Detachment, Seeding, Terms, Tier};
pub use trooper::{Epitaph, Trooper, TrooperId, TrooperState};

use crate::{
    dice::Dice,
    mission::{Foe, ItemKind},
};

pub const MISSIONS: usize = 10;
pub const MOST_REPRIMANDS: usize = 3;
pub const SQUAD: usize = 4;
pub const MOST_READY: usize = 8;
/// Two jobs and a stronghold.
const FRONT: usize = 3;
const VETERAN: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tour {
    terms: Terms,
    fronts: [Foe; 3],
    /// Everyone who has ever served, in the order that they joined.
    roster: Vec<Trooper>,
    supply: Supply,
    store: Vec<ItemKind>,
    /// The quartermaster's, as is the recruit.
    stock: Vec<ItemKind>,
    recruit: Option<Trooper>,
    offers: Vec<Offer>,
    chosen: Option<usize>,
    squad: Vec<Berth>,
    /// What has been done to this front's stronghold.
    sabotage: Option<Sabotage>,
    sorties: Vec<Sortie>,
    stage: TourStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourStage {
    /// Nothing has been ordered since the last mission.
    Debriefing,
    Preparing,
    Deployed,
    Over(TourEnding),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourEnding {
    Won,
    /// At the third reprimand.
    Recalled,
    /// At the last stronghold.
    Repulsed,
}

impl Tour {
    /// The same terms and the same choices always give the same tour.
    pub fn begin(terms: Terms) -> Self {
        let mut fronts = [Foe::Raiders, Foe::Combine, Foe::Choir];
        Dice::new(terms.seed, "fronts").shuffle(&mut fronts);
        let mut tour = Self {
            terms,
            fronts,
            roster: Vec::new(),
            supply: TOUR.starting_supply,
            store: Vec::new(),
            stock: Vec::new(),
            recruit: None,
            offers: Vec::new(),
            chosen: None,
            squad: Vec::new(),
            sabotage: None,
            sorties: Vec::new(),
            stage: TourStage::Preparing,
        };
        let (detachment, dice) = (terms.detachment.spec(), &mut tour.dice("roster"));
        for (index, class) in detachment.roster.into_iter().enumerate() {
            let rank = if index < detachment.veterans { VETERAN } else { 1 };
            tour.roster.push(Trooper::roll(class, rank, &tour.roster, dice));
        }
        tour.prepare();
        tour
    }

    pub fn terms(&self) -> Terms {
        self.terms
    }

    pub fn stage(&self) -> TourStage {
        self.stage
    }

    pub fn ending(&self) -> Option<TourEnding> {
        if let TourStage::Over(ending) = self.stage { Some(ending) } else { None }
    }

    /// The number of the mission that is in hand or to come, or else of the last.
    pub fn mission(&self) -> usize {
        self.sorties.len() + usize::from(self.ending().is_none())
    }

    pub fn foe_of(&self, mission: usize) -> Foe {
        mission.checked_sub(2).map_or(Foe::Mutineers, |index| self.fronts[index / FRONT])
    }

    pub fn is_stronghold(mission: usize) -> bool {
        mission > 1 && (mission - 1).is_multiple_of(FRONT)
    }

    pub fn reprimands(&self) -> usize {
        self.sorties.iter().filter(|sortie| !sortie.is_won).count()
    }

    pub fn supply(&self) -> Supply {
        self.supply
    }

    pub fn store(&self) -> &[ItemKind] {
        &self.store
    }

    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    pub fn chosen(&self) -> Option<&Offer> {
        self.offers.get(self.chosen?)
    }

    pub fn squad(&self) -> &[Berth] {
        &self.squad
    }

    pub fn sorties(&self) -> &[Sortie] {
        &self.sorties
    }

    pub fn roster(&self) -> impl Iterator<Item = (TrooperId, &Trooper)> + Clone {
        (0..=u8::MAX).map(TrooperId).zip(&self.roster)
    }

    pub fn ready(&self) -> impl Iterator<Item = (TrooperId, &Trooper)> + Clone {
        self.roster().filter(|(_, trooper)| trooper.state == TrooperState::Ready)
    }

    pub fn captives(&self) -> impl Iterator<Item = (TrooperId, &Trooper)> + Clone {
        self.roster().filter(|(_, trooper)| matches!(trooper.state, TrooperState::Captured { .. }))
    }

    pub fn trooper(&self, id: TrooperId) -> &Trooper {
        &self.roster[usize::from(id.0)]
    }

    /// Whether one that came from a file can be trusted.
    pub fn is_sound(&self) -> bool {
        let exists = |id: &TrooperId| usize::from(id.0) < self.roster.len();
        let prizes = self.offers.iter().filter_map(|offer| offer.prize.as_ref());
        let mut captives =
            prizes.flat_map(|it| if let Prize::Captives(all) = it { &all[..] } else { &[] });
        let sorties = self.sorties.iter();
        let mut served = sorties.flat_map(|sortie| {
            sortie
                .squad
                .iter()
                .map(|home| &home.trooper)
                .chain(&sortie.freed)
                .chain(&sortie.given_up)
        });
        (1..=MISSIONS).contains(&self.mission())
            && self.roster.len() < 100
            && self.roster.iter().chain(&self.recruit).all(Trooper::is_sound)
            && self.chosen.is_none_or(|index| index < self.offers.len())
            && (self.ending().is_some() || self.squad.len() == SQUAD)
            && (self.stage != TourStage::Deployed || self.chosen.is_some())
            && self.squad.iter().all(|berth| exists(&berth.trooper))
            && captives.all(exists)
            && served.all(exists)
    }

    fn trooper_mut(&mut self, id: TrooperId) -> &mut Trooper {
        &mut self.roster[usize::from(id.0)]
    }

    /// A stream for one purpose before one mission.
    fn dice(&self, purpose: &str) -> Dice {
        Dice::new(self.terms.seed, &format!("{purpose} {}", self.sorties.len()))
    }

    fn prepare(&mut self) {
        self.offers = self.roll_offers();
        self.chosen = (self.offers.len() == 1).then_some(0);
        self.restock();
        self.propose_squad();
    }
}
