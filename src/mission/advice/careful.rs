//! The ways that a player's long moves take: over cleared ground and out of the guards' notice,
//! wherever there is a choice.

use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Floorplan, MissionRefusal, MovePoints, Reach, Terrain, Unit, View,
        check::{Occupant, require},
    },
};

/// A route goes this many move points out of its way to avoid a square that is not cleared.
const UNCLEARED_DETOUR: u16 = 20;
/// A hiding unit goes this many move points out of its way to avoid a square that is watched.
const WATCHED_DETOUR: u16 = 30;
/// A route goes this many move points out of its way to keep clear of where an enemy was last seen.
const LAST_SEEN_DETOUR: u16 = 10;

impl View<'_> {
    /// Whether a square has been seen. A shut door is cleared only once the ground on each side has
    /// been seen too.
    pub fn is_cleared(&self, pos: Pos) -> bool {
        let is_known =
            |side: Pos| self.known.seen.contains(side) || !self.terrain(side).is_passable();
        is_known(pos) && (!self.terrain(pos).is_shut() || pos.sides().all(is_known))
    }

    /// Whether a unit has anything to lose by being noticed.
    pub fn is_hiding(&self, unit: &Unit) -> bool {
        unit.is_stealthy() && !self.progress.alarm.is_raised()
    }

    /// Returns the watched squares if the unit is hiding, and otherwise none.
    pub fn squares_to_avoid(&self, unit: &Unit) -> Region {
        if self.is_hiding(unit) { self.exposure(unit) } else { Region::default() }
    }

    /// Finds the careful way to every square, and what that way leaves of this turn.
    pub fn careful_reach(&self, unit: &Unit) -> Reach {
        let watched = self.squares_to_avoid(unit);
        let lurkers: Vec<_> = self.lurkers().collect();
        let toll = |pos| {
            let uncleared = if self.is_cleared(pos) { 0 } else { UNCLEARED_DETOUR };
            let exposed = if watched.contains(pos) { WATCHED_DETOUR } else { 0 };
            let is_lurked_by = lurkers.iter().any(|lurker| lurker.pos.distance(pos) <= 1);
            uncleared + exposed + if is_lurked_by { LAST_SEEN_DETOUR } else { 0 }
        };
        let is_immobile = unit.is_immobile();
        // The unit would rather change places with a friend at a door than go round by another
        // room.
        let mut occupants = self.occupants(unit);
        for friend in self.active().filter(|friend| self.can_give_way(friend, unit.pos)) {
            occupants[friend.pos] = Occupant::Nobody;
        }
        let paths = self.explore_among(unit, &occupants, toll, |_, _| is_immobile);
        self.reach_along(unit, paths)
    }

    /// Finds where a unit that is sent to a square should stop: on it, or beside whatever is there.
    pub fn stopping_square(
        &self,
        unit: &Unit,
        reach: &Reach,
        goal: Pos,
    ) -> Result<Pos, MissionRefusal> {
        require(self.terrain(goal) != Terrain::WALL, MissionRefusal::Wall)?;
        require(goal != unit.pos, MissionRefusal::NoChange)?;
        let is_free = |pos: Pos| self.friend_at(pos).is_none() && reach.paths.cost(pos).is_some();
        if is_free(goal) {
            return Ok(goal);
        }
        require(!unit.pos.is_next_to(goal), MissionRefusal::Alongside)?;
        let beside =
            goal.neighbours().filter(|&pos| is_free(pos) && self.terrain(pos) != Terrain::EXIT);
        beside
            .min_by_key(|&pos| (self.terrain(pos).is_doorway(), reach.paths.cost(pos)))
            .ok_or_else(|| self.first_barrier(unit, goal).unwrap_or(MissionRefusal::NoRoute))
    }

    /// Names the first lock or vent that stops a unit, on the shortest way through such things.
    fn first_barrier(&self, unit: &Unit, goal: Pos) -> Option<MissionRefusal> {
        let step = |from: Pos, dir| {
            let ground = self.terrain(from + dir);
            let is_a_way = ground.is_walkable() || ground.is_doorway() || from + dir == goal;
            (is_a_way && !self.is_diagonal_blocked(from, dir)).then_some(1)
        };
        let way = Paths::search(self.extent(), [unit.pos], step, |pos, _| pos == goal).to(goal)?;
        let barrier =
            way.into_iter().find(|&pos| pos != goal && self.admits(unit, pos).is_err())?;
        Some(MissionRefusal::Barred(self.terrain(barrier), barrier))
    }

    pub fn careful_route(&self, unit: &Unit, goal: Pos) -> Result<Vec<Pos>, MissionRefusal> {
        let reach = self.careful_reach(unit);
        let destination = self.stopping_square(unit, &reach, goal)?;
        reach.paths.to(destination).ok_or(MissionRefusal::NoRoute)
    }

    pub fn price_of_route(&self, unit: &Unit, route: &[Pos]) -> MovePoints {
        let steps = std::iter::once(&unit.pos).chain(route).zip(route).enumerate();
        let price = |(index, (&from, &to))| {
            self.door_cost(to) + self.step_cost(&self.posed_after(unit, &route[..index]), from, to)
        };
        steps.map(price).sum()
    }
}
