//! Lights, smoke and fire.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    grid::{Pos, Region},
    mission::{
        Air, Alteration, Atmosphere, Floorplan, HarmSource, Hazard, Nature, Side, TUNING, UnitId,
    },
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

    pub(super) fn fill(&mut self, squares: &[Pos], air: Air, turns: u8) {
        self.passing.retain(|it| it.air != air || !squares.contains(&it.pos));
        self.passing.extend(squares.iter().map(|&pos| Passing { air, pos, turns }));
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

    /// For a unit that has entered a square, or is ending its turn there.
    pub(super) fn scorch(&mut self, id: UnitId, pos: Pos) {
        let unit = self.unit(id);
        if self.air.at(pos) == Air::Fire
            && unit.is_present()
            && !unit.class.is(Nature::Flies)
            && !unit.shrugs(Hazard::Fire)
        {
            self.outbox.startle(unit.side());
            self.hurt(id, TUNING.fire.damage, HarmSource::Fire, id);
        }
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
        let is_fuel = ground.burns && self.air.at(pos) != Air::Fire;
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
            known.set(self.terrain.size(), pos, self.air.at(pos).min(Air::Dark));
        }
    }

    pub(super) fn is_air_sound(&self) -> bool {
        let size = self.terrain.size();
        self.air.fits(size)
            && self.unlit.iter().all(|pos| size.contains(pos))
            && self.passing.iter().all(|it| size.contains(it.pos))
    }
}
