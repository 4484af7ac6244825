//! Lights, smoke and fire.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{Air, Alteration, Atmosphere, Floorplan, HarmSource, Side, TUNING, UnitId},
};

/// Smoke, fire or a flare's light on one square.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Passing {
    air: Air,
    pos: Pos,
    /// Counted in ends of the enemy's turn.
    turns: u8,
}

impl Mission {
    /// Sets the lights and any fires as a mission begins. The garrison knows where it is dark.
    pub(super) fn light_up(&mut self, fires: Vec<Pos>) {
        self.settle_air();
        self.knowledge[Side::Enemy].air = self.air.clone();
        self.fill(&fires, Air::Fire, 2 * TUNING.fire.turns);
    }

    /// Smoke puts out any fire on its squares, and none catches there while it lasts.
    pub(super) fn fill(&mut self, squares: &[Pos], air: Air, turns: u8) {
        let gives_way = |old: Air| old == air || old == Air::Fire && air == Air::Smoke;
        self.passing.retain(|old| !(gives_way(old.air) && squares.contains(&old.pos)));
        for &pos in squares {
            if air != Air::Fire || self.air.at(pos) != Air::Smoke {
                self.passing.push(Passing { air, pos, turns });
            }
        }
        self.settle_air();
    }

    fn settle_air(&mut self) {
        let (size, mut air) = (self.terrain.size(), Atmosphere::default());
        let fires = self.passing.iter().filter(|it| it.air == Air::Fire);
        let glow = fires.flat_map(|fire| fire.pos.neighbours()).map(|pos| (pos, Air::Glow));
        let dark = self.unlit.iter().map(|pos| (pos, Air::Dark));
        for (pos, layer) in dark.chain(glow).chain(self.passing.iter().map(|it| (it.pos, it.air))) {
            air.set(size, pos, layer.max(air.at(pos)));
        }
        if std::mem::replace(&mut self.air, air) != self.air {
            self.fields = Default::default();
        }
    }

    /// Flips the lights of the room that a unit stands in.
    pub(super) fn flip_lights(&mut self, id: UnitId, switch: Pos) {
        let pos = self.unit(id).pos;
        let room = self.terrain.room_around([pos], TUNING.fire.switch_reach);
        let was_dark = self.unlit.contains(pos);
        let rest = self.unlit.iter().filter(|&pos| !room.contains(pos));
        self.unlit = Region::of(room.size(), rest.chain(room.iter().filter(|_| !was_dark)));
        self.settle_air();
        self.alter(switch, if was_dark { Alteration::LightsOn } else { Alteration::LightsOff });
    }

    /// Burns a unit that has entered a square, or is ending its side's turn there, if it is on fire.
    pub(super) fn burn(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if self.air.at(unit.pos) != Air::Fire || !unit.can_burn() {
            return;
        }
        // A side is not told of a hostage or a body that it cannot see.
        if unit.is_active() || unit.side() == Side::Squad && self.squad_sees(id) {
            self.outbox.startle(unit.side());
        }
        self.hurt(id, TUNING.fire.damage, HarmSource::Fire, id);
    }

    /// At the end of the enemy's turn fires spread, and whatever has had its time is gone.
    pub(super) fn age_air(&mut self) {
        if self.passing.is_empty() {
            return;
        }
        let fires =
            self.passing.iter().filter(|passing| passing.air == Air::Fire).map(|fire| fire.pos);
        let near = Region::of(self.terrain.size(), fires.flat_map(|pos| pos.sides().chain([pos])));
        self.passing.iter_mut().for_each(|it| it.turns = it.turns.saturating_sub(1));
        for Passing { pos, air, .. } in
            Vec::from_iter(self.passing.extract_if(.., |it| it.turns == 0))
        {
            if air == Air::Fire && self.terrain[pos].spec().burns {
                self.wreck(pos);
            }
        }
        self.settle_air();
        near.iter().for_each(|pos| self.kindle(pos));
    }

    fn kindle(&mut self, pos: Pos) {
        let ground = self.terrain[pos].spec();
        if ground.explodes.is_some() {
            return self.set_off(pos, None);
        }
        let is_fuel = ground.burns && !matches!(self.air.at(pos), Air::Fire | Air::Smoke);
        if is_fuel && self.dice[Side::Enemy].percent(TUNING.fire.spread_chance) {
            self.fill(&[pos], Air::Fire, TUNING.fire.turns);
            self.alter(pos, Alteration::FireSpread);
        }
    }

    /// Nobody needs to look to know that smoke has cleared, or a fire burnt out.
    pub(super) fn forget_passing_air(&mut self, side: Side) {
        let known = &mut self.knowledge[side].air;
        let has_passed = |&(pos, air): &(Pos, Air)| air > Air::Dark && self.air.at(pos) < air;
        for (pos, _) in Vec::from_iter(known.iter().filter(has_passed)) {
            let left = if self.unlit.contains(pos) { Air::Dark } else { Air::Clear };
            known.set(self.terrain.size(), pos, left);
        }
    }

    pub(super) fn is_air_sound(&self) -> bool {
        let size = self.terrain.size();
        self.air.fits(size)
            && self.unlit.iter().all(|pos| size.contains(pos))
            && self.passing.iter().all(|it| size.contains(it.pos))
    }
}
