//! Who notices whom, and what that does to them.

use super::Mission;
use crate::mission::{
    Awareness, FirstContact, Floorplan, Role, Side, Unit, UnitId, UnitSet, Vigilance,
};

impl Mission {
    /// Brings every unit's senses and both sides' knowledge up to date.
    pub(super) fn perceive(&mut self) {
        self.survey();
        self.react_to_contact();
        self.find_bodies();
        // Whoever has turned to a body may have found more than that.
        self.react_to_contact();
        self.miss_prizes();
    }

    /// The part of [`Self::perceive`] that only observes.
    pub(super) fn survey(&mut self) {
        self.sever_links();
        self.refresh_fields();
        for side in Side::BOTH {
            self.refresh_notices(side);
            let entered = self.look_around(side);
            self.refresh_contacts(side, &entered);
            self.note_perils(side);
        }
        self.listen();
    }

    /// Once noticed, a unit stays so until it is out of sight. The squad always points out what
    /// it notices to the rest; the enemy does after the alarm.
    fn refresh_notices(&mut self, side: Side) {
        let (squad, enemy) = self.units.split_at(self.first_enemy());
        let (own, others) = if side == Side::Squad { (squad, enemy) } else { (enemy, squad) };
        let mut senses = [(UnitSet::default(), UnitSet::default()); UnitSet::CAPACITY];
        let mut shared = UnitSet::default();
        for observer in own.iter().filter(|unit| unit.is_active()) {
            let (sighted, noticed) = &mut senses[observer.id.index()];
            for other in others.iter().filter(|it| it.is_active() && self.sees(observer, it)) {
                let gaze = observer.gaze();
                if !gaze.takes_in(other.pos) {
                    continue;
                }
                sighted.insert(other.id);
                let shows =
                    observer.notices.contains(other.id) || other.stands_out(other.pos, gaze);
                if other.condition.marked_by.is_some()
                    || shows && !self.site().conceals(other, other.pos, gaze)
                {
                    noticed.insert(other.id);
                }
            }
            if (side == Side::Squad || self.progress.alarm.is_raised()) && self.is_heeded(observer)
            {
                shared = shared.union(*noticed);
            }
        }
        for unit in self.units.iter_mut().filter(|unit| unit.side() == side) {
            let (sighted, noticed) = senses[unit.id.index()];
            unit.notices = noticed.union(shared.intersection(sighted));
        }
    }

    /// Whether its side learns of whoever it notices.
    pub(super) fn is_heeded(&self, observer: &Unit) -> bool {
        observer.role != Role::Fixture || self.is_overseen()
    }

    /// Makes a unit noticed by every opponent that can see it.
    pub(super) fn reveal(&mut self, id: UnitId) {
        self.refresh_fields();
        self.unit_mut(id).round.revealed = true;
        let unit = self.unit(id);
        for observer in self.ids_where(|it| it.side() != unit.side() && self.sees(it, unit)) {
            self.unit_mut(observer).notices.insert(id);
        }
        self.perceive();
    }

    /// Surprise and alertness, for those who have just met an opponent.
    fn react_to_contact(&mut self) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if unit.notices.is_empty() {
                continue;
            }
            if unit.role == Role::Fixture {
                self.cameras_report(unit.id);
                continue;
            }
            let (id, side, chance) = (unit.id, unit.side(), unit.surprise_chance());
            let untested =
                unit.round.first_contact == FirstContact::Untested && side != self.clock.side;
            if unit.vigilance.awareness() != Awareness::Alerted {
                self.stir(id, Vigilance::Alerted);
                self.tell_of_a_scent(id);
            }
            if untested {
                let caught = self.dice[side].percent(chance);
                let poise = if caught { FirstContact::Surprised } else { FirstContact::Steady };
                self.outbox.news[Side::Squad].learned |= self.squad_sees(id);
                self.change(id, |unit| unit.round.first_contact = poise);
            }
        }
    }
}
