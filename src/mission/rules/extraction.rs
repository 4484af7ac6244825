//! How a mission ends when everyone has to get out.

use super::Mission;
use crate::mission::{
    Event, GoalStatus, Item, ItemKind, Life, MissionType, Place, RecallReason, Role, Side, Unit,
    UnitId, Verdict,
};

impl Mission {
    /// Gives the verdict once no trooper is left standing on the site.
    pub(super) fn extraction_verdict(&self) -> Option<Verdict> {
        if self.is_squad_fighting() {
            return None;
        }
        let job = self.job_status();
        let is_won = match self.brief.kind {
            MissionType::Annihilation => job == GoalStatus::Met && self.has_a_trooper_got_out(),
            MissionType::Assassination | MissionType::Raid => self.progress.got_away,
            _ => self.progress.hostages_out + self.progress.cards_out > 0,
        };
        if is_won {
            return Some(Verdict::Won);
        }
        Some(Verdict::Lost(
            self.loss_of_the_prize().unwrap_or(self.defeat_of_a_squad_that_is_gone()),
        ))
    }

    /// Works out how the job stands, and calls the squad home when there is no more to do.
    pub(super) fn review_the_job(&mut self) {
        let before = self.progress;
        let job = self.job_status();
        let all_clear = job == GoalStatus::Met && self.is_site_clear() && !self.is_a_wave_near();
        self.progress.job = job;
        self.progress.all_clear = all_clear;
        let has_just_become = |standing| job == standing && before.job != standing;
        if all_clear && !before.all_clear {
            self.report(Event::Recalled(RecallReason::AllClear));
        } else if has_just_become(GoalStatus::Missed) && self.progress.target_escaped {
            self.report(Event::Recalled(RecallReason::TargetEscaped));
        } else if has_just_become(GoalStatus::Missed) {
            self.report(Event::Recalled(RecallReason::HostagesDead));
        } else if has_just_become(GoalStatus::Met) && self.brief.kind == MissionType::Annihilation {
            self.report(Event::Recalled(RecallReason::GarrisonOut));
        }
    }

    fn job_status(&self) -> GoalStatus {
        if self.loss_of_the_prize().is_some() {
            return GoalStatus::Missed;
        }
        let is_done = match self.brief.kind {
            // One who is woken afterwards does not undo it.
            MissionType::Annihilation => {
                self.progress.job == GoalStatus::Met || self.is_garrison_out()
            }
            MissionType::Assassination => self.progress.target_down,
            MissionType::Raid => self.view(Side::Squad).has_met_requirements(),
            MissionType::Hostage | MissionType::Rescue => self
                .in_role(Role::Hostage)
                .any(|unit| unit.life != Life::Dead && !unit.condition.bound),
            MissionType::Retrieval | MissionType::Heist => {
                self.in_role(Role::Trooper).any(|unit| unit.kit.has(ItemKind::CARD))
            }
        };
        if is_done { GoalStatus::Met } else { GoalStatus::Open }
    }

    /// The living leave, and the fallen among them with whatever they had dropped.
    pub(super) fn bring_everyone_home(&mut self) {
        let is_coming = |unit: &Unit| {
            unit.side() == Side::Squad && unit.place == Place::OnSite && unit.life != Life::Dead
        };
        for id in self.ids_where(is_coming) {
            if !self.unit(id).is_present() {
                self.gather_dropped_kit(id);
            }
            self.unit_mut(id).condition.bound = false;
            self.knowledge[Side::Squad].forget_contact(id);
            self.leave(id);
        }
    }

    /// Gives a fallen unit as much as it can hold of what lies on its square.
    fn gather_dropped_kit(&mut self, id: UnitId) {
        let pos = self.unit(id).pos;
        let mut kit = self.unit(id).kit.clone();
        let take_what_fits = |pile: &mut Vec<Item>| pile.retain(|&item| kit.take(item).is_err());
        self.change_world_in_passing(|world| world.change_pile(pos, take_what_fits));
        self.unit_mut(id).kit = kit;
    }
}
