//! What perks and gear do when their moment comes.

use super::Mission;
use crate::mission::{
    Alarm, Ap, Attack, Floorplan, HarmSource, Inventory, ItemKind, MarkKind, Moment, MoraleCause,
    Payoff, PerkEffect, Readiness, Side, Strike, TUNING, Timing, Unit, UnitEvent, UnitId,
};

impl Mission {
    /// Lets a unit's perks answer something that it has just done to `other`. Each moment is
    /// answered only once a round.
    pub(super) fn trigger_perks(&mut self, id: UnitId, moment: Moment, other: UnitId) {
        let mut answers = Vec::new();
        for edge in self.unit(id).edges() {
            for effect in edge.effects() {
                if let PerkEffect::When(trigger, payoff) = *effect
                    && trigger == moment
                    && self.would_have_effect(id, payoff, other)
                {
                    answers.push((edge, payoff));
                }
            }
        }
        if answers.is_empty() {
            return;
        }
        let is_first_time = self.unit_mut(id).round.perks_triggered.insert(moment);
        if !is_first_time {
            return;
        }
        for (edge, payoff) in answers {
            self.tell(id, UnitEvent::UsedPerk(edge));
            self.pay_off(id, payoff, other);
        }
    }

    pub(super) fn trigger_perks_by_a_blow(
        &mut self,
        id: UnitId,
        target: UnitId,
        strike: &Strike,
        is_hit: bool,
    ) {
        let is_out = !self.unit(target).is_present();
        for (moment, has_come) in [
            (Moment::Hit, is_hit && strike.attack.is_shot()),
            (Moment::Miss, !is_hit && strike.attack.is_shot()),
            (Moment::Blow, is_hit && strike.attack == Attack::Melee),
            (Moment::Mind, is_hit && strike.attack.is_psionic()),
            (Moment::Takedown, is_out && strike.is_takedown()),
            (Moment::PutOut, is_out && strike.timing == Timing::Chosen),
            (Moment::Reaction, strike.timing == Timing::Reaction),
        ] {
            if has_come {
                self.trigger_perks(id, moment, target);
            }
        }
    }

    /// A perk is not spent on nothing.
    fn would_have_effect(&self, id: UnitId, payoff: Payoff, other: UnitId) -> bool {
        match payoff {
            Payoff::Suppress => self.can_be_suppressed(other),
            Payoff::Mark => self.unit(other).is_active(),
            Payoff::Stun => {
                self.unit(other).is_active() && self.unit(other).figure().can_be_stunned()
            }
            Payoff::ProtectFriend => {
                id != other && self.unit(other).is_active() && !self.unit(other).condition.protected
            }
            Payoff::ProtectSelf => !self.unit(id).condition.protected,
            Payoff::Restock => {
                let kit = &self.unit(id).kit;
                !kit.has(ItemKind::GRENADE) && kit.packed().len() < Inventory::PACK_SLOTS
            }
            Payoff::Spur => id != other && self.unit(other).is_active(),
            Payoff::CarryOn => self.enemy_behind(id, other).is_some(),
            Payoff::BuyTime => !self.progress.time_bought,
            _ => true,
        }
    }

    fn pay_off(&mut self, id: UnitId, payoff: Payoff, other: UnitId) {
        let side = self.unit(id).side();
        match payoff {
            Payoff::Move => self.grant_a_move(id),
            Payoff::AttackAgain => self.unit_mut(id).round.attacked = false,
            Payoff::ReactAgain => self.unit_mut(id).round.readiness = Readiness::Ready,
            Payoff::HideTheBody => {
                self.unit_mut(other).condition.hidden = true;
                self.cancel_radio_check(other);
            }
            Payoff::CarryOn => self.shoot_through(id, other),
            Payoff::Suppress => self.suppress(other),
            Payoff::Stun => self.stun(other),
            Payoff::Mark => self.change_unit(other, |unit| unit.condition.marked_by = Some(id)),
            Payoff::Spur => {
                let budget = &mut self.unit_mut(other).budget;
                budget.ap = Ap(budget.ap.0.saturating_add(1)).min(Ap::MAX);
            }
            Payoff::Advance => {
                for friend in self.others_in_sight(id, side) {
                    self.grant_a_move(friend);
                }
            }
            Payoff::Frighten => {
                let fright = TUNING.psionics.dread.morale;
                for enemy in self.others_in_sight(id, side.other()) {
                    self.change_unit(enemy, |unit| unit.morale.change(-fright));
                }
            }
            Payoff::BuyTime => self.buy_time(),
            Payoff::ProtectFriend => self.protect(other),
            Payoff::ProtectSelf => self.protect(id),
            Payoff::Hearten => {
                for friend in self.others_in_sight(id, side) {
                    self.change_morale(friend, TUNING.perks.heartening, MoraleCause::Example);
                }
            }
            Payoff::Restock => {
                self.change_unit(id, |unit| _ = unit.kit.pack(ItemKind::GRENADE.into()));
            }
        }
    }

