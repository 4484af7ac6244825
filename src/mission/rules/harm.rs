//! Wounds, falls, and what they do to nerves.

use super::Mission;
use crate::mission::{
    Block, BonusKind, Budget, Condition, Event, Gait, GoalStatus, HarmSource, Immunity, Inventory,
    ItemKind, Life, MarkKind, MoraleCause, Nature, Place, Posture, Role, Round, SanityCause, Side,
    Status, TUNING, Trace, UnitEvent, UnitId,
};

impl Mission {
    /// Deals and reports a wound that no attack has reported, such as a burn.
    pub(super) fn hurt(&mut self, id: UnitId, harm: i32, cause: HarmSource, by: UnitId) {
        if self.unit(id).is_warded() {
            return self.tell(id, UnitEvent::Spared(Block::Ward));
        }
        if self.unit(id).life == Life::Dead {
            return;
        }
        if self.unit(id).is(Status::Untouchable) {
            return self.tell(id, UnitEvent::Spared(Block::Untouchable));
        }
        if self.unit(id).condition.protected {
            return self.use_up_protection(id);
        }
        let harm = self.unit(id).figure().within_limits(harm);
        let left = (self.unit(id).health.now() - harm).max(0);
        self.tell(id, UnitEvent::Hurt { harm, cause, left });
        self.wound(id, harm, by);
    }

    pub(super) fn use_up_protection(&mut self, id: UnitId) {
        self.unit_mut(id).condition.protected = false;
        self.refresh_contact(id);
        self.tell(id, UnitEvent::Spared(Block::Protection));
    }

    /// Takes health from a unit, which may knock it out or kill it.
    pub(super) fn wound(&mut self, id: UnitId, harm: i32, by: UnitId) {
        self.unit_mut(id).health.change(-harm);
        self.refresh_contact(id);
        let unit = self.unit(id);
        let can_be_knocked_out = unit.life == Life::Conscious && !unit.class.is(Nature::Machine);
        let knockout_chance = unit.knockout_chance();
        let is_mortal = unit.health.now() == 0;
        let attacking_side = self.unit(by).side();
        if is_mortal && can_be_knocked_out && self.cheats_death(id) {
            self.unit_mut(id).health.change(1);
            self.fall(id, Life::Unconscious, Some(by));
        } else if is_mortal {
            self.fall(id, Life::Dead, Some(by));
        } else if can_be_knocked_out && self.dice[attacking_side].percent(knockout_chance) {
            self.fall(id, Life::Unconscious, Some(by));
        } else {
            self.change_morale(id, -TUNING.nerve.wound, MoraleCause::Wound);
            self.change_unit(id, |unit| unit.condition.asleep = false);
            if self.unit(id).is_active() {
                self.turn_at_half_health(id);
                self.react_to_wound(id);
            }
        }
    }

    fn cheats_death(&mut self, id: UnitId) -> bool {
        let unit = self.unit(id);
        if unit.is_immune_to(Immunity::Death) && !unit.condition.was_knocked_out {
            return true;
        }
        let mercy = self.brief.rules.mercy;
        unit.role == Role::Trooper && mercy > 0 && self.dice[Side::Squad].percent(mercy.into())
    }

    /// Leaves a unit unconscious or dead. A machine is always dead, and nobody grieves for it.
    pub(super) fn fall(&mut self, id: UnitId, life: Life, by: Option<UnitId>) {
        self.refresh_sight();
        let victim = self.unit(id);
        let is_machine = victim.class.is(Nature::Machine);
        let life = if is_machine { Life::Dead } else { life };
        let was_standing = victim.life == Life::Conscious;
        let onlookers = if is_machine {
            Vec::new()
        } else {
            self.ids_where(|unit| unit.id != id && self.sees(unit, victim))
        };
        let is_witnessed = self.squad_sees(id);
        let is_squads_doing = by.is_some_and(|by| self.unit(by).side() == Side::Squad);
        if life == Life::Dead && !is_machine && victim.side() == Side::Enemy && is_squads_doing {
            self.settle_bonus(BonusKind::NoKills, GoalStatus::Missed);
        }

        let passenger = self.set_down(id);
        let kit_before = self.unit(id).kit.clone();
        self.collapse(id, life);
        if was_standing {
            self.expect_radio_check(id);
        }
        self.refresh_contact(id);
        if is_witnessed {
            self.report(Event::Unit(id, UnitEvent::Fell(life)));
            self.report_valuables_dropped(id, &kit_before);
        }

        for onlooker in onlookers {
            self.witness_fall(onlooker, id, was_standing, by);
        }
        if was_standing {
            self.break_the_driven(id);
        }
        if is_witnessed && self.brief.kind.must_be_put_out(self.unit(id).role) {
            // The bearing may have been of this enemy, and a stale one reads as news of another.
            self.knowledge[Side::Squad].remove_marks(MarkKind::Bearing);
        }
        if self.unit(id).role == Role::Target && !self.progress.target_down {
            self.progress.target_down = true;
            self.report(Event::TargetDown);
        }
        // Nobody reacts until whatever felled it is over, but it must stop seeing at once.
        self.observe();
        if let Some(passenger) = passenger {
            self.apply_ground_hazards(passenger);
        }
    }

