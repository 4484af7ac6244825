//! The alarm, and what keeps a mission from dragging: reinforcements and bearings.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{
        Alarm, Awareness, Event, Floorplan, Mark, MarkKind, Place, Side, TUNING, Terrain, Unit,
        Vigilance,
    },
};

impl Mission {
    fn witnesses(&self) -> impl Iterator<Item = &Unit> {
        self.view(Side::Enemy).active().filter(|it| it.vigilance.awareness() == Awareness::Alerted)
    }

    pub(super) fn witnesses_call_out(&mut self) {
        if self.witnesses().any(|witness| !witness.is_stunned()) {
            self.raise_alarm();
        }
    }

    /// What only the fallen saw is lost to their side.
    pub(super) fn silence_the_fallen(&mut self) {
        if !self.progress.alarm.is_raised() && self.witnesses().next().is_none() {
            let known = &mut self.knowledge[Side::Enemy];
            known.contacts.retain(|contact| !contact.is_threat());
            known.marks.retain(|mark| mark.kind != MarkKind::Ambush);
        }
    }

    pub(super) fn raise_alarm(&mut self) {
        if self.progress.alarm.is_raised() {
            return;
        }
        self.progress.alarm = self.awaiting_wave();
        for unit in &mut self.units {
            unit.vigilance = Vigilance::Alerted;
        }
        Side::BOTH.into_iter().for_each(|side| self.outbox.startle(side));
        self.perceive();
        self.report(Event::AlarmRaised);
    }

    fn awaiting_wave(&self) -> Alarm {
        let more = self.units.iter().any(|unit| unit.place == Place::Reserve);
        Alarm::Raised { next_wave: more.then_some(TUNING.pressure.wave_every) }
    }

    pub(super) fn count_down_to_wave(&mut self) {
        let Alarm::Raised { next_wave: Some(turns) } = self.progress.alarm else { return };
        if turns > 1 {
            self.progress.alarm = Alarm::Raised { next_wave: Some(turns - 1) };
            return;
        }
        let reserves = self.those(|unit| unit.place == Place::Reserve);
        for id in reserves.into_iter().take(TUNING.pressure.wave_size) {
            if let Some(pos) = self.way_in(self.unit(id).pos) {
                let unit = self.unit_mut(id);
                (unit.pos, unit.place) = (pos, Place::OnSite);
            }
        }
        self.progress.alarm = self.awaiting_wave();
        self.report(Event::WaveArrived);
    }

    /// The free square by the outer wall that is nearest to `planned`, out of the squad's sight
    /// if there is one.
    fn way_in(&self, planned: Pos) -> Option<Pos> {
        let size = self.terrain.size();
        let step = |from, dir| self.terrain.allows_step(from, dir).then_some(1);
        let paths = Paths::flood(size, [planned], step);
        let free = paths
            .reached()
            .map(|(pos, _)| pos)
            .filter(|&pos| self.terrain[pos] == Terrain::Floor && self.standing_at(pos).is_none());
        let in_view = |pos| self.knowledge[Side::Squad].visible.contains(pos);
        free.min_by_key(|&pos| (!pos.sides().any(|side| size.is_border(side)), in_view(pos)))
    }

    /// Keeps a hunt from dragging.
    pub(super) fn radio_bearing(&mut self) {
        let quiet = self.clock.turn.saturating_sub(self.knowledge[Side::Squad].last_contact);

        let squad = self.view(Side::Squad);
        let distance = |pos: &Pos| squad.active().map(|unit| unit.pos.distance(*pos)).min();
        let quarry =
            self.view(Side::Enemy).active().filter(|unit| self.brief.kind.is_quarry(unit.role));
        if quiet >= TUNING.pressure.bearing_after
            && let Some(pos) = quarry.map(|unit| unit.pos).min_by_key(distance)
        {
            let near = self.roughly(pos);
            let mark = Mark { kind: MarkKind::Bearing, pos: near, made: self.clock };
            self.knowledge[Side::Squad].marks.push(mark);
            self.report(Event::Bearing { near });
        }
    }
}
