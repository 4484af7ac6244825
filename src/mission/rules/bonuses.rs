//! How a side objective stands.

use super::Mission;
use crate::mission::{Bonus, BonusKind, Class, Life, Nature, Standing, Unit};

impl Mission {
    pub(super) fn accomplish(&mut self, kind: BonusKind) {
        self.settle_bonus(kind, Standing::Met);
    }

    /// If that is the mission's side objective.
    pub(super) fn settle_bonus(&mut self, kind: BonusKind, standing: Standing) {
        if self.brief.bonus.is_some_and(|goal| goal.kind == kind) {
            self.progress.bonus = standing;
        }
    }

    pub(super) fn standing(&self, goal: Bonus, is_won: bool) -> Standing {
        let unless = |is_spoilt| match is_spoilt {
            true => Standing::Missed,
            false if is_won => Standing::Met,
            false => Standing::Open,
        };
        let mut officers = self.garrison().filter(|unit| unit.class == Class::OFFICER);
        let is_slain = |unit: &Unit| unit.life == Life::Dead && !unit.class.is(Nature::Machine);
        match goal.kind {
            BonusKind::NoAlarm => unless(self.progress.alarm.is_raised()),
            BonusKind::Deadline => unless(self.clock.turn > goal.by_turn),
            BonusKind::NoKills => unless(self.progress.bonus == Standing::Missed),
            BonusKind::Officer
                if officers.clone().any(|unit| !unit.is_active() && !is_slain(unit)) =>
            {
                Standing::Met
            }
            BonusKind::Officer if officers.all(is_slain) => Standing::Missed,
            BonusKind::Officer => Standing::Open,
            BonusKind::Safe | BonusKind::Relay => self.progress.bonus,
        }
    }
}
