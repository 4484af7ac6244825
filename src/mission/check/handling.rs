//! Doors, cabinets, bonds and items.

use super::{Price, Priced, require, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Floorplan, Inventory, Item, ItemKind, Life, MissionRefusal, MovePoints, Nature, Place,
        Side, Status, TUNING, Terrain, Unit, UnitId, View,
    },
};

type Moved = Result<MovePoints, MissionRefusal>;

impl View<'_> {
    pub(super) fn price_open(&self, unit: &Unit, door: Pos) -> Priced {
        let is_near = within_reach(unit, door) || self.oversees(unit, door);
        require(
            is_near && self.terrain(door).is_shut(),
            MissionRefusal::NotInReach(Terrain::CLOSED_DOOR),
        )?;
        require(!unit.class.is(Nature::Crushes), MissionRefusal::NotInItsNature)?;
        self.admits(unit, door)?;
        Ok(TUNING.points.door.into())
    }

    pub(super) fn price_close(&self, unit: &Unit, door: Pos) -> Priced {
        self.require_beside(unit, door, Terrain::OPEN_DOOR)?;
        require(!unit.class.is(Nature::Beast), MissionRefusal::NotInItsNature)?;
        self.require_clear_doorway(door)?;
        Ok(TUNING.points.door.into())
    }

    pub(super) fn require_clear_doorway(&self, door: Pos) -> Result<(), MissionRefusal> {
        let obstructed = !self.known.items_at(door).is_empty()
            || self.units().any(|it| it.place == Place::OnSite && it.pos == door)
            || self.in_view().any(|it| it.figure.pos == door);
        require(!obstructed, MissionRefusal::DoorObstructed)
    }

    pub(super) fn price_search(&self, unit: &Unit, cabinet: Pos) -> Priced {
        self.require_beside(unit, cabinet, Terrain::CABINET)?;
        require(!self.known.searched.contains(&cabinet), MissionRefusal::AlreadySearched)?;
        Ok(TUNING.points.cabinet.into())
    }

    pub(super) fn price_untie(&self, unit: &Unit, hostage: UnitId) -> Priced {
        let mut near = self
            .in_view()
            .map(|contact| contact.figure)
            .filter(|figure| within_reach(unit, figure.pos));
        let bound =
            near.any(|it| it.id == hostage && it.is(Status::Bound) && it.life != Life::Dead);
        require(bound && self.side == Side::Squad, MissionRefusal::NoHostage)?;
        Ok(TUNING.points.untie.into())
    }

    pub(super) fn price_pickup(
        &self,
        unit: &Unit,
        kind: ItemKind,
        from: Pos,
        receive: fn(&mut Inventory, Item) -> Moved,
    ) -> Priced {
        let fetch = self.access(unit, from)?;
        let item = self.known.items_at(from).iter().rfind(|item| item.kind == kind);
        let item = *item.ok_or(MissionRefusal::NoSuchItem(kind))?;
        rearranged(unit, |kit| Ok(fetch + receive(kit, item)?))
    }

    pub(super) fn price_release(&self, unit: &Unit, kind: ItemKind, to: Pos) -> Priced {
        let place = self.access(unit, to)?;
        rearranged(unit, |kit| Ok(place + kit.release(kind)?.1))
    }

    /// The price of moving an item to or from the floor underfoot or an open cabinet.
    fn access(&self, unit: &Unit, pos: Pos) -> Moved {
        if pos == unit.pos {
            return Ok(TUNING.points.floor);
        }
        self.require_beside(unit, pos, Terrain::CABINET)?;
        require(self.known.searched.contains(&pos), MissionRefusal::NotSearched)?;
        Ok(TUNING.points.shift)
    }

    pub(super) fn require_beside(
        &self,
        unit: &Unit,
        pos: Pos,
        kind: Terrain,
    ) -> Result<(), MissionRefusal> {
        require(
            within_reach(unit, pos) && self.terrain(pos) == kind,
            MissionRefusal::NotInReach(kind),
        )
    }
}

/// The price of some handling of the unit's kit.
pub(super) fn rearranged(unit: &Unit, handle: impl FnOnce(&mut Inventory) -> Moved) -> Priced {
    let mut kit = unit.kit.clone();
    let points = handle(&mut kit)?;
    Ok(Price { cost: points.into(), kit: Some(kit) })
}
