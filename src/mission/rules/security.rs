//! What raises the security gauge.

use strum::VariantArray;

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Cause, Event, Item, Role, Side, Stage, TUNING},
};

impl Mission {
    /// At the end of the enemy's turn.
    pub(super) fn advance_security(&mut self) {
        let turn = self.clock.turn;
        for _ in 0..self.radio_checks.iter().filter(|&&(_, due)| due == turn).count() {
            self.raise_security(Cause::MissedCheck);
        }
        self.raise_security(Cause::Time);
    }

    /// A guard who sees a marked cabinet open and empty of cards, or a hostage's place empty.
    pub(super) fn miss_prizes(&mut self) {
        if self.progress.prize_missed || self.clock.side != Side::Enemy {
            return;
        }
        let (visible, searched) =
            (&self.knowledge[Side::Enemy].visible, &self.knowledge[Side::Squad].searched);
        let has_card =
            |pos: &Pos| self.items.get(pos).is_some_and(|pile| pile.iter().any(Item::is_card));
        let emptied =
            self.prizes_kept_at.iter().filter(|pos| searched.contains(pos) && !has_card(pos));
        let freed =
            self.units.iter().filter(|unit| unit.role == Role::Hostage && !unit.condition.bound);
        let cells = freed.map(|hostage| hostage.duty.post());
        if emptied.copied().chain(cells).any(|pos| visible.contains(pos)) {
            self.progress.prize_missed = true;
            self.raise_security(Cause::PrizeGone);
        }
    }

    pub(super) fn raise_security(&mut self, cause: Cause) {
        let Some(before) = self.progress.gauge() else { return };
        let mut gauge = before;
        gauge.level = gauge.level.saturating_add(TUNING.security.rise[cause]).min(gauge.limit);
        self.progress.security = Some(gauge);
        if self.brief.rules.no_radios {
            return if gauge.has_reached(Stage::Alarm) {
                self.raise_alarm()
            };
        }
        self.outbox.news[Side::Squad].learned = true;
        if cause != Cause::Time {
            self.outbox.startle(Side::Squad);
        }
        self.report(Event::SecurityRose(cause, gauge));
        for &stage in
            Stage::VARIANTS.iter().filter(|&&it| gauge.has_reached(it) && !before.has_reached(it))
        {
            self.outbox.startle(Side::Squad);
            self.report(Event::SecurityTightened(stage));
            match stage {
                Stage::Patrol => self.send_a_patrol(),
                Stage::Pairs => self.pair_up(),
                Stage::Alarm => self.raise_alarm(),
            }
        }
    }
}
