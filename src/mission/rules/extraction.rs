//! How a mission ends when everyone has to get out.

use super::Mission;
use crate::mission::{
    Defeat, Event, ItemKind, Life, MissionType, Place, RecallReason, Role, Side, Standing, Unit,
    Verdict,
};

impl Mission {
    /// Keeps the squad told how the job stands, and gives the verdict once no trooper is left.
    pub(super) fn extraction(&mut self) -> Option<Verdict> {
        if self.in_role(Role::Trooper).any(Unit::is_present) {
            self.review_the_job();
            return None;
        }
        let progress = self.progress;
        let someone_left = self.in_role(Role::Trooper).any(|unit| unit.place == Place::Left);
        let is_won = match self.brief.kind {
            MissionType::Annihilation => self.job() == Standing::Met && someone_left,
            MissionType::Assassination => progress.got_away,
            _ => progress.hostages_out + progress.cards_out > 0,
        };
        Some(match self.job() {
            _ if is_won => Verdict::Won,
            Standing::Missed => Verdict::Lost(Defeat::HostagesDead),
            _ if !someone_left => Verdict::Lost(Defeat::SquadDown),
            _ if progress.target_down => Verdict::Lost(Defeat::NobodyGotAway),
            _ => Verdict::Lost(Defeat::Withdrew),
        })
    }

    fn review_the_job(&mut self) {
        let (job, before) = (self.job(), self.progress);
        let is_a_danger = |unit: &Unit| unit.is_active() && unit.role != Role::Fixture;
        let all_clear = job == Standing::Met && !self.enemies().iter().any(is_a_danger);
        (self.progress.job, self.progress.all_clear) = (job, all_clear);
        let recall = match job {
            _ if all_clear && !before.all_clear => RecallReason::AllClear,
            _ if job == before.job => return,
            Standing::Missed => RecallReason::HostagesDead,
            Standing::Met if self.brief.kind == MissionType::Annihilation => {
                RecallReason::GarrisonOut
            }
            _ => return,
        };
        self.outbox.startle(Side::Squad);
        self.report(Event::Recalled(recall));
    }

    fn job(&self) -> Standing {
        let mut living =
            self.in_role(Role::Hostage).filter(|unit| unit.life != Life::Dead).peekable();
        let is_done = match self.brief.kind {
            // One who is woken afterwards does not undo it.
            MissionType::Annihilation => {
                self.progress.job == Standing::Met || self.garrison().all(|unit| !unit.is_active())
            }
            MissionType::Assassination => self.progress.target_down,
            MissionType::Hostage | MissionType::Rescue if living.peek().is_none() => {
                return Standing::Missed;
            }
            MissionType::Hostage | MissionType::Rescue => living.any(|unit| !unit.condition.bound),
            MissionType::Retrieval | MissionType::Heist => {
                self.in_role(Role::Trooper).any(|unit| unit.kit.has(ItemKind::CARD))
            }
        };
        if is_done { Standing::Met } else { Standing::Open }
    }

    /// The living leave, and the fallen among them with whatever they had dropped.
    pub(super) fn bring_everyone_home(&mut self) {
        let is_coming = |unit: &Unit| {
            unit.side() == Side::Squad && unit.place == Place::OnSite && unit.life != Life::Dead
        };
        for id in self.ids_where(is_coming) {
            let unit = &mut self.units[id.index()];
            if let Some(pile) = self.items.get_mut(&unit.pos).filter(|_| !unit.is_present()) {
                pile.retain(|&item| unit.kit.take(item).is_err());
            }
            unit.condition.bound = false;
            self.items.retain(|_, pile| !pile.is_empty());
            self.knowledge[Side::Squad].contacts.retain(|contact| contact.figure.id != id);
            self.leave(id);
        }
    }
}
