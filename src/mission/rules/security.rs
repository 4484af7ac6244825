//! What raises the security gauge.

use strum::VariantArray;

use super::Mission;
use crate::mission::{Event, Role, SecurityCause, SecurityStage, Side, TUNING};

impl Mission {
    /// At the end of the enemy's turn the gauge rises with time, and for each missed radio check.
    pub(super) fn advance_security(&mut self) {
        let missed = self.radio_checks.iter().filter(|&&(_, due)| due == self.clock.turn).count();
        for _ in 0..missed {
            self.raise_security(SecurityCause::MissedCheck);
        }
        self.raise_security(SecurityCause::Time);
    }

    /// Raises the gauge once, when a guard sees a cabinet robbed of its card or a hostage's place empty.
    pub(super) fn notice_missing_prizes(&mut self) {
        if !self.progress.prize_missed && self.clock.side == Side::Enemy && self.is_theft_in_view()
        {
            self.progress.prize_missed = true;
            self.raise_security(SecurityCause::PrizeGone);
        }
    }

    fn is_theft_in_view(&self) -> bool {
        let searched = &self.knowledge[Side::Squad].searched;
        let cabinets = self.prizes_kept_at.iter().copied();
        let robbed = cabinets.filter(|&pos| searched.contains(&pos) && !self.has_card_at(pos));
        let freed = self.in_role(Role::Hostage).filter(|hostage| !hostage.condition.bound);
        let mut empty_places = robbed.chain(freed.map(|hostage| hostage.duty.post()));
        empty_places.any(|pos| self.knowledge[Side::Enemy].visible.contains(pos))
    }

    pub(super) fn raise_security(&mut self, cause: SecurityCause) {
        let Some(before) = self.progress.gauge() else { return };
        let mut gauge = before;
        gauge.level = gauge.level.saturating_add(TUNING.security.rise[cause]).min(gauge.limit);
        self.progress.security = Some(gauge);
        // With no radios the squad cannot follow the gauge, and guards cannot be sent anywhere.
        if self.brief.rules.no_radios {
            if gauge.has_reached(SecurityStage::Alarm) {
                self.raise_alarm();
            }
            return;
        }
        self.report(Event::SecurityRose(cause, gauge));
        for &stage in SecurityStage::VARIANTS {
            if gauge.has_reached(stage) && !before.has_reached(stage) {
                self.tighten_security(stage);
            }
        }
    }

    fn tighten_security(&mut self, stage: SecurityStage) {
        self.report(Event::SecurityTightened(stage));
        match stage {
            SecurityStage::Patrol => self.send_a_patrol(),
            SecurityStage::Pairs => self.pair_up_guards(),
            SecurityStage::Alarm => self.raise_alarm(),
        }
    }
}
