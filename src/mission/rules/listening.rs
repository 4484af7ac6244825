//! Listening at doors.

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{Event, Floorplan, Listening, Lookout, PerkEffect, Role, Side, TUNING, Unit, UnitId},
};

impl Mission {
    /// Marks whoever is beyond the doors that sneaking troopers are beside. Nobody moves in the
    /// squad's turn, so marks last through it.
    pub(super) fn listen_at_doors(&mut self) {
        let mut listening = std::mem::take(&mut self.knowledge[Side::Squad].listening);
        if self.progress.alarm.is_raised() {
            return;
        }
        let doors_before = listening.doors.clone();
        if self.clock.side == Side::Enemy {
            listening = Listening::default();
        }
        let mut events = Vec::new();
        for (listener, door) in self.listeners_at_doors() {
            let event = self.listen_at(listener, door, &mut listening);
            if !listening.doors.contains(&door) {
                listening.doors.push(door);
                if !doors_before.contains(&door) {
                    events.push(event);
                }
            }
        }
        self.drop_those_in_view(&mut listening);
        self.knowledge[Side::Squad].listening = listening;
        for event in events {
            self.report(event);
        }
    }

    /// Brings `listening` up to date for the room beyond one door, and returns what is heard there.
    fn listen_at(&self, by: UnitId, door: Pos, listening: &mut Listening) -> Event {
        let from = self.unit(by).pos;
        let room = room_beyond(&*self.terrain, door, from);
        listening.guards.retain(|guard| !room.contains(guard.gaze.from));
        listening.hostages.retain(|&pos| !room.contains(pos));

        let mut guards = Vec::new();
        let mut hostages = 0;
        let is_heard = |unit: &&Unit| {
            unit.is_present()
                && room.contains(unit.pos)
                && !self.knowledge[Side::Squad].has_in_view(unit.id)
        };
        for unit in self.units.iter().filter(is_heard) {
            if unit.side() == Side::Enemy {
                let next_move = self.next_move_as_known(unit, &room);
                listening.guards.push(Lookout::overheard(unit, next_move));
                guards.push(unit.class);
            } else if unit.condition.bound {
                listening.hostages.push(unit.pos);
                hostages += 1;
            }
        }

        // Listening tells who is in a room, and nothing of its shape.
        let supposed = room_beyond(&self.view(Side::Squad), door, from);
        listening.rooms = Region::of(room.size(), listening.rooms.iter().chain(supposed.iter()));
        Event::Listened { by, door, guards, hostages }
    }

    /// Drops whoever can now be seen. The rest are sorted by square, so that their order gives nothing away.
    fn drop_those_in_view(&self, listening: &mut Listening) {
        let view = self.view(Side::Squad);
        let is_hidden = |pos: Pos| view.in_view().all(|contact| contact.figure.pos != pos);
        listening.guards.retain(|guard| is_hidden(guard.gaze.from));
        listening.hostages.retain(|&pos| is_hidden(pos));
        listening.guards.sort_by_key(|guard| guard.gaze.from);
        listening.hostages.sort();
    }

    /// Pairs each trooper who can listen with each shut door beside it.
    fn listeners_at_doors(&self) -> Vec<(UnitId, Pos)> {
        let can_listen =
            |unit: &&Unit| unit.is_active() && unit.is_stealthy() && !unit.has(PerkEffect::Deaf);
        let mut pairs = Vec::new();
        for trooper in self.in_role(Role::Trooper).filter(can_listen) {
            let doors = trooper.pos.neighbours().filter(|&pos| self.terrain.terrain(pos).is_shut());
            pairs.extend(doors.map(|door| (trooper.id, door)));
        }
        pairs
    }
}

/// The room on the far side of a door, as far as its walls and doorways.
pub(super) fn room_beyond(site: &impl Floorplan, door: Pos, listener: Pos) -> Region {
    let is_beyond = |pos: &Pos| pos.distance(listener) > 1 && !site.terrain(*pos).is_partition();
    site.room_around(door.sides().filter(is_beyond), TUNING.guards.overheard_within)
}
