//! The alarm, and the bearings that keep a hunt from dragging.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Event, MarkKind, Place, Role, Side, TUNING, Unit, Vigilance},
};

impl Mission {
    /// The enemies on their feet who know that the squad is here.
    fn witnesses(&self) -> impl Iterator<Item = &Unit> {
        self.view(Side::Enemy).active().filter(|unit| unit.vigilance == Vigilance::Alerted)
    }

    pub(super) fn let_witnesses_raise_alarm(&mut self) {
        if self.witnesses().any(|witness| !witness.is_stunned()) {
            self.raise_alarm();
        }
    }

    /// Before the alarm, the garrison loses what it knew of the squad when its last witness falls.
    pub(super) fn forget_what_the_fallen_saw(&mut self) {
        if !self.progress.alarm.is_raised() && self.witnesses().next().is_none() {
            let known = &mut self.knowledge[Side::Enemy];
            known.contacts.retain(|contact| !contact.is_threat());
            known.remove_marks(MarkKind::Ambush);
        }
    }

    pub(super) fn raise_alarm(&mut self) {
        if self.progress.alarm.is_raised() {
            return;
        }
        self.change_world(|world| {
            world.progress.alarm = world.alarm_awaiting_a_wave();
            world.spread_the_alarm();
        });
        self.report(Event::AlarmRaised);
    }

    /// Alerts every guard. With no radios, it reaches only those within a shout of the squad or of
    /// someone who knows.
    pub(super) fn spread_the_alarm(&mut self) {
        let knows = |unit: &&Unit| unit.is_active() && unit.vigilance == Vigilance::Alerted;
        let voices: Vec<_> = self.units.iter().filter(knows).map(|unit| unit.pos).collect();
        let is_told = |unit: &Unit| {
            let is_in_earshot =
                |voice: &Pos| voice.distance(unit.pos) <= TUNING.noise.word_of_mouth;
            !self.brief.rules.no_radios
                || unit.place == Place::Reserve
                || voices.iter().any(is_in_earshot)
        };
        for id in self.ids_where(|unit| unit.role != Role::Fixture && is_told(unit)) {
            let unit = self.unit_mut(id);
            unit.round.just_alarmed |= unit.vigilance != Vigilance::Alerted;
            unit.vigilance = Vigilance::Alerted;
            unit.watch.next_move = None;
            unit.condition.asleep = false;
        }
    }

    /// Tells a squad that has met nobody for some turns roughly where the nearest of its quarry is.
    pub(super) fn radio_bearing(&mut self) {
        let quiet_turns = self.clock.turn.saturating_sub(self.knowledge[Side::Squad].last_contact);
        if quiet_turns < TUNING.pressure.bearing_after {
            return;
        }
        let squad = self.view(Side::Squad);
        let distance = |pos: &Pos| squad.active().map(|unit| unit.pos.distance(*pos)).min();
        let quarry = self
            .view(Side::Enemy)
            .active()
            .filter(|unit| self.brief.kind.must_be_put_out(unit.role));
        if let Some(nearest) = quarry.map(|unit| unit.pos).min_by_key(distance) {
            let near = self.roughly(Side::Squad, nearest);
            self.mark(Side::Squad, MarkKind::Bearing, near);
            self.report(Event::Bearing { near });
        }
    }
}
