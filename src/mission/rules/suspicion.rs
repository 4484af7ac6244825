//! Noises and shouts, and the suspicion that they arouse.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{
        Awareness, Call, Deed, Event, Floorplan, Mark, MarkKind, Nature, Side, Sound, TUNING,
        UnitId, Vigilance,
    },
};

impl Mission {
    /// A sound that sneaking would have avoided.
    pub(super) fn careless_noise(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        if !self.unit(maker).is_stealthy() {
            self.noise(maker, at, sound);
        }
    }

    /// Lets the maker's opponents hear a sound, if they are near and cannot see who made it.
    pub(super) fn noise(&mut self, maker: UnitId, at: Pos, sound: Sound) {
        let side = self.unit(maker).side().other();
        let near = self.roughly(side, at);
        let hearers = self.ids_where(|it| {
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
            self.outbox.startle(side);
            if side == Side::Squad {
                self.report(Event::Heard { sound, near });
            }
        }
    }

    /// The open square nearest the middle of the 3x3 block around a square: near enough to go and
    /// look, and no giveaway. It goes by the map of the side that is told, so that it shows no wall.
    pub(super) fn roughly(&self, side: Side, pos: Pos) -> Pos {
        let view = self.view(side);
        let middle = Pos::new(pos.x / 3 * 3 + 1, pos.y / 3 * 3 + 1);
        let is_open = |pos: &Pos| view.terrain(*pos).on_floor_plan().is_none();
        [middle]
            .into_iter()
            .chain(middle.sides())
            .chain(middle.neighbours())
            .find(is_open)
            .unwrap_or(pos)
    }

    pub(super) fn make_suspicious(&mut self, id: UnitId, of: Pos) {
        let unit = self.unit(id);
        if unit.vigilance != Vigilance::Alerted && unit.is_active() && !unit.class.is(Nature::Fixed)
        {
            self.change(id, |unit| unit.condition.asleep = false);
            self.turn_toward(id, of);
            self.stir(id, Vigilance::Suspicious { of, turns: TUNING.noise.suspicion_turns });
            // It may now be facing someone.
            self.survey();
        }
    }

    /// The squad hears a call from within earshot, and knows which door a breach is for.
    pub(super) fn call_out(&mut self, id: UnitId, call: Call) {
        let at = self.unit(id).pos;
        if self.view(Side::Squad).active().all(|unit| unit.pos.distance(at) > TUNING.noise.shout) {
            return;
        }
        if let Call::Breach(door) = call {
            self.knowledge[Side::Squad].marks.push(Mark {
                kind: MarkKind::Breach,
                pos: self.terrain.size().clamp(door),
                made: self.clock,
            });
        }
        self.outbox.startle(Side::Squad);
        self.report(Event::Called {
            call,
            by: self.squad_sees(id).then_some(id),
            near: self.roughly(Side::Squad, at),
        });
    }

    pub(super) fn stir(&mut self, id: UnitId, vigilance: Vigilance) {
        let before = std::mem::replace(&mut self.unit_mut(id).vigilance, vigilance);
        let awareness = vigilance.awareness();
        if awareness != Awareness::Calm {
            self.unit_mut(id).watch.next_move = None;
        }
        if before.awareness() != awareness {
            self.outbox.startle(Side::Enemy);
            self.refresh_contact(id);
            if self.squad_sees(id) {
                self.outbox.startle(Side::Squad);
                let noticed = self
                    .units
                    .iter()
                    .map(|it| it.id)
                    .find(|&other| self.unit(id).notices.contains(other));
                self.tell(id, Deed::Stirred(awareness, noticed));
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
}
