//! How a side objective stands.

use super::Mission;
use crate::mission::{Class, Life, Nature, SideGoal, SideGoalKind, Standing, Unit};

impl Mission {
    pub(super) fn accomplish(&mut self, kind: SideGoalKind) {
        self.settle_side_goal(kind, Standing::Met);
    }

    /// If that is the mission's side objective.
    pub(super) fn settle_side_goal(&mut self, kind: SideGoalKind, standing: Standing) {
        if self.brief.side_goal.is_some_and(|goal| goal.kind == kind) {
            self.progress.side_goal = standing;
        }
    }

    pub(super) fn standing(&self, goal: SideGoal, is_won: bool) -> Standing {
        let unless = |is_spoilt| match is_spoilt {
            true => Standing::Missed,
            false if is_won => Standing::Met,
            false => Standing::Open,
        };
        let mut officers = self.garrison().filter(|unit| unit.class == Class::OFFICER);
        let is_slain = |unit: &Unit| unit.life == Life::Dead && !unit.class.is(Nature::Machine);
        match goal.kind {
            SideGoalKind::NoAlarm => unless(self.progress.alarm.is_raised()),
            SideGoalKind::Deadline => unless(self.clock.turn > goal.by_turn),
            SideGoalKind::NoKills => unless(self.progress.side_goal == Standing::Missed),
            SideGoalKind::Officer
                if officers.clone().any(|unit| !unit.is_active() && !is_slain(unit)) =>
            {
                Standing::Met
            }
            SideGoalKind::Officer if officers.all(is_slain) => Standing::Missed,
            SideGoalKind::Officer => Standing::Open,
            SideGoalKind::Safe | SideGoalKind::Relay => self.progress.side_goal,
        }
    }
}
