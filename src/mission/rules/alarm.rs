//! Noise, suspicion, the alarm, and what command and the garrison do about them.

use super::Mission;
use crate::{
    grid::{Paths, Pos},
    mission::{
        Alarm, Awareness, Deed, Event, Floorplan, Gait, Life, Mark, MarkKind, MissionType, Place,
        Role, Side, Sound, TUNING, Terrain, Unit, UnitId, Vigilance,
    },
};

impl Mission {
    /// A sound that sneaking would have avoided.
    pub(super) fn careless_noise(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        if self.unit(maker).gait == Gait::Running {
            self.noise(maker, at, sound);
        }
    }

    /// Lets the maker's opponents hear a sound, if they are near and cannot see who made it.
    pub(super) fn noise(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        let side = self.unit(maker).side().other();
        let near = self.roughly(at);
        let hearers = self.those(|it| {
            it.side() == side && it.is_active() && it.pos.distance(at) <= sound.carries()
        });
        for &hearer in &hearers {
            self.make_suspicious(hearer, near);
        }
        let known = &mut self.knowledge[side];
        if hearers.is_empty() || known.has_in_view(maker) {
            return;
        }
        let mark = Mark { kind: MarkKind::Noise(sound), pos: near, made: self.clock };
        // A sound that goes on moves its mark along, and is not news again.
        let same =
            |it: &Mark| (it.kind, it.made) == (mark.kind, mark.made) && it.pos.distance(near) <= 3;
        let heard_before = known.marks.iter().any(same);
        known.marks.retain(|it| !same(it));
        known.marks.push(mark);
        if !heard_before {
            self.wire.startle(side);
            if side == Side::Squad {
                self.report(Event::Heard { sound, near });
            }
        }
    }

    /// The middle of the 3x3 block around a square: near enough to go and look, and no giveaway.
    fn roughly(&self, pos: Pos) -> Pos {
        self.terrain.size().clamp(Pos::new(pos.x / 3 * 3 + 1, pos.y / 3 * 3 + 1))
    }

    fn make_suspicious(&mut self, id: UnitId, of: Pos) {
        if self.unit(id).vigilance != Vigilance::Alerted {
            self.stir(id, Vigilance::Suspicious { of, turns: TUNING.noise.suspicion_turns });
        }
    }

    pub(super) fn stir(&mut self, id: UnitId, vigilance: Vigilance) {
        let before = std::mem::replace(&mut self.unit_mut(id).vigilance, vigilance);
        let awareness = vigilance.awareness();
        if before.awareness() != awareness {
            self.wire.startle(Side::Enemy);
            self.refresh_contact(id);
            if self.squad_sees(id) {
                self.wire.startle(Side::Squad);
                self.tell(id, Deed::Stirred(awareness));
            }
        }
    }

    pub(super) fn find_bodies(&mut self) {
        if self.progress.alarm.is_raised() {
            return;
        }
        let fallen = self.those(|it| {
            it.side() == Side::Enemy
                && it.life != Life::Conscious
                && !self.bodies_found.contains(it.id)
        });
        for body in fallen {
            let lying = self.unit(body);
            let at = lying.pos;
            for finder in self.those(|it| it.side() == Side::Enemy && self.sees(it, lying)) {
                self.bodies_found.insert(body);
                self.make_suspicious(finder, at);
            }
        }
    }

    pub(super) fn suspicion_fades(&mut self, id: UnitId) {
        match self.unit(id).vigilance {
            Vigilance::Suspicious { turns: 0 | 1, .. } => self.stir(id, Vigilance::Calm),
            Vigilance::Suspicious { of, turns } => {
                self.stir(id, Vigilance::Suspicious { of, turns: turns - 1 });
            }
            _ => {}
        }
    }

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
        Side::BOTH.into_iter().for_each(|side| self.wire.startle(side));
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
        let wanted = |role| match self.brief.kind {
            MissionType::Annihilation => true,
            MissionType::Assassination => role == Role::Target,
            _ => false,
        };
        let squad = self.view(Side::Squad);
        let distance = |pos: &Pos| squad.active().map(|unit| unit.pos.distance(*pos)).min();
        let quarry = self.view(Side::Enemy).active().filter(|unit| wanted(unit.role));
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
