//! Opening doors and cabinets, untying hostages, and moving items.

use super::{Price, Priced, require, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Floorplan, Inventory, Item, ItemKind, Life, MissionRefusal, MovePoints, Nature, Place,
        Side, Status, TUNING, Terrain, Unit, UnitId, View, unit::HandlingCost,
    },
};

impl View<'_> {
    pub(super) fn price_open(&self, unit: &Unit, door: Pos) -> Priced {
        let is_near = within_reach(unit, door) || self.oversees(unit, door);
        require(
            is_near && self.terrain(door).is_shut(),
            MissionRefusal::NotInReach(Terrain::CLOSED_DOOR),
        )?;
        require(!unit.class.is(Nature::Crushes), MissionRefusal::Incapable)?;
        self.admits(unit, door)?;
        Ok(TUNING.points.door.into())
    }

    pub(super) fn price_close(&self, unit: &Unit, door: Pos) -> Priced {
        self.require_beside(unit, door, Terrain::OPEN_DOOR)?;
        require(!unit.class.is(Nature::Beast), MissionRefusal::Incapable)?;
        self.require_clear_doorway(door)?;
        Ok(TUNING.points.door.into())
    }

    pub(super) fn require_clear_doorway(&self, door: Pos) -> Result<(), MissionRefusal> {
        let is_obstructed = !self.known.items_at(door).is_empty()
            || self.units().any(|unit| unit.place == Place::OnSite && unit.pos == door)
            || self.in_view().any(|contact| contact.figure.pos == door);
        require(!is_obstructed, MissionRefusal::DoorObstructed)
    }

    pub(super) fn price_search(&self, unit: &Unit, cabinet: Pos) -> Priced {
        self.require_beside(unit, cabinet, Terrain::CABINET)?;
        require(!self.known.searched.contains(&cabinet), MissionRefusal::AlreadySearched)?;
        Ok(TUNING.points.cabinet.into())
    }

    pub(super) fn price_untie(&self, unit: &Unit, hostage: UnitId) -> Priced {
        let is_at_hand = self.in_view().map(|contact| contact.figure).any(|figure| {
            figure.id == hostage
                && figure.is(Status::Bound)
                && figure.life != Life::Dead
                && within_reach(unit, figure.pos)
        });
        require(is_at_hand && self.side == Side::Squad, MissionRefusal::NoHostage)?;
        let square = self.known.contact(hostage).map(|contact| contact.figure.pos);
        require(square.and_then(|pos| self.work_at(pos)).is_none(), MissionRefusal::NeedsWork)?;
        Ok(TUNING.points.untie.into())
    }

    pub(super) fn price_pickup(
        &self,
        unit: &Unit,
        kind: ItemKind,
        from: Pos,
        receive: fn(&mut Inventory, Item) -> HandlingCost,
    ) -> Priced {
        let access = self.access_cost(unit, from)?;
        let item = self.known.items_at(from).iter().rfind(|item| item.kind == kind);
        let item = *item.ok_or(MissionRefusal::NoSuchItem(kind))?;
        require(!item.is_card() || self.work_at(from).is_none(), MissionRefusal::NeedsWork)?;
        price_handling(unit, |kit| Ok(access + receive(kit, item)?))
    }

    pub(super) fn price_release(&self, unit: &Unit, kind: ItemKind, to: Pos) -> Priced {
        let access = self.access_cost(unit, to)?;
        price_handling(unit, |kit| {
            let (_, handling) = kit.release(kind)?;
            Ok(access + handling)
        })
    }

    /// Prices moving an item to or from the floor underfoot or an open cabinet.
    fn access_cost(&self, unit: &Unit, pos: Pos) -> HandlingCost {
        if pos == unit.pos {
            return Ok(TUNING.points.floor);
        }
        self.require_beside(unit, pos, Terrain::CABINET)?;
        require(self.known.searched.contains(&pos), MissionRefusal::NotSearched)?;
        Ok(TUNING.points.shift)
    }

    fn require_beside(&self, unit: &Unit, pos: Pos, kind: Terrain) -> Result<(), MissionRefusal> {
        require(
            within_reach(unit, pos) && self.terrain(pos) == kind,
            MissionRefusal::NotInReach(kind),
        )
    }
}

/// Prices some handling of the unit's kit, by trying it on a copy.
pub(super) fn price_handling(
    unit: &Unit,
    handle: impl FnOnce(&mut Inventory) -> HandlingCost,
) -> Priced {
    let mut kit = unit.kit.clone();
    let points = handle(&mut kit)?;
    Ok(Price { cost: points.into(), kit: Some(kit) })
}

/// Prices using an item. Getting it into a hand is free, but has to be possible.
pub(super) fn price_using(unit: &Unit, kind: ItemKind) -> Priced {
    let mut kit = unit.kit.clone();
    kit.draw(kind)?;
    // The item goes back in the pack if it would spoil the hold on a rifle.
    let holds_a_rifle = unit.kit.held().any(|item| item.kind.is_two_handed());
    if holds_a_rifle && unit.kit.free_hand().is_some() {
        Ok(Price::USUAL)
    } else {
        Ok(Price { cost: MovePoints::NONE.into(), kit: Some(kit) })
    }
}
