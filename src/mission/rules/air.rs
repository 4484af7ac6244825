//! Lights, smoke and fire.

use serde::{Deserialize, Serialize};

use super::{Mission, world::World};
use crate::{
    grid::{Pos, Region},
    mission::{Air, Alteration, Atmosphere, Floorplan, HarmSource, Side, TUNING, UnitId},
};

/// Smoke, fire or a flare's light on one square.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "Passing")]
pub(super) struct AirPatch {
    air: Air,
    pos: Pos,
    /// It lasts for this many more ends of the enemy's turn.
    turns: u8,
}

impl World<'_> {
    /// Sets the lights and any fires as a mission begins. The garrison knows where it is dark.
    pub(super) fn set_up_air(&mut self, fires: &[Pos]) {
        self.derive_air();
        self.knowledge[Side::Enemy].air = (*self.air).clone();
        self.fill_with(fires, Air::Fire, 2 * TUNING.fire.turns);
    }

    /// Smoke puts out any fire on its squares, and none catches there while it lasts.
    pub(super) fn fill_with(&mut self, squares: &[Pos], air: Air, turns: u8) {
        let is_replaced = |old: Air| old == air || (old == Air::Fire && air == Air::Smoke);
        self.air_patches.retain(|old| !(is_replaced(old.air) && squares.contains(&old.pos)));
        for &pos in squares {
            if air != Air::Fire || self.air.at(pos) != Air::Smoke {
                self.air_patches.push(AirPatch { air, pos, turns });
            }
        }
        self.derive_air();
    }

    /// Works out the air of every square from the lights and the patches.
    pub(super) fn derive_air(&mut self) {
        let darkness = self.unlit.iter().map(|pos| (pos, Air::Dark));
        let firelight = self.fires().flat_map(Pos::neighbours).map(|pos| (pos, Air::Glow));
        let patches = self.air_patches.iter().map(|patch| (patch.pos, patch.air));
        let mut air = Atmosphere::default();
        for (pos, layer) in darkness.chain(firelight).chain(patches) {
            air.set(self.terrain.size(), pos, layer.max(air.at(pos)));
        }
        self.set_air(air);
    }

    /// Takes a turn off every patch. Furniture is wrecked when the fire on it goes out.
    fn age_patches(&mut self) {
        for patch in &mut self.air_patches {
            patch.turns = patch.turns.saturating_sub(1);
        }
        let spent: Vec<_> = self.air_patches.extract_if(.., |patch| patch.turns == 0).collect();
        for patch in spent {
            if patch.air == Air::Fire && self.terrain[patch.pos].spec().burns {
                self.wreck(patch.pos);
            }
        }
        self.derive_air();
    }
}

impl Mission {
    fn fires(&self) -> impl Iterator<Item = Pos> {
        self.air_patches.iter().filter(|patch| patch.air == Air::Fire).map(|patch| patch.pos)
    }

    /// Flips the lights of the room that a unit stands in.
    pub(super) fn flip_lights(&mut self, id: UnitId, switch: Pos) {
        let pos = self.unit(id).pos;
        let room = self.terrain.room_around([pos], TUNING.fire.switch_reach);
        let mut unlit = Region::of(room.size(), self.unlit.iter());
        let alteration = if unlit.contains(pos) {
            unlit.subtract(&room);
            Alteration::LightsOn
        } else {
            unlit.unite(&room);
            Alteration::LightsOff
        };
        self.alter_square(switch, alteration, |world| {
            world.unlit = unlit;
            world.derive_air();
        });
    }

    /// Burns a unit that has entered a square, or is ending its side's turn there, if it is on fire.
    pub(super) fn burn(&mut self, id: UnitId) {
        let unit = self.unit(id);
        if self.air.at(unit.pos) == Air::Fire && unit.can_burn() {
            self.hurt(id, TUNING.fire.damage, HarmSource::Fire, id);
        }
    }

    /// At the end of the enemy's turn fires spread, and whatever has had its time is gone.
    pub(super) fn age_air(&mut self) {
        if self.air_patches.is_empty() {
            return;
        }
        let heated = self.fires().flat_map(|fire| fire.sides().chain([fire]));
        let heated = Region::of(self.terrain.size(), heated);
        self.change_world_in_passing(|world| world.age_patches());
        for pos in heated.iter() {
            self.spread_fire_to(pos);
        }
    }

    fn spread_fire_to(&mut self, pos: Pos) {
        let ground = self.terrain[pos].spec();
        if ground.explodes.is_some() {
            return self.set_off(pos, None);
        }
        let can_catch = ground.burns && !matches!(self.air.at(pos), Air::Fire | Air::Smoke);
        if can_catch && self.dice[Side::Enemy].percent(TUNING.fire.spread_chance) {
            self.alter_square(pos, Alteration::FireSpread, |world| {
                world.fill_with(&[pos], Air::Fire, TUNING.fire.turns);
            });
        }
    }

    /// Nobody can see into smoke, but whoever throws it knows that it puts out the fires it reaches.
    pub(super) fn expect_smoke(&mut self, side: Side, centre: Pos, radius: i32) {
        for pos in self.view(side).blast(centre, radius) {
            let known = &mut self.knowledge[side].air;
            if known.at(pos) == Air::Fire {
                known.set(self.terrain.size(), pos, Air::Smoke);
            }
        }
    }

    /// Nobody needs to look to know that smoke has cleared, or a fire burnt out.
    pub(super) fn forget_passed_air(&mut self, side: Side) {
        let known = &mut self.knowledge[side].air;
        let has_passed = |&(pos, air): &(Pos, Air)| air > Air::Dark && self.air.at(pos) < air;
        let passed: Vec<_> = known.iter().filter(has_passed).collect();
        for (pos, _) in passed {
            let air = if self.unlit.contains(pos) { Air::Dark } else { Air::Clear };
            known.set(self.terrain.size(), pos, air);
        }
    }

    pub(super) fn is_air_sound(&self) -> bool {
        let size = self.terrain.size();
        self.air.fits(size)
            && self.unlit.iter().all(|pos| size.contains(pos))
            && self.air_patches.iter().all(|patch| size.contains(patch.pos))
    }
}
