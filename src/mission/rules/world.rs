//! The way in for changes that somebody could see, so that perception always follows from them.
//!
//! The ground, the air and the items are [`Observable`], and only a [`World`] can change those or walk
//! a unit to another square. The rules get one from [`Mission::change_world`], which afterwards lets
//! everyone perceive the result.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::{
    grid::Pos,
    mission::{Atmosphere, Gait, Item, Terrain, UnitId},
};

/// A part of the true state that any rule may read, but only a [`World`] may change.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct Observable<T>(T);

impl<T> Observable<T> {
    pub fn new(value: T) -> Self {
        Self(value)
    }
}

impl<T> Deref for Observable<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

/// A mission in the middle of a change, which nobody has perceived yet.
pub(super) struct World<'a>(&'a mut Mission);

impl Deref for World<'_> {
    type Target = Mission;

    fn deref(&self) -> &Mission {
        self.0
    }
}

impl DerefMut for World<'_> {
    fn deref_mut(&mut self) -> &mut Mission {
        self.0
    }
}

impl Mission {
    /// Makes a change, and then lets everyone see it and react to it.
    pub(super) fn change_world<T>(&mut self, change: impl FnOnce(&mut World) -> T) -> T {
        let result = change(&mut World(self));
        self.perceive();
        result
    }

    /// Makes a change that is over too quickly for anyone to react, such as the bursting of a
    /// canister before its blast. It is perceived with the next change, or when the command ends.
    pub(super) fn change_world_in_passing(&mut self, change: impl FnOnce(&mut World)) {
        change(&mut World(self));
    }
}

impl World<'_> {
    pub fn set_terrain(&mut self, pos: Pos, terrain: Terrain) {
        self.0.terrain.0[pos] = terrain;
        self.0.sight.forget_terrain(pos, terrain);
    }

    pub fn set_air(&mut self, air: Atmosphere) {
        if air != self.0.air.0 {
            self.0.air.0 = air;
            self.0.sight.forget_everything();
        }
    }

    /// Puts a unit, and anyone it carries, on a square. It ends up facing the way that it went.
    pub fn move_unit(&mut self, id: UnitId, to: Pos) {
        self.turn_toward(id, to);
        let unit = self.unit_mut(id);
        unit.pos = to;
        unit.round.moved = true;
        unit.round.ran |= unit.gait == Gait::Running;
        if let Some(passenger) = unit.passenger {
            self.unit_mut(passenger).pos = to;
        }
    }

    /// Changes the items on a square, of which the last is on top.
    pub fn change_pile(&mut self, pos: Pos, change: impl FnOnce(&mut Vec<Item>)) {
        let piles = &mut self.0.items.0;
        let mut pile = piles.remove(&pos).unwrap_or_default();
        change(&mut pile);
        if !pile.is_empty() {
            piles.insert(pos, pile);
        }
    }
}
