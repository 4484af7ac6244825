//! Who notices whom, and what that does to them.

use super::Mission;
use crate::mission::{
    Awareness, FirstContact, Floorplan, Role, Side, Unit, UnitId, UnitSet, Vigilance,
};

/// The opponents that one unit has before its eyes.
#[derive(Clone, Copy, Default)]
struct Sightings {
    /// It would notice these if a friend pointed them out.
    in_sight: UnitSet,
    noticed: UnitSet,
}

impl Mission {
    /// Lets everyone look around, and react to what they find. It follows every change to the world,
    /// so no rule need call it.
    pub(super) fn perceive(&mut self) {
        self.observe();
        self.react_to_contact();
        self.find_bodies();
        // Whoever has turned to a body may have found more than that.
        self.react_to_contact();
        self.notice_missing_prizes();
        self.count_knowledge_as_news();
    }

    /// Brings every unit's senses and both sides' knowledge up to date, but lets nobody react yet.
    pub(super) fn observe(&mut self) {
        self.sever_links();
        self.refresh_sight();
        for side in Side::BOTH {
            self.refresh_notices(side);
            let newly_visible = self.look_around(side);
            self.refresh_contacts(side, &newly_visible);
            self.refresh_perils(side);
        }
        self.listen_at_doors();
        self.count_knowledge_as_news();
    }

    /// The squad always points out what it notices to the rest, and the enemy does after the alarm.
    fn refresh_notices(&mut self, side: Side) {
        let points_out = side == Side::Squad || self.progress.alarm.is_raised();
        let mut pointed_out = UnitSet::default();
        let mut everyones = Vec::new();
        for observer in self.units_of(side) {
            let sightings = self.sightings_of(observer);
            if points_out && self.is_heeded(observer) {
                pointed_out = pointed_out.union(sightings.noticed);
            }
            everyones.push((observer.id, sightings));
        }
        for (id, Sightings { in_sight, noticed }) in everyones {
            self.unit_mut(id).notices = noticed.union(pointed_out.intersection(in_sight));
        }
    }

    /// Once noticed, a unit stays so until it is out of sight.
    fn sightings_of(&self, observer: &Unit) -> Sightings {
        let mut sightings = Sightings::default();
        if !observer.is_active() {
            return sightings;
        }
        let opponents = self.units_of(observer.side().other()).iter();
        for other in opponents.filter(|other| other.is_active() && self.sees(observer, other)) {
            let gaze = observer.gaze();
            if !gaze.takes_in(other.pos) {
                continue;
            }
            sightings.in_sight.insert(other.id);
            let shows = observer.notices.contains(other.id) || other.stands_out(other.pos, gaze);
            let is_marked = other.condition.marked_by.is_some();
            if is_marked || (shows && !self.site().conceals(other, other.pos, gaze)) {
                sightings.noticed.insert(other.id);
            }
        }
        sightings
    }

    /// Whether an observer's side learns of whoever it notices. A camera needs someone to watch it.
    pub(super) fn is_heeded(&self, observer: &Unit) -> bool {
        observer.role != Role::Fixture || self.is_overseen()
    }

    pub(super) fn first_noticed_by(&self, id: UnitId) -> Option<UnitId> {
        let notices = self.unit(id).notices;
        self.units.iter().map(|unit| unit.id).find(|&other| notices.contains(other))
    }

    /// Makes a unit noticed by every opponent that can see it.
    pub(super) fn reveal(&mut self, id: UnitId) {
        self.refresh_sight();
        let unit = self.unit(id);
        let observers =
            self.ids_where(|other| other.side() != unit.side() && self.sees(other, unit));
        self.change_world(|world| {
            world.unit_mut(id).round.revealed = true;
            for observer in observers {
                world.unit_mut(observer).notices.insert(id);
            }
        });
    }

    /// Alerts whoever has just met an opponent, and rolls for their surprise.
    fn react_to_contact(&mut self) {
        for index in 0..self.units.len() {
            let unit = &self.units[index];
            if unit.notices.is_empty() {
                continue;
            }
            if unit.role == Role::Fixture {
                self.let_camera_report(unit.id);
            } else {
                self.meet_opponent(unit.id);
            }
        }
    }

    fn meet_opponent(&mut self, id: UnitId) {
        let unit = self.unit(id);
        let side = unit.side();
        // The chance depends on how wary it was before this alerted it.
        let chance = unit.surprise_chance();
        let can_be_surprised =
            unit.round.first_contact == FirstContact::Untested && side != self.clock.side;
        if unit.vigilance.awareness() != Awareness::Alerted {
            self.set_vigilance(id, Vigilance::Alerted);
            self.report_scent(id);
        }
        if can_be_surprised {
            let is_surprised = self.dice[side].percent(chance);
            let outcome = if is_surprised { FirstContact::Surprised } else { FirstContact::Steady };
            self.change_unit(id, |unit| unit.round.first_contact = outcome);
        }
    }
}
