//! Cameras, Seers and sentry guns, which act with no orders.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Attack, Condition, Event, Floorplan, HarmSource, Life, Nature, Posture, Power, Role,
        SecurityCause, Side, Status, Strike, TUNING, Timing, Trace, Unit, UnitEvent, UnitId,
        Vigilance,
    },
};

impl Mission {
    /// Whether cameras have anyone to report to.
    pub(super) fn is_overseen(&self) -> bool {
        self.enemies()
            .iter()
            .any(|unit| unit.is_active() && matches!(unit.class.power(), Some(Power::Oversee)))
    }

    /// Each camera reports once a turn, until the alarm.
    pub(super) fn let_camera_report(&mut self, id: UnitId) {
        let camera = self.unit(id);
        if camera.round.invoked || camera.is_stunned() || self.progress.alarm.is_raised() {
            return;
        }
        let Some(whom) = self.first_noticed_by(id) else { return };
        let by = camera.class;
        self.unit_mut(id).round.invoked = true;
        self.report(Event::Observed { by, whom });
        if self.is_overseen() {
            self.raise_alarm();
        } else {
            self.raise_security(SecurityCause::Observed);
        }
    }

    /// A beast that is itself unseen still gives away that it has smelt someone.
    pub(super) fn report_scent(&mut self, id: UnitId) {
        let by = self.unit(id).class;
        if by.spec().senses.smell > 0
            && !self.squad_sees(id)
            && let Some(whom) = self.first_noticed_by(id)
        {
            self.report(Event::Observed { by, whom });
        }
    }

    /// As the enemy's turn begins, those who sense minds find whoever is hiding near them.
    pub(super) fn sense_minds(&mut self) {
        let is_awake =
            |unit: &Unit| unit.is_active() && !unit.condition.asleep && !unit.is_stunned();
        for seer in self.ids_where(|unit| unit.class.spec().senses.minds > 0 && is_awake(unit)) {
            self.sense_minds_near(seer);
        }
    }

    fn sense_minds_near(&mut self, seer: UnitId) {
        let Unit { pos: at, class, .. } = *self.unit(seer);
        let hidden = self.ids_where(|unit| {
            unit.side() == Side::Squad
                && unit.is_active()
                && unit.pos.distance(at) <= class.spec().senses.minds.into()
                && !self.knowledge[Side::Enemy].has_in_view(unit.id)
        });
        let Some(&whom) = hidden.first() else { return };
        for id in hidden {
            self.record_contact(Side::Enemy, id, Trace::LastSeen);
        }
        self.report(Event::Observed { by: class, whom });
        let is_in_earshot = |unit: &Unit| unit.pos.distance(at) <= TUNING.noise.shout;
        for guard in self.ids_where(|unit| unit.is_on_watch() && is_in_earshot(unit)) {
            self.make_suspicious(guard, self.unit(whom).pos);
        }
        self.raise_security(SecurityCause::Observed);
    }

    /// As the enemy's turn begins, each sentry gun fires at whoever is nearest in its arc.
    pub(super) fn fire_sentry_guns(&mut self) {
        let is_a_gun = |unit: &Unit| unit.class.is(Nature::Vigilant) && unit.role != Role::Fixture;
        for id in self.ids_where(is_a_gun) {
            let gun = self.unit(id);
            if let Some((target, strike)) = self.aim_sentry_gun(gun) {
                self.resolve_strike(id, target, &strike);
            } else if gun.condition.turned && self.progress.alarm.is_raised() {
                self.fire_on_owners(id);
            }
        }
    }

    fn aim_sentry_gun(&self, gun: &Unit) -> Option<(UnitId, Strike)> {
        if !gun.is_active() || gun.is_stunned() {
            return None;
        }
        let view = self.view(Side::Enemy);
        let targets = view.noticed_by(gun).map(|contact| contact.figure);
        let target = targets.min_by_key(|figure| figure.pos.distance(gun.pos))?;
        let strike = view.strike(gun, target.id, Attack::Aimed, Timing::Chosen).ok()?;
        Some((target.id, strike))
    }

    fn fire_on_owners(&mut self, id: UnitId) {
        let gun = self.unit(id);
        let is_exposed = |unit: &&Unit| {
            unit.is_active()
                && unit.role != Role::Fixture
                && self.site().in_sight((gun.pos, Posture::Standing), unit.eyes())
        };
        let exposed = self.enemies().iter().filter(is_exposed);
        let nearest = exposed.min_by_key(|unit| unit.pos.distance(gun.pos));
        let Some(victim) = nearest.map(Unit::figure) else { return };
        let Some(weapon) = gun.kit.held().find_map(|item| item.kind.weapon()) else { return };
        if self.dice[Side::Squad].percent(TUNING.aim.turned_gun) {
            let harm = victim.harm(self.dice[Side::Squad].roll(weapon.damage));
            self.hurt(victim.id, harm, HarmSource::TurnedGun, id);
        }
    }

    /// A machine that is hacked goes dead, and a sentry gun changes sides.
    pub(super) fn hack_machine(&mut self, hacker: UnitId, machine: UnitId) {
        self.tell(hacker, UnitEvent::Hacked);
        self.fall(machine, Life::Dead, Some(hacker));
        if self.unit(machine).class.is(Nature::Vigilant) {
            self.mark_as_turned(machine);
        }
    }

    /// Turns a sentry gun on its owners, unless it has been destroyed.
    pub(super) fn turn_gun(&mut self, gun: UnitId) {
        if self.unit(gun).is_active() {
            self.change_world(|world| {
                world.collapse(gun, Life::Dead);
                world.mark_as_turned(gun);
            });
        }
    }

    fn mark_as_turned(&mut self, gun: UnitId) {
        self.unit_mut(gun).condition.turned = true;
        self.refresh_contact(gun);
        self.tell(gun, UnitEvent::StatusBegan(Status::Turned));
    }

    /// Gives a turned gun back to its owners. Whoever stands on its square is pushed off.
    pub(super) fn reclaim_gun(&mut self, gun: UnitId) {
        if !self.unit(gun).condition.turned || !self.clear_square(self.unit(gun).pos) {
            return;
        }
        self.bodies_found.remove(gun);
        self.change_world(|world| {
            let unit = world.unit_mut(gun);
            unit.life = Life::Conscious;
            unit.vigilance = Vigilance::Alerted;
            unit.condition = Condition::default();
        });
        self.tell(gun, UnitEvent::StatusEnded(Status::Turned));
    }

    /// Moves whoever stands on a square to a free one beside it, and says whether it is now clear.
    fn clear_square(&mut self, pos: Pos) -> bool {
        let Some(squatter) = self.standing_at(pos) else { return true };
        let is_free = |&side: &Pos| {
            let ground = self.terrain.terrain(side);
            ground.is_walkable() && !ground.is_an_exit() && self.standing_at(side).is_none()
        };
        let Some(aside) = pos.neighbours().find(is_free) else { return false };
        self.change_world(|world| world.move_unit(squatter, aside));
        self.tell(squatter, UnitEvent::Stepped(aside));
        true
    }
}
