//! The campaign: ten missions with one roster. Like [`crate::mission`] it is pure rules. It hands
//! out a mission's [`Setup`](crate::mission::Setup), and is given back how that ended.

mod aftermath;
mod combat_record;
mod daily;
mod deployment;
mod epilogue;
mod expedition;
mod gear;
mod history;
mod kit;
mod lore;
mod offers;
mod orders;
mod refusal;
mod score;
mod squad_member;
mod story;
mod stronghold;
mod stronghold_story;
mod tables;
mod terms;
mod trooper;

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

pub use combat_record::{CombatRecord, Exploits};
pub use daily::Day;
pub use expedition::{Plight, Survival};
pub use history::{Fate, PastMission, TrooperResult};
pub use offers::{Offer, Prize};
pub use orders::Order;
pub use refusal::TourRefusal;
pub use squad_member::SquadMember;
pub use stronghold::Influence;
pub use tables::{Risk, Sabotage, Setback, Supply, TOUR};
pub use terms::{Detachment, Seeding, Terms, Tier};
pub use trooper::{Epitaph, Trooper, TrooperId, TrooperState};

use self::expedition::Expedition;
use crate::{
    dice::Dice,
    mission::{Foe, ItemKind},
};

pub const MISSIONS: usize = 10;
pub const MOST_REPRIMANDS: usize = 3;
pub const SQUAD: usize = 4;
/// The roster holds this many, counting captives but not the dead.
pub const MOST_READY: usize = 8;
/// After the opening mission come three fronts. Each is two jobs and a stronghold against one foe.
const MISSIONS_PER_FRONT: usize = 3;
const VETERAN_RANK: u8 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tour {
    terms: Terms,
    fronts: [Foe; 3],
    /// Everyone who has ever served, in the order that they joined.
    roster: Vec<Trooper>,
    supply: Supply,
    /// The items that the tour owns and no member of the squad has drawn.
    store: Vec<ItemKind>,
    /// The items that the quartermaster has for sale.
    stock: Vec<ItemKind>,
    /// The trooper whom the quartermaster has for hire.
    recruit: Option<Trooper>,
    offers: Vec<Offer>,
    /// An index into `offers`.
    chosen: Option<usize>,
    squad: Vec<SquadMember>,
    /// How far the squad has got, while it is away from the base.
    #[serde(default)]
    expedition: Option<Expedition>,
    #[serde(rename = "sorties")]
    history: Vec<PastMission>,
    stage: TourStage,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourStage {
    /// Nothing has been ordered since the last mission.
    Debriefing,
    Preparing,
    Deployed,
    Over(TourEnding),
    /// The squad has won one stage of a stronghold, and has yet to go on to the next.
    BetweenStages,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TourEnding {
    Won,
    /// The squad has had its third reprimand.
    Recalled,
    /// The squad has failed at the last stronghold.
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
            expedition: None,
            history: Vec::new(),
            stage: TourStage::Preparing,
        };
        let detachment = terms.detachment.spec();
        let dice = &mut tour.dice("roster");
        for (index, class) in detachment.roster.into_iter().enumerate() {
            let rank = if index < detachment.veterans { VETERAN_RANK } else { 1 };
            tour.roster.push(Trooper::roll(class, rank, &tour.roster, dice));
        }
        tour.prepare_next_mission();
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

    /// Returns the number, from 1, of the mission that is in hand or next. Once the tour is over, it is
    /// the number of the last one played.
    pub fn mission(&self) -> usize {
        self.history.len() + usize::from(self.ending().is_none())
    }

    pub fn foe_of(&self, mission: usize) -> Foe {
        if mission <= 1 { Foe::Mutineers } else { self.fronts[(mission - 2) / MISSIONS_PER_FRONT] }
    }

    pub fn is_stronghold(mission: usize) -> bool {
        mission > 1 && (mission - 1).is_multiple_of(MISSIONS_PER_FRONT)
    }

    fn foe(&self) -> Foe {
        self.foe_of(self.mission())
    }

    fn is_at_stronghold(&self) -> bool {
        Self::is_stronghold(self.mission())
    }

    /// Each failed mission is a reprimand.
    pub fn reprimands(&self) -> usize {
        self.history.iter().filter(|mission| !mission.is_won).count()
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

    pub fn squad(&self) -> &[SquadMember] {
        &self.squad
    }

    pub fn past_missions(&self) -> &[PastMission] {
        &self.history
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

    /// Whether a tour that was read from a file can be trusted.
    pub fn is_sound(&self) -> bool {
        (1..=MISSIONS).contains(&self.mission())
            && self.roster.len() < 100
            && self.roster.iter().chain(&self.recruit).all(Trooper::is_sound)
            && self.chosen.is_none_or(|index| index < self.offers.len())
            && (self.ending().is_some() || self.squad.len() == SQUAD)
            && (self.stage != TourStage::Deployed || self.chosen.is_some())
            && self.is_expedition_sound()
            && self.ids_in_use().iter().all(|id| usize::from(id.0) < self.roster.len())
    }

    fn ids_in_use(&self) -> Vec<TrooperId> {
        let mut ids: Vec<TrooperId> = self.squad.iter().map(|member| member.trooper).collect();
        ids.extend(self.offers.iter().flat_map(Offer::captives));
        for mission in &self.history {
            ids.extend(mission.squad.iter().map(|result| result.trooper));
            ids.extend(&mission.freed);
            ids.extend(&mission.given_up);
        }
        ids
    }

    fn trooper_mut(&mut self, id: TrooperId) -> &mut Trooper {
        &mut self.roster[usize::from(id.0)]
    }

    /// Returns a stream of dice for one purpose, which differs after each mission.
    fn dice(&self, purpose: &str) -> Dice {
        Dice::new(self.terms.seed, &format!("{purpose} {}", self.history.len()))
    }

    fn prepare_next_mission(&mut self) {
        self.restock();
        self.offers = self.roll_offers();
        self.chosen = (self.offers.len() == 1).then_some(0);
        self.propose_squad();
    }
}
