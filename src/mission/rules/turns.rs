//! The end of one side's turn and the start of the other's.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Adrenaline, Ap, ApFactor, Budget, Event, FirstContact, LEADER_RANGE, Ledger, MoraleCause,
        MovePoints, Nature, PerkEffect, Place, Power, Round, Side, Unit, UnitId,
    },
};

impl Mission {
    pub(super) fn begin_first_turn(&mut self, fires: &[Pos], is_alarm_up: bool) {
        let clock = self.clock;
        self.change_world(|world| {
            world.set_up_air(fires);
            // The garrison starts with AP in hand too.
            for id in world.ids_where(Unit::is_active) {
                world.begin_round(id);
            }
            world.plan_next_moves();
            world.report(Event::TurnBegan(clock));
        });
        self.recharge_deflectors();
        if is_alarm_up {
            self.raise_alarm();
        }
        self.check_for_ending();
    }

    pub(super) fn end_turn(&mut self) {
        let side = self.clock.side;
        // They are listed first, so that one who falls to the fire now is not burnt twice.
        let helpless = self.ids_where(|unit| {
            unit.side() == side && unit.place == Place::OnSite && !unit.is_active()
        });
        for id in self.ids_where(|unit| unit.side() == side && unit.is_active()) {
            self.end_turn_of(id);
        }
        for id in helpless {
            self.burn(id);
        }
        if side == Side::Enemy {
            self.advance_security();
            self.age_air();
            self.let_bosses_prepare();
        }
        self.clock = self.clock.next();
        self.open_turn();
        match self.clock.side {
            Side::Squad => self.begin_squad_turn(),
            Side::Enemy => self.begin_enemy_turn(),
        }
    }

    fn end_turn_of(&mut self, id: UnitId) {
        self.finish_next_move(id);
        self.face_nearest_opponent(id);
        self.burn(id);
        self.let_suspicion_fade(id);
        let is_in_contact = self.unit(id).sees_an_opponent();
        if self.unit(id).condition.panicked && !is_in_contact {
            self.change_morale(id, 1, MoraleCause::Respite);
        }
        self.change_unit(id, |unit| {
            if unit.condition.stunned_for == 1 {
                unit.end_stun();
            }
            unit.condition.stunned_for = unit.condition.stunned_for.saturating_sub(1);
            unit.condition.stun_proof_for = unit.condition.stun_proof_for.saturating_sub(1);
            unit.condition.suppressed_for = unit.condition.suppressed_for.saturating_sub(1);
            unit.budget.points = MovePoints::NONE;
            unit.round.arriving = false;
            // Nobody is surprised by an opponent that it is already facing.
            unit.round.first_contact =
                if is_in_contact { FirstContact::Steady } else { FirstContact::Untested };
        });
    }

    /// Turns a unit that has a shield or plating toward the nearest opponent.
    fn face_nearest_opponent(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if unit.front().is_none() {
            return;
        }
        let opponents = self.view(unit.side()).noticed_by(unit).map(|contact| contact.figure.pos);
        if let Some(nearest) = opponents.min_by_key(|pos| pos.distance(unit.pos)) {
            self.turn_toward(id, nearest);
        }
    }

    /// Does what the turns of both sides begin with.
    fn open_turn(&mut self) {
        let side = self.clock.side;
        self.forget_passed_air(side);
        self.refresh_sight();
        self.knowledge[side].age(self.clock);
        self.knowledge[side].swept = self.squares_swept(side);
        self.report(Event::TurnBegan(self.clock));
        self.land_telegraphs(side);
    }

    fn begin_squad_turn(&mut self) {
        self.change_world(|world| {
            world.plan_next_moves();
            world.begin_rounds(Side::Squad);
        });
        self.compel_the_held();
        self.use_standing_perks();
        self.mark_wave();
        self.radio_bearing();
    }

    fn begin_enemy_turn(&mut self) {
        self.let_turning_bosses_rise();
        self.set_marked_rooms_alight();
        let reinforcements = self.change_world(|world| {
            world.release_locks();
            world.age_marks_and_holds();
            if world.progress.alarm.is_raised() && world.brief.rules.no_radios {
                world.spread_the_alarm();
            }
            let mut reinforcements = world.count_down_to_wave();
            reinforcements.extend(world.let_the_summoned_in());
            world.forget_unreported_bodies();
            world.begin_rounds(Side::Enemy);
            reinforcements
        });
        for id in reinforcements {
            self.apply_ground_hazards(id);
        }
        self.sense_minds();
        self.fire_sentry_guns();
    }

    fn begin_rounds(&mut self, side: Side) {
        for id in self.ids_where(|unit| unit.side() == side) {
            self.begin_round(id);
        }
    }

    /// Gives a unit its AP, and forgets what it did in the last round.
    fn begin_round(&mut self, id: UnitId) {
        let (budget, allowance) = self.fresh_budget(self.unit(id));
        self.change_unit(id, |unit| {
            unit.round = Round { arriving: unit.round.arriving, ..Round::default() };
            if matches!(unit.class.power(), Some(Power::Whisper)) {
                unit.round.may_strike = std::mem::take(&mut unit.condition.poised);
            }
            if unit.is_active() {
                unit.budget = budget;
                unit.allowance = allowance;
                unit.round.overwatch = unit.class.is(Nature::Vigilant);
                unit.condition.adrenaline = Adrenaline::Untapped;
            }
            if unit.is_stunned() && unit.figure().shakes_off_stuns() {
                unit.end_stun();
            }
        });
    }

    /// Returns what a unit would start a turn with, and the sum behind its AP.
    pub(super) fn fresh_budget(&self, unit: &Unit) -> (Budget, Ledger<ApFactor>) {
        let view = self.view(unit.side());
        let is_leader_near = view.active().any(|other| {
            other.id != unit.id && other.leads() && other.pos.distance(unit.pos) <= LEADER_RANGE
        });
        let allowance = self.ap_rule(unit.side()).allowance(unit, is_leader_near);
        let is_driven =
            unit.has(PerkEffect::Strides) || view.active().any(|leader| Self::drives(leader, unit));
        let budget =
            Budget { ap: Ap(allowance.total() as u8), points: unit.move_size().when(is_driven) };
        (budget, allowance)
    }
}
