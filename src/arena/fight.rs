//! The record of one use of an action.
//!
//! Each talent that takes part contributes a transform, which is a [`Row`] for each unit that it changes.
//! A unit's rows are summed and the sum is clamped once, so the order of talents never matters.

use super::{
    Condition, FighterId, Talent, Vitals,
    talents::effects::{Delta, TerrainEffect},
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub attacker: FighterId,
    pub from: Pos,
    pub action: Talent,
    /// The action is meant for friends, and is no attack.
    pub is_friendly: bool,
    /// The action covered these squares.
    pub squares: Vec<Pos>,
    pub exchanges: Vec<Exchange>,
    /// The rows that share a source make one transform.
    pub rows: Vec<Row>,
    /// Every unit that was touched has an entry, and the attacker's is first.
    pub changes: Vec<VitalsChange>,
    /// A condition of `None` is a cure.
    pub conditions: Vec<(FighterId, Option<Condition>)>,
    /// A unit is pushed this many squares away from the attacker, or toward it if negative.
    pub pushes: Vec<(FighterId, i32)>,
    pub terrain_effects: Vec<(Pos, TerrainEffect)>,
}

/// The roll to hit one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub unit: FighterId,
    pub pos: Pos,
    pub chance: i32,
    pub hit: bool,
}

/// A unit's HP and inertia before and after something happened to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct VitalsChange {
    pub unit: FighterId,
    pub before: Vitals,
    pub after: Vitals,
}

impl VitalsChange {
    /// Returns a negative number for a loss.
    pub fn hp_gained(&self) -> i32 {
        self.after.hp - self.before.hp
    }
}

/// What one unit's talent does to one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Row {
    pub source: Talent,
    pub owner: FighterId,
    pub unit: FighterId,
    pub delta: Delta,
}

impl Fight {
    /// Returns what all the transforms together do to a unit, before clamping.
    pub fn sum(&self, unit: FighterId) -> Delta {
        self.rows_for(unit).map(|row| row.delta).sum()
    }

    pub fn rows_for(&self, unit: FighterId) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(move |row| row.unit == unit)
    }

    pub fn change_for(&self, unit: FighterId) -> Option<&VitalsChange> {
        self.changes.iter().find(|change| change.unit == unit)
    }

    /// Returns the HP that the attacker's talents took from a unit, before anything gave any back.
    pub fn damage_to(&self, unit: FighterId) -> i32 {
        let blows = self.rows_for(unit).filter(|row| row.owner == self.attacker);
        blows.map(|row| (-row.delta.hp).max(0)).sum()
    }
}
