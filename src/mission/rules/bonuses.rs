//! How the bonus objective stands.

use super::Mission;
use crate::mission::{Bonus, BonusKind, Class, Life, Nature, Standing, Unit};

impl Mission {
    /// Settles the mission's bonus, if it is of this kind.
    pub(super) fn settle_bonus(&mut self, kind: BonusKind, standing: Standing) {
        if self.brief.bonus.is_some_and(|bonus| bonus.kind == kind) {
            self.progress.bonus = standing;
        }
    }

    pub(super) fn bonus_standing(&self, bonus: Bonus, is_won: bool) -> Standing {
        let is_spoilt = match bonus.kind {
            BonusKind::Officer => return self.capture_standing(),
            BonusKind::Safe | BonusKind::Relay => return self.progress.bonus,
            BonusKind::NoAlarm => self.progress.alarm.is_raised(),
            BonusKind::Deadline => self.clock.turn > bonus.by_turn,
            BonusKind::NoKills => self.progress.bonus == Standing::Missed,
        };
        if is_spoilt {
            Standing::Missed
        } else if is_won {
            Standing::Met
        } else {
            Standing::Open
        }
    }

    /// Says whether an Officer has been put out alive, or still could be.
    fn capture_standing(&self) -> Standing {
        let officers = || self.garrison().filter(|unit| unit.class == Class::OFFICER);
        let is_slain = |unit: &Unit| unit.life == Life::Dead && !unit.class.is(Nature::Machine);
        if officers().any(|officer| !officer.is_active() && !is_slain(officer)) {
            Standing::Met
        } else if officers().all(is_slain) {
            Standing::Missed
        } else {
            Standing::Open
        }
    }
}
