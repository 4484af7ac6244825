//! Cameras, Seers and sentry guns, which act with no orders.

use super::Mission;
use crate::mission::{
    Attack, Cause, Deed, Event, Floorplan, HarmSource, Life, Nature, Posture, Power, Role, Side,
    Status, TUNING, Timing, Trace, Unit, UnitId,
};

impl Mission {
    /// Whether cameras have anyone to report to.
    pub(super) fn is_overseen(&self) -> bool {
        self.enemies()
            .iter()
            .any(|unit| unit.is_active() && matches!(unit.class.power(), Some(Power::Oversee)))
    }

    /// Each camera reports once a turn, until the alarm.
    pub(super) fn cameras_report(&mut self, camera: UnitId) {
        let unit = self.unit(camera);
        let Some(seen) = self.units.iter().find(|other| unit.notices.contains(other.id)) else {
            return;
        };
        if unit.round.invoked || unit.is_stunned() || self.progress.alarm.is_raised() {
            return;
        }
        let event = Event::Observed { by: unit.class, whom: seen.id };
        self.unit_mut(camera).round.invoked = true;
        self.outbox.startle(Side::Squad);
        self.report(event);
        if self.is_overseen() { self.raise_alarm() } else { self.raise_security(Cause::Observed) }
    }

    /// A beast that is itself unseen still gives away that it has smelt someone.
    pub(super) fn tell_of_a_scent(&mut self, beast: UnitId) {
        let unit = self.unit(beast);
        let smelt = self.units.iter().find(|other| unit.notices.contains(other.id));
        if let Some(whom) =
            smelt.filter(|_| unit.class.spec().senses.smell > 0 && !self.squad_sees(beast))
        {
            let event = Event::Observed { by: unit.class, whom: whom.id };
            self.outbox.startle(Side::Squad);
            self.report(event);
        }
    }

    /// As the enemy's turn begins.
    pub(super) fn sense_minds(&mut self) {
        let is_awake =
            |unit: &Unit| unit.is_active() && !unit.condition.asleep && !unit.is_stunned();
        for seer in self.ids_where(|unit| unit.class.spec().senses.minds > 0 && is_awake(unit)) {
            let (at, by) = (self.unit(seer).pos, self.unit(seer).class);
            let is_near = |unit: &Unit| unit.pos.distance(at) <= by.spec().senses.minds.into();
            let minds = self
                .ids_where(|unit| unit.side() == Side::Squad && unit.is_active() && is_near(unit));
            let hidden: Vec<_> = minds
                .into_iter()
                .filter(|&id| !self.knowledge[Side::Enemy].has_in_view(id))
                .collect();
            let Some(&whom) = hidden.first() else { continue };
            hidden.into_iter().for_each(|id| self.note_contact(Side::Enemy, id, Trace::LastSeen));
            self.outbox.startle(Side::Squad);
            self.report(Event::Observed { by, whom });
            let place = self.unit(whom).pos;
            for guard in self
                .ids_where(|unit| unit.is_on_watch() && unit.pos.distance(at) <= TUNING.noise.shout)
            {
                self.make_suspicious(guard, place);
            }
            self.raise_security(Cause::Observed);
        }
    }

    /// As the enemy's turn begins, each fires at whoever is nearest in its arc.
    pub(super) fn sentries_fire(&mut self) {
        for id in
            self.ids_where(|unit| unit.class.is(Nature::Vigilant) && unit.role != Role::Fixture)
        {
            let (gun, view) = (self.unit(id), self.view(Side::Enemy));
            let nearest = view
                .noticed_by(gun)
                .map(|contact| contact.figure)
                .min_by_key(|figure| figure.pos.distance(gun.pos));
            let shot =
                nearest.filter(|_| gun.is_active() && !gun.is_stunned()).and_then(|target| {
                    Some((
                        target.id,
                        view.strike(gun, target.id, Attack::Aimed, Timing::Chosen).ok()?,
                    ))
                });
            match shot {
                Some((target, strike)) => self.resolve(id, target, &strike),
                None if gun.condition.turned && self.progress.alarm.is_raised() => {
                    self.fire_on_owners(id)
                }
                None => {}
            }
        }
    }

    fn fire_on_owners(&mut self, id: UnitId) {
        let gun = self.unit(id);
        let is_open = |unit: &&Unit| {
            unit.is_active()
                && unit.role != Role::Fixture
                && self.site().in_sight((gun.pos, Posture::Standing), unit.eyes())
        };
        let victim =
            self.enemies().iter().filter(is_open).min_by_key(|unit| unit.pos.distance(gun.pos));
        let weapon = gun.kit.held().find_map(|item| item.kind.weapon());
        if let (Some(victim), Some(weapon)) = (victim.map(Unit::figure), weapon)
            && self.dice[Side::Squad].percent(TUNING.aim.turned_gun)
        {
            let harm = victim.harm(self.dice[Side::Squad].roll(weapon.damage));
            self.hurt(victim.id, harm, HarmSource::TurnedGun, id);
        }
    }

    /// A hack at close quarters: a machine goes dead, and a sentry gun changes sides.
    pub(super) fn subvert(&mut self, by: UnitId, machine: UnitId) {
        self.tell(by, Deed::Hacked);
        self.fall(machine, Life::Dead, Some(by));
        if self.unit(machine).class.is(Nature::Vigilant) {
            self.unit_mut(machine).condition.turned = true;
            self.refresh_contact(machine);
            self.tell(machine, Deed::StatusBegan(Status::Turned));
        }
    }
}
