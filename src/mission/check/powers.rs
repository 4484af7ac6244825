//! When an enemy can use the power of its kind.

use super::{Priced, require, require_unsuppressed, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Action, Floorplan, MissionRefusal, Nature, Place, Power, Role, Status, TUNING, Terrain,
        Unit, View,
    },
};

impl<'a> View<'a> {
    /// Lists a use of the unit's power for each square that it might be aimed at.
    pub(super) fn invocations(&self, unit: &Unit) -> Vec<Action> {
        match unit.class.power() {
            None => Vec::new(),
            Some(Power::Oversee) => {
                let doors = self.extent().squares().filter(|&pos| self.terrain(pos).is_doorway());
                doors.map(Action::UsePower).collect()
            }
            Some(_) => {
                let friends = self.units().map(|friend| friend.pos);
                let threats = self.threats().map(|threat| threat.figure.pos);
                friends.chain(threats).map(Action::UsePower).collect()
            }
        }
    }

    pub(super) fn price_invoke(&self, unit: &Unit, at: Pos) -> Priced {
        let power = unit.class.power().ok_or(MissionRefusal::Incapable)?;
        require(!unit.round.invoked && !unit.condition.poised, MissionRefusal::NoChange)?;
        match power {
            Power::Flame { .. } | Power::Snipe { .. } => require_unsuppressed(unit)?,
            Power::Oversee => self.require_clear_doorway(at)?,
            _ => {}
        }
        require(self.is_target_for(unit, power, at), MissionRefusal::NoTarget)?;
        Ok(power.cost().into())
    }

    fn is_target_for(&self, unit: &Unit, power: &Power, at: Pos) -> bool {
        let opponent =
            self.noticed_by(unit).map(|contact| contact.figure).find(|figure| figure.pos == at);
        match *power {
            Power::Flame { length, .. } | Power::Snipe { length, .. } => {
                opponent.is_some()
                    && self.ray(unit.pos, at, length).contains(&at)
                    && !unit.round.attacked
            }
            Power::Detonate(_) | Power::Whisper => at == unit.pos,
            Power::Beckon { .. } => {
                opponent.is_some_and(|figure| !figure.is(Status::Held)) && !within_reach(unit, at)
            }
            Power::Mark => opponent.is_some_and(|figure| !figure.is(Status::Marked)),
            Power::Ward => self.friend_at(at).is_some_and(|friend| self.can_ward(unit, friend)),
            Power::Rebuild => within_reach(unit, at) && self.wreck_at(at).is_some(),
            Power::Summon => {
                at == unit.pos && unit.role != Role::Target && self.is_by_the_outer_wall(at)
            }
            Power::Oversee => {
                let is_a_door =
                    matches!(self.terrain(at), Terrain::CLOSED_DOOR | Terrain::OPEN_DOOR);
                // It works only every other turn, so that no door stays locked for good.
                is_a_door && self.oversees(unit, at) && self.clock.turn.is_multiple_of(2)
            }
            // This power is always at work, and is never aimed.
            Power::Drive { .. } => false,
        }
    }

    pub fn can_ward(&self, singer: &Unit, friend: &Unit) -> bool {
        !matches!(friend.class.power(), Some(Power::Ward))
            && friend.role != Role::Fixture
            && !friend.is_warded()
            && self.in_sight(singer.eyes(), friend.eyes())
    }

    /// Returns the fallen machines that could be rebuilt.
    pub fn wrecks(&self) -> impl Iterator<Item = &'a Unit> {
        self.units().filter(|unit| {
            let is_fallen = unit.place == Place::OnSite && !unit.is_active();
            let is_rebuildable = unit.class.is(Nature::Machine)
                && matches!(unit.role, Role::Enemy | Role::Reinforcement)
                && !unit.condition.rebuilt;
            is_fallen
                && is_rebuildable
                && self.is_vacant(unit.pos)
                && !self.terrain(unit.pos).is_shut()
        })
    }

    pub(in crate::mission) fn wreck_at(&self, pos: Pos) -> Option<&'a Unit> {
        self.wrecks().find(|wreck| wreck.pos == pos)
    }

    pub fn is_by_the_outer_wall(&self, pos: Pos) -> bool {
        pos.sides().any(|side| self.extent().is_border(side))
    }

    /// Whether a unit can work a door from where it stands, as an Overseer can.
    pub fn oversees(&self, unit: &Unit, door: Pos) -> bool {
        matches!(unit.class.power(), Some(Power::Oversee))
            && unit.pos.distance(door) <= TUNING.powers.oversight
    }
}
