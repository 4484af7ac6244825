//! Wounds, falls, and what they do to nerves.

use super::Mission;
use crate::mission::{
    Block, BonusKind, Budget, Condition, Deed, Event, Gait, HarmSource, Hazard, ItemKind, Life,
    Nature, Place, Posture, Role, Round, Side, Standing, TUNING, Trace, UnitId,
};

impl Mission {
    /// A wound that is no attack's, and so is told by itself.
    pub(super) fn hurt(&mut self, id: UnitId, harm: i32, cause: HarmSource, by: UnitId) {
        if self.unit(id).condition.warded_by.is_some() {
            return self.tell(id, Deed::Spared(Block::Ward));
        }
        if self.unit(id).life == Life::Dead {
            return;
        }
        let left = (self.unit(id).health.now() - harm).max(0);
        self.tell(id, Deed::Hurt { harm, cause, left });
        self.wound(id, harm, by);
    }

    pub(super) fn wound(&mut self, id: UnitId, harm: i32, by: UnitId) {
        self.unit_mut(id).health.change(-harm);
        self.refresh_contact(id);
        let unit = self.unit(id);
        let standing = unit.life == Life::Conscious && !unit.class.is(Nature::Machine);
        let knockout = unit.knockout_chance();
        let side = self.unit(by).side();
        let is_mortal = unit.health.now() == 0;
        if is_mortal && standing && self.cheats_death(id) {
            self.unit_mut(id).health.change(1);
            self.fall(id, Life::Unconscious, Some(by));
        } else if is_mortal {
            self.fall(id, Life::Dead, Some(by));
        } else if standing && self.dice[side].percent(knockout) {
            self.fall(id, Life::Unconscious, Some(by));
        } else {
            self.change(id, |unit| {
                unit.morale.change(-TUNING.nerve.wound);
                unit.condition.asleep = false;
            });
            if self.unit(id).is_active() {
                self.recoil(id);
            }
        }
    }

    fn cheats_death(&mut self, id: UnitId) -> bool {
        let (unit, mercy) = (self.unit(id), self.brief.rules.mercy);
        unit.shrugs(Hazard::Death) && !unit.condition.was_knocked_out
            || unit.role == Role::Trooper
                && mercy > 0
                && self.dice[Side::Squad].percent(mercy.into())
    }

    pub(super) fn fall(&mut self, id: UnitId, life: Life, by: Option<UnitId>) {
        self.refresh_fields();
        let victim = self.unit(id);
        let life = if victim.class.is(Nature::Machine) { Life::Dead } else { life };
        let (side, at, was_standing) = (victim.side(), victim.pos, victim.life == Life::Conscious);
        let is_mourned = !victim.class.is(Nature::Machine);
        let onlookers =
            self.ids_where(|unit| unit.id != id && is_mourned && self.sees(unit, victim));
        let witnessed = self.squad_sees(id);
        let is_our_doing = by.is_some_and(|by| self.unit(by).side() == Side::Squad);
        if life == Life::Dead && is_mourned && side == Side::Enemy && is_our_doing {
            self.settle_bonus(BonusKind::NoKills, Standing::Missed);
        }

        let dropped = self.set_down(id);
        let unit = self.unit_mut(id);
        let Condition { bound, adrenaline, rebuilt, held, .. } = unit.condition;
        unit.condition =
            Condition { bound, adrenaline, rebuilt, was_knocked_out: true, ..Condition::default() };
        (unit.life, unit.posture, unit.gait) = (life, Posture::Standing, Gait::Running);
        (unit.budget, unit.round) = (Budget::default(), Round::default());
        unit.watch.next_move = None;
        self.telegraphs.retain(|it| it.by != id || it.charge.is_some());
        held.into_iter().for_each(|hold| self.foil(hold.by));
        self.drop_everything(id);
        if was_standing {
            self.expect_radio_check(id);
        }
        self.refresh_contact(id);
        if witnessed {
            self.report(Event::Unit(id, Deed::Fell(life)));
        }

        let nerve = &TUNING.nerve;
        for onlooker in onlookers {
            let other = self.unit(onlooker);
            let grief = if other.side() == side && was_standing { nerve.friend_falls } else { 0 };
            let close = life == Life::Dead && other.pos.distance(at) <= nerve.death_radius;
            let pride = by == Some(onlooker) && other.side() != side;
            if close && other.side() == Side::Squad {
                self.tell(onlooker, Deed::Haunted(nerve.death_sanity));
            }
            self.change(onlooker, |unit| {
                unit.morale.change(if pride { nerve.kill } else { -grief });
                unit.sanity.change(if close { -nerve.death_sanity } else { 0 });
            });
        }
        if was_standing {
            self.break_the_driven(id);
        }
        if self.unit(id).role == Role::Target && !self.progress.target_down {
            self.progress.target_down = true;
            self.report(Event::TargetDown);
        }
        self.survey();
        if let Some(passenger) = dropped {
            self.apply_ground_hazards(passenger);
        }
    }

    pub(super) fn give_up(&mut self, id: UnitId) {
        self.set_down(id);
        self.drop_everything(id);
        self.foil(id);
        self.unit_mut(id).place = Place::Left;
        self.progress.departed += usize::from(self.unit(id).role == Role::Enemy);
        self.note_contact(Side::Squad, id, Trace::Lost);
        self.outbox.startle(Side::Squad);
        self.report(Event::Unit(id, Deed::GaveUp));
    }

    fn drop_everything(&mut self, id: UnitId) {
        let unit = self.unit_mut(id);
        let (at, mut dropped) = (unit.pos, unit.kit.shed());
        // The map shows the top of a pile, so what matters most is dropped last.
        dropped.sort_by_key(|item| (item.kind == ItemKind::CARD, item.kind.is_gun()));
        if !dropped.is_empty() {
            self.items.entry(at).or_default().extend(dropped);
        }
    }

    pub(super) fn unnerve(&mut self, id: UnitId, morale: i32, sanity: i32) {
        self.tell(id, Deed::Unnerved { morale, sanity });
        self.change(id, |unit| {
            unit.morale.change(-morale);
            unit.sanity.change(-sanity);
        });
    }

    pub(super) fn stun(&mut self, id: UnitId) {
        if let Some(turns) = self.whole_turns(id, Hazard::Stun, TUNING.body.stun_turns) {
            self.change(id, |unit| unit.condition.stunned_for = turns);
            self.foil(id);
        }
    }

    pub(super) fn suppress(&mut self, id: UnitId) {
        if let Some(turns) = self.whole_turns(id, Hazard::Suppression, 1) {
            self.change(id, |unit| unit.condition.suppressed_for = turns);
        }
    }

    /// A count of turn ends that lasts this many whole turns, for a unit that can suffer it.
    fn whole_turns(&self, id: UnitId, hazard: Hazard, turns: u8) -> Option<u8> {
        let unit = self.unit(id);
        (unit.is_active() && unit.condition.warded_by.is_none() && !unit.shrugs(hazard))
            .then_some(turns + u8::from(unit.side() == self.clock.side))
    }
}
