//! A leader as it is in its stronghold.

use super::{Figure, Health, Unit};
use crate::mission::{Onslaught, Phase, Rules, Status, Statuses};

impl Unit {
    /// Makes a boss of a leader, and says whether it is of a kind that can be one.
    pub fn become_a_boss(&mut self) -> bool {
        let Some(boss) = &self.class.spec().boss else { return false };
        self.health = Health::full(boss.health);
        self.condition.phase = Some(Phase::First);
        let worn = self.kit.worn().map(|item| item.kind);
        self.issue(std::iter::once(boss.weapon).chain(worn).collect());
        self.skills.extend(boss.weapon.weapon().map(|weapon| (weapon.skill, boss.skill)));
        true
    }

    pub fn is_a_boss(&self) -> bool {
        self.condition.phase.is_some()
    }

    /// Returns the attack that it uses as things stand, if it is a boss.
    pub fn onslaught(&self, rules: Rules) -> Option<&'static Onslaught> {
        let boss = self.class.spec().boss.as_ref()?;
        let is_at_its_worst = self.condition.phase? == Phase::Second || rules.fierce_bosses;
        Some(if is_at_its_worst { &boss.second } else { &boss.first })
    }
}

impl Statuses {
    pub fn are_those_of_a_boss(self) -> bool {
        [Status::Resolute, Status::Untouchable, Status::Enraged]
            .into_iter()
            .any(|status| self.contains(status))
    }
}

impl Figure {
    pub fn is_a_boss(&self) -> bool {
        self.statuses.are_those_of_a_boss()
    }

    /// Returns the health below which nothing can take it just now.
    pub fn least_health(&self) -> i32 {
        if self.is(Status::Resolute) || self.is(Status::Untouchable) {
            self.health.max().div_euclid(2).max(1).min(self.health.now())
        } else {
            0
        }
    }
}
