//! The end of one side's turn and the start of the other's.

use super::Mission;
use crate::mission::{
    Adrenaline, Ap, Budget, Event, LEADER_RANGE, MovePoints, Poise, Round, Side, Trait, Unit,
    UnitId, Vigilance,
};

impl Mission {
    pub(super) fn first_turn(&mut self) {
        let alarmed = self.view(Side::Enemy).active().any(|it| it.vigilance == Vigilance::Alerted);
        // The garrison starts with AP in hand too.
        for id in self.those(Unit::is_active) {
            self.refresh(id);
        }
        self.report(Event::TurnBegan(self.clock));
        self.perceive();
        if alarmed {
            self.raise_alarm();
        }
        self.judge();
    }

    pub(super) fn end_turn(&mut self) {
        let side = self.clock.side;
        for id in self.those(|unit| unit.side() == side && unit.is_active()) {
            self.wind_down(id);
        }
        self.clock = self.clock.next();
        self.begin_turn(side.other());
    }

    fn wind_down(&mut self, id: UnitId) {
        self.suspicion_fades(id);
        self.change(id, |unit| {
            let in_contact = !unit.notices.is_empty();
            if unit.condition.panicked && !in_contact {
                unit.morale.change(1);
            }
            unit.condition.stunned_for = unit.condition.stunned_for.saturating_sub(1);
            unit.condition.suppressed_for = unit.condition.suppressed_for.saturating_sub(1);
            unit.budget.points = MovePoints::NONE;
            // Nobody is surprised by an opponent that it is already facing.
            unit.round.poise = if in_contact { Poise::Steady } else { Poise::Untested };
        });
    }

    fn begin_turn(&mut self, side: Side) {
        let known = &mut self.knowledge[side];
        known.age(self.clock);
        known.swept = known.visible.clone();
        self.report(Event::TurnBegan(self.clock));
        if side == Side::Enemy {
            self.count_down_to_wave();
        }
        for id in self.those(|unit| unit.side() == side) {
            self.refresh(id);
        }
        self.perceive();
        if side == Side::Squad {
            self.radio_bearing();
        }
    }

    /// Sets a unit's AP afresh.
    fn refresh(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let leader_near = self.view(unit.side()).active().any(|other| {
            other.id != id
                && other.traits.contains(&Trait::Leader)
                && other.pos.distance(unit.pos) <= LEADER_RANGE
        });
        let allowance = self.ap_rule(unit.side()).allowance(unit, leader_near);
        self.change(id, |unit| {
            unit.round = Round::default();
            if unit.is_active() {
                unit.budget = Budget { ap: Ap(allowance.total() as u8), points: MovePoints::NONE };
                unit.allowance = allowance;
                if unit.condition.adrenaline == Adrenaline::Rising {
                    unit.condition.adrenaline = Adrenaline::Spent;
                }
            }
        });
    }
}
