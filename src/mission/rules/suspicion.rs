//! Noises and bodies, and the suspicion that they arouse.

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Deed, Event, Gait, Life, Mark, MarkKind, Side, Sound, TUNING, UnitId, Vigilance},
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
            self.outbox.startle(side);
            if side == Side::Squad {
                self.report(Event::Heard { sound, near });
            }
        }
    }

    /// The middle of the 3x3 block around a square: near enough to go and look, and no giveaway.
    pub(super) fn roughly(&self, pos: Pos) -> Pos {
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
            self.outbox.startle(Side::Enemy);
            self.refresh_contact(id);
            if self.squad_sees(id) {
                self.outbox.startle(Side::Squad);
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
}
