//! When a mission is over.

use super::Mission;
use crate::mission::{
    Defeat, Event, Life, MissionType, Place, Role, Terrain, Unit, Verdict, script::TriggerStage,
};

impl Mission {
    /// Brings the script and the objectives up to date, and ends the mission if it is won or lost.
    pub(super) fn check_for_ending(&mut self) {
        if self.progress.verdict.is_some() {
            return;
        }
        self.advance_script();
        let everyone_out = self.brief.rules.everyone_out;
        if everyone_out && self.is_squad_fighting() {
            self.review_the_job();
        }
        let verdict = if everyone_out { self.extraction_verdict() } else { self.verdict() };
        let verdict = self.held_to_requirements(verdict);
        if let Some(bonus) = self.brief.bonus {
            self.progress.bonus = self.bonus_status(bonus, verdict == Some(Verdict::Won));
        }
        if let Some(verdict) = verdict {
            self.progress.verdict = Some(verdict);
            self.question = None;
            self.report(Event::Ended(verdict));
        }
    }

    /// Makes a defeat of a mission in which a required trigger can no longer fire.
    fn held_to_requirements(&self, verdict: Option<Verdict>) -> Option<Verdict> {
        let mut unmet = self.script.unmet_requirements();
        let is_missed = match verdict {
            Some(Verdict::Won) => unmet.next().is_some(),
            Some(Verdict::Lost(_)) => false,
            None => unmet.any(|entry| entry.stage == TriggerStage::CalledOff),
        };
        if is_missed { Some(Verdict::Lost(Defeat::StepMissed)) } else { verdict }
    }

    fn verdict(&self) -> Option<Verdict> {
        if self.is_won() { Some(Verdict::Won) } else { self.defeat().map(Verdict::Lost) }
    }

    fn is_won(&self) -> bool {
        let progress = self.progress;
        let is_squad_out = self.has_a_trooper_got_out() && !self.is_squad_fighting();
        match self.brief.kind {
            MissionType::Annihilation => self.is_garrison_out() && self.is_squad_fighting(),
            MissionType::Assassination | MissionType::Raid => progress.got_away && is_squad_out,
            MissionType::Hostage => progress.hostages_out > 0,
            MissionType::Rescue => progress.hostages_out > 0 && is_squad_out,
            MissionType::Retrieval => progress.cards_out > 0,
            MissionType::Heist => progress.cards_out > 0 && is_squad_out,
        }
    }

    fn defeat(&self) -> Option<Defeat> {
        let have_all_enemies_fallen =
            !self.enemies().is_empty() && !self.enemies().iter().any(Unit::is_active);
        if let Some(defeat) = self.loss_of_the_prize() {
            Some(defeat)
        } else if self.is_squad_fighting() {
            None
        } else if have_all_enemies_fallen && !self.has_a_trooper_got_out() {
            Some(Defeat::FellTogether)
        } else if self.can_a_hostage_still_win() {
            None
        } else {
            Some(self.defeat_of_a_squad_that_is_gone())
        }
    }

    /// A freed hostage can still walk out alone, but a rescue needs a trooper out too.
    fn can_a_hostage_still_win(&self) -> bool {
        let would_count = match self.brief.kind {
            MissionType::Hostage => true,
            MissionType::Rescue => self.has_a_trooper_got_out(),
            _ => false,
        };
        would_count && self.in_role(Role::Hostage).any(Unit::is_active)
    }

    pub(super) fn defeat_of_a_squad_that_is_gone(&self) -> Defeat {
        if !self.has_a_trooper_got_out() {
            Defeat::SquadDown
        } else if self.progress.target_down {
            Defeat::NobodyGotAway
        } else {
            Defeat::Withdrew
        }
    }

    pub(super) fn is_squad_fighting(&self) -> bool {
        self.in_role(Role::Trooper).any(Unit::is_present)
    }

    /// Whether any trooper has gone out by the exit.
    pub(super) fn has_a_trooper_got_out(&self) -> bool {
        self.in_role(Role::Trooper).any(|unit| unit.place == Place::Left)
    }

    /// A force that a trigger has marked on the map counts already. The ordinary waves never do.
    pub(super) fn is_garrison_out(&self) -> bool {
        !self.garrison().any(Unit::is_active) && self.script.entering.is_empty()
    }

    /// Whether the squad needs an exit, and has none that is open or that a trigger may yet open.
    fn is_shut_in_for_good(&self) -> bool {
        self.brief.kind.ends_by_leaving()
            && self.terrain.squares_where(|ground| ground == Terrain::EXIT).next().is_none()
            && !self.script.may_open_an_exit()
    }

    /// Says why the job can never be done, if it cannot.
    pub(super) fn loss_of_the_prize(&self) -> Option<Defeat> {
        let have_all_hostages_died = self.brief.kind.has_hostages()
            && self.in_role(Role::Hostage).all(|unit| unit.life == Life::Dead);
        if have_all_hostages_died {
            Some(Defeat::HostagesDead)
        } else if self.progress.target_escaped {
            Some(Defeat::TargetEscaped)
        } else if self.is_shut_in_for_good() {
            Some(Defeat::NoWayOut)
        } else {
            None
        }
    }
}
