//! The end of one side's turn and the start of the other's.

use super::Mission;
use crate::mission::{
    Adrenaline, Ap, ApFactor, Budget, Event, FirstContact, LEADER_RANGE, Ledger, MovePoints,
    Nature, Place, Power, Round, Side, Trait, Unit, UnitId,
};

impl Mission {
    pub(super) fn first_turn(&mut self, is_alarm_up: bool) {
        // The garrison starts with AP in hand too.
        for id in self.ids_where(Unit::is_active) {
            self.refresh(id);
        }
        self.plan_next_moves();
        self.report(Event::TurnBegan(self.clock));
        self.perceive();
        if is_alarm_up {
            self.raise_alarm();
        }
        self.judge();
    }

    pub(super) fn end_turn(&mut self) {
        let side = self.clock.side;
        let is_helpless =
            |unit: &Unit| unit.side() == side && unit.place == Place::OnSite && !unit.is_active();
        // They are listed first, so that one who falls to the fire now is not burnt twice.
        let helpless = self.ids_where(is_helpless);
        for id in self.ids_where(|unit| unit.side() == side && unit.is_active()) {
            self.wind_down(id);
        }
        for id in helpless {
            self.burn(id);
        }
        if side == Side::Enemy {
            self.advance_security();
            self.age_air();
        }
        self.clock = self.clock.next();
        self.begin_turn(side.other());
    }

    fn wind_down(&mut self, id: UnitId) {
        self.finish_next_move(id);
        self.square_up(id);
        self.burn(id);
        self.suspicion_fades(id);
        self.change(id, |unit| {
            let in_contact = !unit.notices.is_empty();
            if unit.condition.panicked && !in_contact {
                unit.morale.change(1);
            }
            unit.condition.stunned_for = unit.condition.stunned_for.saturating_sub(1);
            unit.condition.suppressed_for = unit.condition.suppressed_for.saturating_sub(1);
            (unit.budget.points, unit.round.arriving) = (MovePoints::NONE, false);
            // Nobody is surprised by an opponent that it is already facing.
            unit.round.first_contact =
                if in_contact { FirstContact::Steady } else { FirstContact::Untested };
        });
    }

    /// Turns a shield or plating to the nearest opponent.
    fn square_up(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let foes = self.view(unit.side()).noticed_by(unit).map(|contact| contact.figure.pos);
        if let Some(foe) =
            foes.min_by_key(|foe| foe.distance(unit.pos)).filter(|_| unit.front().is_some())
        {
            self.turn_toward(id, foe);
        }
    }

    fn begin_turn(&mut self, side: Side) {
        self.forget_passing_air(side);
        self.refresh_fields();
        self.knowledge[side].age(self.clock);
        self.knowledge[side].swept = self.searched_at_a_glance(side);
        self.report(Event::TurnBegan(self.clock));
        self.land_telegraphs(side);
        let mut entering = Vec::new();
        if side == Side::Enemy {
            self.renew_powers();
            if self.progress.alarm.is_raised() && self.brief.rules.no_radios {
                self.spread_the_alarm();
            }
            entering = self.count_down_to_wave();
            self.report_bodies();
        } else {
            self.plan_next_moves();
        }
        for id in self.ids_where(|unit| unit.side() == side) {
            self.refresh(id);
        }
        self.perceive();
        for id in entering {
            self.apply_ground_hazards(id);
        }
        if side == Side::Squad {
            self.compel();
            self.use_sixth_senses();
            self.mark_wave();
            self.radio_bearing();
        } else {
            self.sense_minds();
            self.sentries_fire();
        }
    }

    /// Sets a unit's AP afresh.
    fn refresh(&mut self, id: UnitId) {
        let (budget, allowance) = self.fresh_budget(self.unit(id));
        self.change(id, |unit| {
            unit.round = Round { arriving: unit.round.arriving, ..Round::default() };
            if matches!(unit.class.power(), Some(Power::Whisper)) {
                unit.round.may_strike = std::mem::take(&mut unit.condition.poised);
            }
            if unit.is_active() {
                (unit.budget, unit.allowance) = (budget, allowance);
                unit.round.overwatch = unit.class.is(Nature::Vigilant);
                unit.condition.adrenaline = Adrenaline::Untapped;
            }
        });
    }

    /// What a unit would start a turn with, and the sum behind it.
    pub(super) fn fresh_budget(&self, unit: &Unit) -> (Budget, Ledger<ApFactor>) {
        let leader_near = self.view(unit.side()).active().any(|other| {
            other.id != unit.id
                && other.traits.contains(&Trait::Leader)
                && other.pos.distance(unit.pos) <= LEADER_RANGE
        });
        let allowance = self.ap_rule(unit.side()).allowance(unit, leader_near);
        let is_driven = self.view(unit.side()).active().any(|leader| Self::drives(leader, unit));
        (
            Budget { ap: Ap(allowance.total() as u8), points: unit.move_size().when(is_driven) },
            allowance,
        )
    }
}
