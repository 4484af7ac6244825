//! The record of a fight: everyone's state before, a list of transforms, and their state after.

use super::{
    Condition, FighterId, Talent, Vitals,
    talents::blocks::{Change, Groundwork},
};
use crate::grid::Pos;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fight {
    pub attacker: FighterId,
    pub from: Pos,
    pub action: Talent,
    /// It is meant for friends.
    pub is_kind: bool,
    pub squares: Vec<Pos>,
    pub exchanges: Vec<Exchange>,
    /// Those of one source make one transform.
    pub rows: Vec<Row>,
    /// Everyone touched, the attacker first.
    pub shifts: Vec<Shift>,
    /// `None` is a cure.
    pub conditions: Vec<(FighterId, Option<Condition>)>,
    /// Squares away from the attacker, or toward it if negative.
    pub pushes: Vec<(FighterId, i32)>,
    pub groundwork: Vec<(Pos, Groundwork)>,
}

/// How it went for one unit on the receiving end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exchange {
    pub unit: FighterId,
    pub pos: Pos,
    pub chance: i32,
    pub hit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shift {
    pub unit: FighterId,
    pub before: Vitals,
    pub after: Vitals,
}

impl Shift {
    /// Below 0 for a loss.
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
    pub change: Change,
}

impl Fight {
    /// One unit's row of the sum.
    pub fn sum(&self, unit: FighterId) -> Change {
        self.rows_for(unit).map(|row| row.change).sum()
    }

    pub fn rows_for(&self, unit: FighterId) -> impl Iterator<Item = &Row> + Clone {
        self.rows.iter().filter(move |row| row.unit == unit)
    }

    pub fn shift(&self, unit: FighterId) -> Option<&Shift> {
        self.shifts.iter().find(|shift| shift.unit == unit)
    }

    /// What the attacker's talents took from a unit, before anything gave any back.
    pub fn damage_to(&self, unit: FighterId) -> i32 {
        let blows = self.rows_for(unit).filter(|row| row.owner == self.attacker);
        blows.map(|row| (-row.change.hp).max(0)).sum()
    }
}