    /// Ends all that a falling unit was doing, and spills its kit.
    pub(super) fn collapse(&mut self, id: UnitId, life: Life) {
        let unit = self.unit_mut(id);
        let Condition { bound, adrenaline, rebuilt, held, .. } = unit.condition;
        unit.condition =
            Condition { bound, adrenaline, rebuilt, was_knocked_out: true, ..Condition::default() };
        unit.life = life;
        unit.posture = Posture::Standing;
        unit.gait = Gait::Running;
        unit.budget = Budget::default();
        unit.round = Round::default();
        unit.watch.next_move = None;
        self.cancel_telegraphs_of(id);
        if let Some(hold) = held {
            self.foil(hold.by);
        }
        self.drop_everything(id);
    }

    fn witness_fall(&mut self, id: UnitId, fallen: UnitId, was_standing: bool, by: Option<UnitId>) {
        let nerve = &TUNING.nerve;
        let onlooker = self.unit(id);
        let fallen = self.unit(fallen);
        let is_friend = onlooker.side() == fallen.side();
        let is_haunted =
            fallen.life == Life::Dead && onlooker.pos.distance(fallen.pos) <= nerve.death_radius;
        let is_of_the_squad = onlooker.side() == Side::Squad;
        if !is_friend && by == Some(id) {
            self.change_morale(id, nerve.kill, MoraleCause::EnemyFell);
        } else if is_friend && was_standing {
            self.change_morale(id, -nerve.friend_falls, MoraleCause::FriendFell);
        }
        if is_haunted {
            self.report_if(
                is_of_the_squad,
                Event::Unit(id, UnitEvent::Haunted(nerve.death_sanity)),
            );
            self.change_unit(id, |unit| unit.sanity.change(-nerve.death_sanity));
        }
    }

    /// Changes a unit's morale, and says why if it is one of the squad.
    pub(super) fn change_morale(&mut self, id: UnitId, amount: i32, cause: MoraleCause) {
        let unit = self.unit(id);
        let mut morale = unit.morale;
        morale.change(amount);
        let by = morale.level() - unit.morale.level();
        if by != 0 && unit.side() == Side::Squad && self.squad_sees(id) {
            self.tell(id, UnitEvent::MoraleChanged { by, cause });
        }
        self.change_unit(id, |unit| unit.morale = morale);
    }

    pub(super) fn give_up(&mut self, id: UnitId) {
        self.set_down(id);
        self.drop_everything(id);
        self.foil(id);
        self.desert(id);
        self.record_contact(Side::Squad, id, Trace::Lost);
        self.report(Event::Unit(id, UnitEvent::GaveUp));
    }

    /// Takes an enemy off the site for good. It then counts as out.
    pub(super) fn desert(&mut self, id: UnitId) {
        self.unit_mut(id).place = Place::Left;
        if self.unit(id).role == Role::Enemy {
            self.progress.departed += 1;
        }
    }

    fn report_valuables_dropped(&mut self, id: UnitId, kit_before: &Inventory) {
        for item in kit_before.all() {
            if (item.is_card() || item.kind.is_gear()) && !self.unit(id).kit.has(item.kind) {
                self.report(Event::Unit(id, UnitEvent::Dropped(item.kind)));
            }
        }
    }

    fn drop_everything(&mut self, id: UnitId) {
        let pos = self.unit(id).pos;
        // Gear is strapped on, so whoever carries a friend out saves that too.
        let is_alive = self.unit(id).life != Life::Dead;
        let mut dropped = self.unit_mut(id).kit.shed(|kind| is_alive && kind.is_gear());
        // The map shows the top of a pile, so what matters most is dropped last.
        dropped.sort_by_key(|item| {
            (item.kind == ItemKind::CARD, item.kind.is_gear(), item.kind.is_gun())
        });
        self.change_world_in_passing(|world| world.change_pile(pos, |pile| pile.extend(dropped)));
    }

    pub(super) fn unnerve(&mut self, id: UnitId, morale: i32, sanity: i32, cause: SanityCause) {
        self.tell(id, UnitEvent::Unnerved { morale, sanity, cause });
        self.change_unit(id, |unit| {
            unit.morale.change(-morale);
            unit.sanity.change(-sanity);
        });
    }

    pub(super) fn stun(&mut self, id: UnitId) {
        if self.can_suffer(id, Immunity::Stun) && self.unit(id).figure().can_be_stunned() {
            let turn_ends = self.turn_ends_for(id, TUNING.body.stun_turns);
            self.change_unit(id, |unit| unit.condition.stunned_for = turn_ends);
            self.foil(id);
        }
    }

    pub(super) fn suppress(&mut self, id: UnitId) {
        if self.can_be_suppressed(id) {
            let turn_ends = self.turn_ends_for(id, 1);
            self.change_unit(id, |unit| unit.condition.suppressed_for = turn_ends);
        }
    }

    /// A boss cannot be, or one cheap shot a turn would keep it from ever firing.
    pub(super) fn can_be_suppressed(&self, id: UnitId) -> bool {
        self.can_suffer(id, Immunity::Suppression) && !self.unit(id).is_a_boss()
    }

    fn can_suffer(&self, id: UnitId, hazard: Immunity) -> bool {
        let unit = self.unit(id);
        unit.is_active() && !unit.is_warded() && !unit.is_immune_to(hazard)
    }

    /// Returns how many ends of a unit's turn must pass for it to have had this many whole turns.
    fn turn_ends_for(&self, id: UnitId, whole_turns: u8) -> u8 {
        let is_mid_turn = self.unit(id).side() == self.clock.side;
        if is_mid_turn { whole_turns + 1 } else { whole_turns }
    }
}
