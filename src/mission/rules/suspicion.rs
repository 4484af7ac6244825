//! Noises and shouts, and the suspicion that they arouse.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Awareness, Call, Event, Floorplan, Mark, MarkKind, Nature, Side, Sound, TUNING, Unit,
        UnitEvent, UnitId, Vigilance,
    },
};

/// A side is told only which block of the map a noise came from. A block is this many squares wide.
const BLOCK_WIDTH: i16 = 3;

impl Mission {
    pub(super) fn make_noise_unless_sneaking(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        if !self.unit(maker).is_stealthy() {
            self.make_noise(maker, at, sound);
        }
    }

    pub(super) fn make_a_loud_noise(&mut self, maker: UnitId, at: Pos) {
        self.raise_alarm();
        self.make_noise(maker, at, Sound::Gunfire);
    }

    /// Makes the maker's opponents suspicious if they are near. If they cannot see who made the
    /// sound, it is marked on their map.
    pub(super) fn make_noise(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        let side = self.unit(maker).side().other();
        let near = self.roughly(side, at);
        let hearers = self.ids_where(|unit| {
            unit.side() == side && unit.is_active() && unit.pos.distance(at) <= sound.carries()
        });
        for &hearer in &hearers {
            self.make_suspicious(hearer, near);
        }
        if !hearers.is_empty() && !self.knowledge[side].has_in_view(maker) {
            self.mark_noise(side, sound, near);
        }
    }

    /// A sound that goes on moves its mark along, and is not reported again.
    fn mark_noise(&mut self, side: Side, sound: Sound, near: Pos) {
        let kind = MarkKind::Noise(sound);
        let now = self.clock;
        let is_same_sound = |mark: &Mark| {
            mark.kind == kind && mark.made == now && mark.pos.distance(near) <= BLOCK_WIDTH.into()
        };
        let marks = &mut self.knowledge[side].marks;
        let was_heard_before = marks.iter().any(is_same_sound);
        marks.retain(|mark| !is_same_sound(mark));
        self.mark(side, kind, near);
        if !was_heard_before {
            self.report_if(side == Side::Squad, Event::Heard { sound, near });
        }
    }

    /// Returns the open square nearest the middle of the block around `pos`: near enough to go and
    /// look, and no giveaway. It goes by the map of the side that is told, so that it shows no wall.
    pub(super) fn roughly(&self, side: Side, pos: Pos) -> Pos {
        let view = self.view(side);
        let middle_of_block = |coordinate| coordinate / BLOCK_WIDTH * BLOCK_WIDTH + BLOCK_WIDTH / 2;
        let middle = Pos::new(middle_of_block(pos.x), middle_of_block(pos.y));
        let mut nearest_first =
            std::iter::once(middle).chain(middle.sides()).chain(middle.neighbours());
        nearest_first.find(|&square| view.terrain(square).on_floor_plan().is_none()).unwrap_or(pos)
    }

    /// Wakes a guard that is not yet alerted, and turns it toward a square.
    pub(super) fn make_suspicious(&mut self, id: UnitId, of: Pos) {
        let unit = self.unit(id);
        if unit.vigilance == Vigilance::Alerted || !unit.is_active() || unit.class.is(Nature::Fixed)
        {
            return;
        }
        self.change_unit(id, |unit| unit.condition.asleep = false);
        self.turn_toward(id, of);
        self.set_vigilance(id, Vigilance::Suspicious { of, turns: TUNING.noise.suspicion_turns });
        // It may now be facing someone, but reacts only to the next change.
        self.observe();
    }

    /// The squad hears a call from within earshot, and knows which door a breach is for.
    pub(super) fn call_out(&mut self, id: UnitId, call: Call) {
        let at = self.unit(id).pos;
        let is_in_earshot = |unit: &Unit| unit.pos.distance(at) <= TUNING.noise.shout;
        if !self.view(Side::Squad).active().any(is_in_earshot) {
            return;
        }
        if let Call::Breach(door) = call {
            self.mark(Side::Squad, MarkKind::Breach, self.terrain.size().clamp(door));
        }
        let near = self.roughly(Side::Squad, at);
        self.report(Event::Called { call, by: self.identify(id), near });
    }

    /// Sets how wary a guard is. One that is no longer calm drops its routine.
    pub(super) fn set_vigilance(&mut self, id: UnitId, vigilance: Vigilance) {
        let unit = self.unit_mut(id);
        let before = std::mem::replace(&mut unit.vigilance, vigilance);
        let awareness = vigilance.awareness();
        if awareness != Awareness::Calm {
            unit.watch.next_move = None;
        }
        if before.awareness() != awareness {
            self.refresh_contact(id);
            self.tell(id, UnitEvent::Stirred(awareness, self.first_noticed_by(id)));
        }
    }

    pub(super) fn let_suspicion_fade(&mut self, id: UnitId) {
        match self.unit(id).vigilance {
            Vigilance::Suspicious { turns: 0 | 1, .. } => self.set_vigilance(id, Vigilance::Calm),
            Vigilance::Suspicious { of, turns } => {
                self.set_vigilance(id, Vigilance::Suspicious { of, turns: turns - 1 });
            }
            Vigilance::Calm | Vigilance::Alerted => {}
        }
    }
}
