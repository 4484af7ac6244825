//! When a mission is over.

use super::Mission;
use crate::mission::{Defeat, Event, Life, MissionType, Place, Role, Unit, Verdict};

impl Mission {
    pub(super) fn judge(&mut self) {
        if self.progress.verdict.is_some() {
            return;
        }
        let verdict =
            if self.brief.rules.everyone_out { self.extraction() } else { self.verdict() };
        if let Some(goal) = self.brief.bonus {
            self.progress.bonus = self.standing(goal, verdict == Some(Verdict::Won));
        }
        if let Some(verdict) = verdict {
            (self.progress.verdict, self.pending) = (Some(verdict), None);
            self.report(Event::Ended(verdict));
        }
    }

    fn verdict(&self) -> Option<Verdict> {
        let (kind, progress) = (self.brief.kind, self.progress);
        let any = |role, test: fn(&Unit) -> bool| self.in_role(role).any(test);
        let fighting = any(Role::Trooper, Unit::is_present);
        let someone_left = any(Role::Trooper, |unit| unit.place == Place::Left);
        let all_left = someone_left && !fighting;
        let enemy_out = self.garrison().all(|unit| !unit.is_active());

        let won = match kind {
            MissionType::Annihilation => enemy_out && fighting,
            MissionType::Assassination => progress.got_away && all_left,
            MissionType::Hostage => progress.hostages_out > 0,
            MissionType::Rescue => progress.hostages_out > 0 && all_left,
            MissionType::Retrieval => progress.cards_out > 0,
            MissionType::Heist => progress.cards_out > 0 && all_left,
        };
        // A freed hostage can still walk out alone, but a rescue needs a trooper out too.
        let hostage_may_yet = any(Role::Hostage, Unit::is_active)
            && (kind == MissionType::Hostage || (kind == MissionType::Rescue && someone_left));
        let all_fell = !self.enemies().is_empty() && !self.enemies().iter().any(Unit::is_active);
        let defeat = if won {
            return Some(Verdict::Won);
        } else if kind.has_hostages() && !any(Role::Hostage, |unit| unit.life != Life::Dead) {
            Defeat::HostagesDead
        } else if !fighting && !someone_left && all_fell {
            Defeat::FellTogether
        } else if fighting || hostage_may_yet {
            return None;
        } else if someone_left && progress.target_down {
            Defeat::NobodyGotAway
        } else if someone_left {
            Defeat::Withdrew
        } else {
            Defeat::SquadDown
        };
        Some(Verdict::Lost(defeat))
    }
}
