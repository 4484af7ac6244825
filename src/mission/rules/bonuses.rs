//! How the bonus objective stands.

use super::Mission;
use crate::mission::{Bonus, BonusKind, Class, GoalStatus, Life, Nature, Unit};

impl Mission {
    /// Settles the mission's bonus, if it is of this kind.
    pub(super) fn settle_bonus(&mut self, kind: BonusKind, status: GoalStatus) {
        if self.brief.bonus.is_some_and(|bonus| bonus.kind == kind) {
            self.progress.bonus = status;
        }
    }

    pub(super) fn bonus_status(&self, bonus: Bonus, is_won: bool) -> GoalStatus {
        let is_spoilt = match bonus.kind {
            BonusKind::Officer => return self.capture_status(),
            BonusKind::Safe | BonusKind::Relay => return self.progress.bonus,
            BonusKind::NoAlarm => self.progress.alarm.is_raised(),
            BonusKind::Deadline => self.clock.turn > bonus.by_turn,
            BonusKind::NoKills => self.progress.bonus == GoalStatus::Missed,
        };
        if is_spoilt {
            GoalStatus::Missed
        } else if is_won {
            GoalStatus::Met
        } else {
            GoalStatus::Open
        }
    }

    /// Says whether an Officer has been put out alive, or still could be.
    fn capture_status(&self) -> GoalStatus {
        let officers = || self.garrison().filter(|unit| unit.class == Class::OFFICER);
        let is_slain = |unit: &Unit| unit.life == Life::Dead && !unit.class.is(Nature::Machine);
        if officers().any(|officer| !officer.is_active() && !is_slain(officer)) {
            GoalStatus::Met
        } else if officers().all(is_slain) {
            GoalStatus::Missed
        } else {
            GoalStatus::Open
        }
    }
}
