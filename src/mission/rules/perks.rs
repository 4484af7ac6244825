//! What perks do when their moment comes.

use super::Mission;
use crate::mission::{
    Alarm, Ap, Attack, Deed, Floorplan, HarmSource, MarkKind, Moment, Payoff, PerkEffect,
    Readiness, Side, Strike, TUNING, Timing, Unit, UnitId,
};

impl Mission {
    /// Lets a unit's perks answer something that it has just done to `other`.
    pub(super) fn trigger_perks(&mut self, id: UnitId, moment: Moment, other: UnitId) {
        let unit = self.unit(id);
        let knacks = unit
            .perks
            .iter()
            .flat_map(|&perk| perk.spec().effects.iter().map(move |it| (perk, it)));
        let answers = Vec::from_iter(knacks.filter_map(|(perk, knack)| match *knack {
            PerkEffect::When(at, payoff) if at == moment => Some((perk, payoff)),
            _ => None,
        }));
        let answers =
            Vec::from_iter(answers.into_iter().filter(|it| self.has_effect(id, it.1, other)));
        if answers.is_empty() || !self.unit_mut(id).round.perks_triggered.insert(moment) {
            return;
        }
        for (perk, payoff) in answers {
            self.tell(id, Deed::UsedPerk(perk));
            self.pay_off(id, payoff, other);
        }
    }

    /// The moments of one blow.
    pub(super) fn trigger_perks_by_a_blow(
        &mut self,
        id: UnitId,
        target: UnitId,
        strike: &Strike,
        hit: bool,
    ) {
        let is_out = !self.unit(target).is_present();
        for (moment, has_come) in [
            (Moment::Hit, hit && strike.attack.is_shot()),
            (Moment::Miss, !hit && strike.attack.is_shot()),
            (Moment::Blow, hit && strike.attack == Attack::Melee),
            (Moment::Mind, hit && strike.attack.is_psionic()),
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
    fn has_effect(&self, id: UnitId, payoff: Payoff, other: UnitId) -> bool {
        match payoff {
            Payoff::Suppress | Payoff::Stun | Payoff::Mark => self.unit(other).is_active(),
            Payoff::Spur => id != other && self.unit(other).is_active(),
            Payoff::CarryOn => self.behind(id, other).is_some(),
            Payoff::BuyTime => !self.progress.time_bought,
            _ => true,
        }
    }

    fn pay_off(&mut self, id: UnitId, payoff: Payoff, other: UnitId) {
        let give_a_move =
            |unit: &mut Unit| unit.budget.points = unit.budget.points + unit.move_size();
        let in_sight = |side: Side| {
            self.ids_where(|it| {
                it.id != id && it.side() == side && it.is_active() && self.sees(self.unit(id), it)
            })
        };
        let side = self.unit(id).side();
        match payoff {
            Payoff::Move => give_a_move(self.unit_mut(id)),
            Payoff::AttackAgain => self.unit_mut(id).round.attacked = false,
            Payoff::ReactAgain => self.unit_mut(id).round.readiness = Readiness::Ready,
            Payoff::HideTheBody => {
                self.unit_mut(other).condition.hidden = true;
                self.radio_checks.retain(|&(guard, _)| guard != other);
            }
            Payoff::CarryOn => {
                let weapon = self.unit(id).figure().weapon.and_then(|kind| kind.weapon());
                if let Some((next, weapon)) = self.behind(id, other).zip(weapon) {
                    self.hurt(
                        next,
                        self.unit(next).figure().harm(weapon.damage.low),
                        HarmSource::SameBolt,
                        id,
                    );
                }
            }
            Payoff::Suppress => self.suppress(other),
            Payoff::Stun => self.stun(other),
            Payoff::Mark => self.change(other, |unit| unit.condition.marked_by = Some(id)),
            Payoff::Spur => {
                let budget = &mut self.unit_mut(other).budget;
                budget.ap = Ap(budget.ap.0.saturating_add(1)).min(Ap::MAX);
            }
            Payoff::Advance => {
                in_sight(side).into_iter().for_each(|it| give_a_move(self.unit_mut(it)))
            }
            Payoff::Frighten => {
                for enemy in in_sight(side.other()) {
                    self.change(enemy, |unit| unit.morale.change(-TUNING.psionics.dread.morale));
                }
            }
            Payoff::BuyTime => self.buy_time(),
        }
    }

    /// The first enemy on the line past a target.
    fn behind(&self, shooter: UnitId, target: UnitId) -> Option<UnitId> {
        let (from, to) = (self.unit(shooter).pos, self.unit(target).pos);
        let line =
            self.site().ray(from, to, from.distance(to) + TUNING.perks.bolt_carries).into_iter();
        let beyond = line.filter(|pos| from.distance(*pos) > from.distance(to));
        beyond
            .filter_map(|pos| self.standing_at(pos))
            .find(|&it| self.unit(it).side() == self.unit(target).side())
    }

    fn buy_time(&mut self) {
        self.progress.time_bought = true;
        match &mut self.progress.alarm {
            Alarm::Raised { next_wave } => {
                *next_wave = next_wave.map(|it| it.saturating_add(TUNING.perks.wave_delay))
            }
            Alarm::Quiet => self.progress.security = self.progress.security.map(|it| it.eased()),
        }
        self.knowledge[Side::Squad].marks.retain(|mark| mark.kind != MarkKind::Wave);
    }

    /// As the squad's turn begins.
    pub(super) fn use_sixth_senses(&mut self) {
        let range = |knack| if let PerkEffect::Senses(range) = knack { Some(range) } else { None };
        let senses = self
            .view(Side::Squad)
            .active()
            .filter_map(|it| Some((it.id, it.perk_effects().find_map(range)?)));
        for (id, range) in Vec::from_iter(senses) {
            let blips = self.mark_those_near(id, range);
            if blips > 0 {
                self.tell(id, Deed::Scanned { blips });
            }
        }
    }
}
