//! The ways that a player's long moves take: over cleared ground and out of the guards' notice,
//! wherever there is a choice.

use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Floorplan, MissionRefusal, MovePoints, Reach, Terrain, Unit, View,
        check::{Occupant, require},
    },
};

/// What a square is worth going round, in move points.
const UNCLEARED: u16 = 20;
const WATCHED: u16 = 30;

impl View<'_> {
    /// It has been seen, and if it is a shut door so has what lies on each side.
    pub fn is_cleared(&self, pos: Pos) -> bool {
        let is_known =
            |side: Pos| self.known.seen.contains(side) || !self.terrain(side).is_passable();
        is_known(pos) && (!self.terrain(pos).is_shut() || pos.sides().all(is_known))
    }

    /// Whether a unit has anything to lose by being noticed.
    pub fn is_hiding(&self, unit: &Unit) -> bool {
        unit.is_stealthy() && !self.progress.alarm.is_raised()
    }

    /// The watched squares, for one that is hiding.
    pub fn squares_to_avoid(&self, unit: &Unit) -> Region {
        if self.is_hiding(unit) { self.exposure(unit) } else { Region::default() }
    }

    /// The careful way to every square, and what it leaves of this turn.
    pub fn careful_reach(&self, unit: &Unit) -> Reach {
        let watched = self.squares_to_avoid(unit);
        let toll = |pos| {
            UNCLEARED * u16::from(!self.is_cleared(pos))
                + WATCHED * u16::from(watched.contains(pos))
        };
        let is_rooted = unit.is_rooted();
        // A friend at a door is changed places with, rather than gone round by another room.
        let mut crowd = self.crowd(unit);
        for friend in self.active().filter(|friend| self.swap_cost(friend, unit.pos).is_some()) {
            crowd[friend.pos] = Occupant::Nobody;
        }
        self.reach_along(unit, self.explore_among(unit, &crowd, toll, |_, _| is_rooted))
    }

    /// Where a unit that is sent to a square should stop: on it, or beside whatever is there.
    pub fn standing_room(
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
            .ok_or_else(|| self.hindrance(unit, goal).unwrap_or(MissionRefusal::NoRoute))
    }

    /// The first lock or vent that stops a unit, on the shortest way through such things.
    fn hindrance(&self, unit: &Unit, goal: Pos) -> Option<MissionRefusal> {
        let step = |from: Pos, dir| {
            let ground = self.terrain(from + dir);
            let is_a_way = ground.is_walkable() || ground.is_doorway() || from + dir == goal;
            (is_a_way && !self.is_diagonal_blocked(from, dir)).then_some(1)
        };
        let way = Paths::search(self.extent(), [unit.pos], step, |pos, _| pos == goal).to(goal)?;
        way.into_iter().filter(|&pos| pos != goal).find_map(|pos| {
            match self.admits(unit, pos).err()? {
                MissionRefusal::MustCrawl => Some(MissionRefusal::MustCrawlAt(pos)),
                _ => Some(MissionRefusal::Barred(self.terrain(pos), pos)),
            }
        })
    }

    pub fn careful_route(&self, unit: &Unit, goal: Pos) -> Result<Vec<Pos>, MissionRefusal> {
        let reach = self.careful_reach(unit);
        reach.paths.to(self.standing_room(unit, &reach, goal)?).ok_or(MissionRefusal::NoRoute)
    }

    pub fn price_of_route(&self, unit: &Unit, route: &[Pos]) -> MovePoints {
        let steps = std::iter::once(&unit.pos).chain(route).zip(route);
        steps.map(|(&from, &to)| self.door_cost(to) + self.step_cost(unit, from, to)).sum()
    }
}
