//! The alarm, and the bearings that keep a hunt from dragging.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Awareness, Event, Mark, MarkKind, Place, Role, Side, TUNING, Unit, Vigilance},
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
        self.spread_the_alarm();
        self.outbox.startle_both();
        self.perceive();
        self.report(Event::AlarmRaised);
    }

    /// With no radios, it reaches only those within a shout of the squad or of someone who knows.
    pub(super) fn spread_the_alarm(&mut self) {
        let knowing = self
            .units
            .iter()
            .filter(|unit| unit.is_active() && unit.vigilance == Vigilance::Alerted);
        let voices: Vec<_> = knowing.map(|unit| unit.pos).collect();
        let is_told = |unit: &Unit| {
            let is_in_earshot =
                voices.iter().any(|voice| voice.distance(unit.pos) <= TUNING.noise.word_of_mouth);
            !self.brief.rules.no_radios || unit.place == Place::Reserve || is_in_earshot
        };
        for id in self.ids_where(|unit| unit.role != Role::Fixture && is_told(unit)) {
            let unit = self.unit_mut(id);
            (unit.vigilance, unit.watch.next_move, unit.condition.asleep) =
                (Vigilance::Alerted, None, false);
        }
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
            let near = self.roughly(Side::Squad, pos);
            let mark = Mark { kind: MarkKind::Bearing, pos: near, made: self.clock };
            self.knowledge[Side::Squad].marks.push(mark);
            self.report(Event::Bearing { near });
        }
    }
}