    fn protect(&mut self, id: UnitId) {
        self.change_unit(id, |unit| unit.condition.protected = true);
    }

    fn grant_a_move(&mut self, id: UnitId) {
        let unit = self.unit_mut(id);
        unit.budget.points = unit.budget.points + unit.move_size();
    }

    /// Lists the other units of `side` that a unit has in sight.
    fn others_in_sight(&self, id: UnitId, side: Side) -> Vec<UnitId> {
        let observer = self.unit(id);
        self.ids_where(|other| {
            other.id != id
                && other.side() == side
                && other.is_active()
                && self.sees(observer, other)
        })
    }

    /// Lets a bolt go on through its target, and do its least damage to the next enemy in line.
    fn shoot_through(&mut self, shooter: UnitId, target: UnitId) {
        let weapon = self.unit(shooter).figure().weapon.and_then(|kind| kind.weapon());
        if let Some(weapon) = weapon
            && let Some(next) = self.enemy_behind(shooter, target)
        {
            let harm = self.unit(next).figure().harm(weapon.damage.low);
            self.hurt(next, harm, HarmSource::SameBolt, shooter);
        }
    }

    /// Finds the first enemy on the line of a shot, past its target.
    fn enemy_behind(&self, shooter: UnitId, target: UnitId) -> Option<UnitId> {
        let from = self.unit(shooter).pos;
        let target = self.unit(target);
        let range = from.distance(target.pos);
        let line = self.site().ray(from, target.pos, range + TUNING.perks.bolt_carries);
        line.into_iter()
            .filter(|&pos| from.distance(pos) > range)
            .filter_map(|pos| self.standing_at(pos))
            .find(|&id| self.unit(id).side() == target.side())
    }

    /// Puts off the next wave, or lowers the security gauge if the alarm has yet to go.
    fn buy_time(&mut self) {
        self.progress.time_bought = true;
        match &mut self.progress.alarm {
            Alarm::Raised { next_wave } => {
                *next_wave = next_wave.map(|turns| turns.saturating_add(TUNING.perks.wave_delay));
            }
            Alarm::Quiet => {
                self.progress.security = self.progress.security.map(|gauge| gauge.eased());
            }
        }
        self.knowledge[Side::Squad].remove_marks(MarkKind::Wave);
    }

    /// Does what perks and gear do by themselves as the squad's turn begins.
    pub(super) fn use_standing_perks(&mut self) {
        for id in self.ids_where(|unit| unit.side() == Side::Squad && unit.is_active()) {
            let effects: Vec<PerkEffect> = self.unit(id).perk_effects().collect();
            for effect in effects {
                match effect {
                    PerkEffect::Senses(range) => self.sense_who_is_near(id, range),
                    PerkEffect::Regains(health) => self.regain_health(id, health),
                    _ => {}
                }
            }
        }
        self.recharge_deflectors();
    }

    fn sense_who_is_near(&mut self, id: UnitId, range: i32) {
        let blips = self.mark_blips_near(id, range);
        if blips > 0 {
            self.tell(id, UnitEvent::Scanned { blips });
        }
    }

    fn regain_health(&mut self, id: UnitId, most: i32) {
        let amount = most.min(self.unit(id).health.missing());
        if amount > 0 {
            self.change_unit(id, |unit| unit.health.change(amount));
            self.tell(id, UnitEvent::Regained(amount));
        }
    }

    pub(super) fn recharge_deflectors(&mut self) {
        let recharges = |unit: &Unit| {
            unit.is_active() && unit.has(PerkEffect::Recharges) && !unit.sees_an_opponent()
        };
        for id in self.ids_where(recharges) {
            self.protect(id);
        }
    }
}
