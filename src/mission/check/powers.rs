//! When an enemy can use the power of its kind.

use super::{Priced, require, require_unsuppressed, within_reach};
use crate::{
    grid::Pos,
    mission::{
        Action, Ap, Floorplan, MissionRefusal, Nature, Place, Power, Role, Status, TUNING, Terrain,
        Unit, View,
    },
};

impl<'a> View<'a> {
    /// The squares that its power might be used on.
    pub(super) fn invocations(&self, unit: &Unit) -> Vec<Action> {
        let squares = match unit.class.power() {
            None => Vec::new(),
            Some(Power::Oversee) => {
                self.extent().squares().filter(|&pos| self.terrain(pos).is_doorway()).collect()
            }
            Some(_) => self
                .units()
                .map(|it| it.pos)
                .chain(self.threats().map(|it| it.figure.pos))
                .collect(),
        };
        squares.into_iter().map(Action::Invoke).collect()
    }

    pub(super) fn price_invoke(&self, unit: &Unit, at: Pos) -> Priced {
        let power = unit.class.power().ok_or(MissionRefusal::NotInItsNature)?;
        require(!unit.round.invoked && !unit.condition.poised, MissionRefusal::NoChange)?;
        let foe = self.noticed_by(unit).map(|it| it.figure).find(|figure| figure.pos == at);
        let (distance, is_here) = (unit.pos.distance(at), at == unit.pos);
        let (applies, ap) = match *power {
            Power::Flame { length, .. } | Power::Snipe { length, .. } => {
                require_unsuppressed(unit)?;
                (
                    foe.is_some()
                        && self.ray(unit.pos, at, length).contains(&at)
                        && !unit.round.attacked,
                    1,
                )
            }
            Power::Detonate(_) => (is_here, 1),
            Power::Beckon { .. } => (foe.is_some_and(|it| !it.is(Status::Held)) && distance > 1, 1),
            Power::Whisper => (is_here, 0),
            Power::Mark => (foe.is_some_and(|it| !it.is(Status::Marked)), 1),
            Power::Ward => {
                (self.friend_at(at).is_some_and(|friend| self.can_ward(unit, friend)), 1)
            }
            Power::Rebuild => (within_reach(unit, at) && self.wreck_at(at).is_some(), 2),
            Power::Summon => {
                (is_here && unit.role != Role::Target && self.is_by_the_outer_wall(at), 1)
            }
            // Only every other turn, so that no door stays locked for good.
            Power::Oversee => {
                let is_a_door =
                    matches!(self.terrain(at), Terrain::CLOSED_DOOR | Terrain::OPEN_DOOR);
                self.require_clear_doorway(at)?;
                (is_a_door && self.oversees(unit, at) && self.clock.turn.is_multiple_of(2), 1)
            }
            Power::Drive { .. } => (false, 0),
        };
        require(applies, MissionRefusal::NoTarget).map(|()| Ap(ap).into())
    }

    pub fn can_ward(&self, singer: &Unit, friend: &Unit) -> bool {
        !matches!(friend.class.power(), Some(Power::Ward))
            && friend.role != Role::Fixture
            && friend.condition.warded_by.is_none()
            && self.in_sight(singer.eyes(), friend.eyes())
    }

    /// The fallen machines that could get up again.
    pub fn wrecks(&self) -> impl Iterator<Item = &'a Unit> {
        self.units().filter(|unit| {
            let is_fallen =
                unit.place == Place::OnSite && !unit.is_active() && !unit.condition.rebuilt;
            let has_room =
                || self.friend_at(unit.pos).is_none() && self.stranger_at(unit.pos).is_none();
            let is_worth_it = unit.class.is(Nature::Machine)
                && matches!(unit.role, Role::Enemy | Role::Reinforcement);
            is_fallen && is_worth_it && has_room() && !self.terrain(unit.pos).is_shut()
        })
    }

    pub(in crate::mission) fn wreck_at(&self, pos: Pos) -> Option<&'a Unit> {
        self.wrecks().find(|wreck| wreck.pos == pos)
    }

    pub fn is_by_the_outer_wall(&self, pos: Pos) -> bool {
        pos.sides().any(|side| self.extent().is_border(side))
    }

    pub fn oversees(&self, unit: &Unit, door: Pos) -> bool {
        matches!(unit.class.power(), Some(Power::Oversee))
            && unit.pos.distance(door) <= TUNING.powers.oversight
    }
}
