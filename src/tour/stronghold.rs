//! The stages of a stronghold, and what the tour so far has done to it.

use strum::VariantArray;

use super::{
    MISSIONS, MISSIONS_PER_FRONT, Offer, Prize, SQUAD, Sabotage, Setback, TOUR, Tour, TourStage,
    TrooperId, expedition::Survival, tables::Modifier,
};
use crate::{
    dice::Dice,
    mission::{Foe, Health, Inventory, ItemKind, Label, Setup, Unit},
    scenario::{
        CampaignSpec,
        strongholds::{self, Stage, StageSpec},
    },
};

/// What a job has done to its front's stronghold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Influence {
    Weakened(Sabotage),
    Strengthened(Setback),
}

impl Influence {
    pub fn modifier(self) -> &'static Modifier {
        match self {
            Self::Weakened(sabotage) => &TOUR.sabotage[sabotage],
            Self::Strengthened(setback) => &TOUR.setbacks[setback],
        }
    }
}

impl Tour {
    /// Returns the stages of the mission that is in hand or next. A job has none.
    pub fn stages(&self) -> &'static [Stage] {
        if self.mission() == MISSIONS {
            &[Stage::Approach, Stage::Lair, Stage::LastStand]
        } else if self.is_at_stronghold() {
            &[Stage::Approach, Stage::Lair]
        } else {
            &[]
        }
    }

    /// Returns the stage of a stronghold that the squad is in, or is about to go on to.
    pub fn stage_in_hand(&self) -> Option<Stage> {
        self.expedition.as_ref()?.stage
    }

    /// Returns the number of that stage, from 1.
    pub fn stage_number(&self) -> Option<usize> {
        let in_hand = self.stage_in_hand()?;
        Some(self.stages().iter().position(|&stage| stage == in_hand)? + 1)
    }

    pub(super) fn stage_after(&self, stage: Stage) -> Option<Stage> {
        self.stages().iter().copied().find(|&later| later > stage)
    }

    /// Returns how failing a mission strengthens its front's stronghold, if it is a job. The two jobs
    /// of a front never do so in the same way.
    pub fn setback_of(&self, mission: usize) -> Option<Setback> {
        if mission <= 1 || Self::is_stronghold(mission) {
            return None;
        }
        let front = (mission - 2) / MISSIONS_PER_FRONT;
        let mut setbacks = Setback::VARIANTS.to_vec();
        Dice::new(self.terms.seed, &format!("setbacks {front}")).shuffle(&mut setbacks);
        Some(setbacks[(mission - 2) % MISSIONS_PER_FRONT])
    }

    /// Returns what a past mission has done to its front's stronghold, if anything.
    pub fn influence_of(&self, mission: usize) -> Option<Influence> {
        let past = self.history.get(mission.checked_sub(1)?)?;
        match past.offer.prize {
            _ if !past.is_won => self.setback_of(mission).map(Influence::Strengthened),
            Some(Prize::Sabotage(sabotage)) => Some(Influence::Weakened(sabotage)),
            _ => None,
        }
    }

    /// Lists what has been done to the stronghold of the front that the tour is on.
    pub fn influences(&self) -> Vec<Influence> {
        let on_this_front = (1..self.mission()).filter(|&job| self.foe_of(job) == self.foe());
        on_this_front.filter_map(|job| self.influence_of(job)).collect()
    }

    /// Returns the foes whose leaders escaped from their strongholds.
    pub fn fugitives(&self) -> Vec<Foe> {
        let escapes = self.history.iter().zip(1..).filter(|(mission, _)| mission.leader_escaped);
        escapes.map(|(_, number)| self.foe_of(number)).collect()
    }

    /// Returns the foes whose leaders have fallen. Each brings some help to the last stand.
    pub fn beaten_foes(&self) -> Vec<Foe> {
        let past = self.history.iter().zip(1..);
        let taken = past
            .filter(|(mission, number)| Self::is_stronghold(*number) && !mission.leader_escaped);
        let mut foes: Vec<Foe> = taken.map(|(_, number)| self.foe_of(number)).collect();
        if self.expedition.as_ref().is_some_and(|expedition| expedition.is_leader_down) {
            foes.push(self.foe());
        }
        foes
    }

    fn has_help_from(&self, foe: Foe) -> bool {
        self.stage_in_hand() == Some(Stage::LastStand) && self.beaten_foes().contains(&foe)
    }

    /// Between two stages, lists the members of the squad with how each has fared.
    pub fn survivals(&self) -> impl Iterator<Item = (TrooperId, &Survival)> {
        let members = self.expedition.iter().flat_map(|expedition| &expedition.members);
        self.squad.iter().map(|member| member.trooper).zip(members)
    }

    /// Returns a trooper as it goes on to the next stage, with its wounds dressed.
    pub fn going_on(&self, id: TrooperId, survival: &Survival) -> Unit {
        let mut unit = self.trooper(id).unit(Inventory::default());
        unit.kit = survival.kit.clone();
        unit.sanity = survival.sanity;
        unit.condition.was_knocked_out = survival.was_carried_out();
        unit.health = Health::full(unit.health.max());
        if !self.has_help_from(Foe::Choir) {
            unit.health.change(-i32::from(survival.wounds).min(unit.health.max() - 1));
            unit.health = self.recovered(unit.health);
        }
        if self.has_help_from(Foe::Raiders) {
            // A trooper whose pack is full goes without.
            _ = unit.kit.pack(ItemKind::GRENADE.into());
        }
        unit
    }

    /// Returns the troopers who go into the mission or the stage, each with its number in the squad.
    pub(super) fn troopers_going(&self) -> Vec<Unit> {
        let mut units: Vec<Option<Unit>> = self
            .survivals()
            .map(|(id, survival)| survival.goes_on().then(|| self.going_on(id, survival)))
            .collect();
        if units.is_empty() {
            units = self.squad.iter().map(|member| Some(self.kitted_out(member.trooper))).collect();
        }
        let numbered = units.into_iter().zip(1..);
        numbered
            .filter_map(|(unit, number)| Some(Unit { label: Label::Trooper(number), ..unit? }))
            .collect()
    }

    /// Builds a stage of the stronghold. `layout` is left to the seed unless it is given.
    pub(super) fn stage_setup(
        &self,
        offer: &Offer,
        stage: Stage,
        layout: Option<usize>,
        campaign: &CampaignSpec,
    ) -> Setup {
        let spec = StageSpec {
            seed: offer.seed,
            difficulty: self.terms.difficulty,
            foe: self.foe(),
            stage,
            layout,
            bonus: if stage == Stage::Approach { offer.bonus } else { None },
            fugitives: if stage == Stage::LastStand { self.fugitives() } else { Vec::new() },
            has_the_guns: self.has_help_from(Foe::Combine),
        };
        strongholds::build(&spec, campaign)
    }

    pub(super) fn is_expedition_sound(&self) -> bool {
        let Some(expedition) = &self.expedition else {
            return self.stage != TourStage::BetweenStages;
        };
        let is_past_the_first = expedition.stage > Some(Stage::Approach);
        let can_go_on = expedition.members.len() == SQUAD
            && expedition.members.iter().any(|member| member.goes_on());
        expedition.stage.is_none_or(|stage| self.stages().contains(&stage))
            && self.chosen.is_some()
            && if is_past_the_first { can_go_on } else { expedition.members.is_empty() }
            && (self.stage == TourStage::Deployed
                || (self.stage == TourStage::BetweenStages && is_past_the_first))
    }
}
