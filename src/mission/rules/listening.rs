//! Listening at doors.

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{Event, Floorplan, Listening, Lookout, PerkEffect, Role, Side, TUNING, Unit, UnitId},
};

impl Mission {
    /// Marks whoever is beyond the doors that sneaking troopers are beside. Nobody moves in the
    /// squad's turn, so marks last through it.
    pub(super) fn listen(&mut self) {
        let before = std::mem::take(&mut self.knowledge[Side::Squad].listening);
        if self.progress.alarm.is_raised() {
            return;
        }
        let mut now =
            if self.clock.side == Side::Squad { before.clone() } else { Listening::default() };
        let mut events = Vec::new();
        for (by, door) in self.ears_at_doors() {
            let listener = self.unit(by).pos;
            let room = room_beyond(&self.terrain, door, listener);
            now.guards.retain(|guard| !room.contains(guard.gaze.from));
            now.hostages.retain(|&pos| !room.contains(pos));
            let known = &self.knowledge[Side::Squad];
            let heard = self.units.iter().filter(|unit| {
                unit.is_present() && room.contains(unit.pos) && !known.has_in_view(unit.id)
            });
            let (guards, hostages) = (
                heard.clone().filter(|unit| unit.side() == Side::Enemy),
                heard.filter(|unit| unit.condition.bound),
            );
            if !now.doors.contains(&door) {
                now.doors.push(door);
                let (guards, hostages) =
                    (guards.clone().map(|guard| guard.class).collect(), hostages.clone().count());
                events.extend((!before.doors.contains(&door)).then_some(Event::Listened {
                    by,
                    door,
                    guards,
                    hostages,
                }));
            }
            now.hostages.extend(hostages.map(|unit| unit.pos));
            now.guards.extend(
                guards.map(|unit| Lookout::overheard(unit, self.next_move_as_known(unit, &room))),
            );
            // Listening tells who is in a room, and nothing of its shape.
            let supposed = room_beyond(&self.view(Side::Squad), door, listener);
            now.rooms = Region::of(room.size(), now.rooms.iter().chain(supposed.iter()));
        }
        self.drop_marks_in_view(&mut now);
        self.outbox.news[Side::Squad].learned |= !events.is_empty();
        if now.guards.len() > before.guards.len() {
            self.outbox.startle(Side::Squad);
        }
        self.knowledge[Side::Squad].listening = now;
        events.into_iter().for_each(|event| self.report(event));
    }

    fn drop_marks_in_view(&self, listening: &mut Listening) {
        let view = self.view(Side::Squad);
        let is_hidden = |pos: Pos| view.in_view().all(|contact| contact.figure.pos != pos);
        listening.guards.retain(|guard| is_hidden(guard.gaze.from));
        listening.hostages.retain(|&pos| is_hidden(pos));
        listening.guards.sort_by_key(|guard| guard.gaze.from);
        listening.hostages.sort();
    }

    fn ears_at_doors(&self) -> Vec<(UnitId, Pos)> {
        let listens = |unit: &&Unit| {
            unit.role == Role::Trooper && unit.is_stealthy() && !unit.has(PerkEffect::Deaf)
        };
        let beside = |unit: &Unit| {
            let id = unit.id;
            unit.pos.neighbours().map(move |pos| (id, pos))
        };
        let squares = self.view(Side::Squad).active().filter(listens).flat_map(beside);
        squares.filter(|&(_, pos)| self.terrain.terrain(pos).is_shut()).collect()
    }
}

/// The room on the far side of a door, as far as its walls and doorways.
pub(super) fn room_beyond(site: &impl Floorplan, door: Pos, listener: Pos) -> Region {
    let is_beyond = |pos: &Pos| pos.distance(listener) > 1 && !site.terrain(*pos).is_partition();
    site.room_around(door.sides().filter(is_beyond), TUNING.guards.overheard_within)
}
