//! A mission before anyone moves.

use std::collections::BTreeMap;

use super::{Brief, Item, Script, Security, Terrain, Unit, UnitId};
use crate::grid::{Grid, Pos, Region};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub brief: Brief,
    /// The alarm is up from the start, whether or not any guard is there to have raised it.
    pub alarm: bool,
    pub security: Option<Security>,
    /// The hostages and targets that the squad is told roughly where to find.
    pub tip_offs: Vec<Pos>,
    pub terrain: Grid<Terrain>,
    pub dark: Region,
    pub fires: Vec<Pos>,
    /// These lie on the floor or in cabinets.
    pub items: BTreeMap<Pos, Vec<Item>>,
    /// Troopers come first, then hostages, then enemies, with any reinforcements last.
    pub units: Vec<Unit>,
    pub script: Script,
}

impl Setup {
    pub fn seed(&self) -> u64 {
        self.brief.seed.unseal()
    }

    pub fn unit_mut(&mut self, id: UnitId) -> &mut Unit {
        &mut self.units[id.index()]
    }
}
