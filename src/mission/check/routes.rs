//! Routes of many steps, and how far a unit can get in one turn.

use std::cell::OnceCell;

use super::{Priced, require};
use crate::{
    grid::{Dir, Grid, Paths, Pos, Region},
    mission::{
        Air, Ap, Budget, Floorplan, MissionRefusal, MovePoints, Posture, Side, TUNING, Terrain,
        Unit, View,
    },
};

/// A route goes this many move points out of its way to avoid a burning square.
const FIRE_DETOUR: u16 = 14;

/// A search allows at least this many move points for each AP, since a step that is dearer than a
/// whole Move still takes only one.
const LEAST_POINTS_PER_AP: u16 = 10;

/// The least part of a route that can be walked by itself: one square, or several if friends
/// have to be passed through.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub squares: usize,
    /// The price of the first square, including any door.
    first_cost: MovePoints,
    pub left: Budget,
}

/// Where a unit can get to this turn, and what it has left there.
pub struct Reach {
    pub paths: Paths,
    left: Grid<Option<Budget>>,
    /// These squares are on fire, under a telegraphed attack or in a vent.
    no_stopping: Vec<Pos>,
}

impl Reach {
    pub fn left(&self, pos: Pos) -> Option<Budget> {
        self.left.get(pos).flatten()
    }

    /// Returns the squares that are fit to stop on, nearest first.
    pub fn squares(&self) -> impl Iterator<Item = (Pos, Budget)> {
        self.paths
            .reached()
            .filter_map(|(pos, _)| Some((pos, self.left(pos)?)))
            .filter(|(pos, _)| !self.no_stopping.contains(pos))
    }
}

/// Who stands on a square. A route may pass through a friend, but not through a stranger.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mission) enum Occupant {
    Nobody,
    Friend,
    Stranger,
}

impl View<'_> {
    /// A long move is allowed if it can be begun.
    pub(super) fn price_go(&self, unit: &Unit, goal: Pos) -> Priced {
        require(goal != unit.pos, MissionRefusal::NoChange)?;
        let route = self.route(unit, goal).ok_or(MissionRefusal::NoRoute)?;
        match self.stride(unit, unit.pos, unit.budget, &route) {
            Ok(stride) => Ok(stride.first_cost.into()),
            Err(MissionRefusal::NoApLeft) if unit.budget.ap > Ap(0) => {
                Err(MissionRefusal::ShortOfMove)
            }
            Err(refusal) => Err(refusal),
        }
    }

    /// Finds the cheapest known way to a square, however many turns it takes.
    pub fn route(&self, unit: &Unit, goal: Pos) -> Option<Vec<Pos>> {
        self.admits(unit, goal).ok()?;
        self.explore(unit, |pos, _| pos == goal).to(goal)
    }

    /// Searches outward from a unit as it would walk, until `enough` holds for a square and its cost.
    pub fn explore(&self, unit: &Unit, enough: impl FnMut(Pos, u16) -> bool) -> Paths {
        self.explore_among(unit, &self.occupants(unit), |_| 0, enough)
    }

    /// Maps everyone who is known to be in a unit's way.
    pub(in crate::mission) fn occupants(&self, unit: &Unit) -> Grid<Occupant> {
        let mut occupants = Grid::filled(self.extent(), Occupant::Nobody);
        for friend in self.friends_of(unit) {
            occupants[friend.pos] = Occupant::Friend;
        }
        for stranger in self.strangers() {
            occupants[stranger.pos] = Occupant::Stranger;
        }
        occupants
    }

    /// Does the work of [`Self::explore`]. Entering a square costs its `toll` more.
    pub(in crate::mission) fn explore_among(
        &self,
        unit: &Unit,
        occupants: &Grid<Occupant>,
        toll: impl Fn(Pos) -> u16,
        enough: impl FnMut(Pos, u16) -> bool,
    ) -> Paths {
        let step = |from: Pos, dir: Dir| {
            if !self.may_route_through(unit, occupants, from, dir) {
                return None;
            }
            let to = from + dir;
            let points = self.door_cost(to) + self.step_cost(unit, from, to);
            let fire = if self.air(to) == Air::Fire { FIRE_DETOUR } else { 0 };
            Some(points.0 + toll(to) + fire)
        };
        Paths::search(self.extent(), [unit.pos], step, enough)
    }

    fn may_route_through(
        &self,
        unit: &Unit,
        occupants: &Grid<Occupant>,
        from: Pos,
        dir: Dir,
    ) -> bool {
        let to = from + dir;
        let ground = self.terrain(to);
        // Nearly every square is floor or wall, so those are settled first.
        let is_admitted =
            ground.is_walkable() || (ground != Terrain::WALL && self.admits(unit, to).is_ok());
        is_admitted
            && occupants[to] != Occupant::Stranger
            && self.terrain(from) != Terrain::EXIT
            && !(ground == Terrain::EXIT && self.side == Side::Enemy)
            // A door cannot be opened while passing through a friend.
            && !(occupants[from] == Occupant::Friend && ground.is_shut())
            && !self.is_diagonal_blocked(from, dir)
    }

    /// Finds the move points from every square to the nearest goal, whoever is in the way. Entering
    /// a square costs its `toll` more.
    pub fn distances_to(
        &self,
        goals: impl IntoIterator<Item = Pos>,
        toll: impl Fn(Pos) -> u16,
    ) -> Paths {
        // The search runs backward, from the goals to whoever is going to them.
        Paths::flood(self.extent(), goals, |to, dir| {
            let from = to + dir;
            if !self.is_passable(from)
                || self.terrain(from) == Terrain::EXIT
                || self.is_diagonal_blocked(to, dir)
            {
                return None;
            }
            let step = if dir.is_diagonal() { MovePoints::DIAGONAL } else { MovePoints::STRAIGHT };
            let ground = TUNING.points.difficult_ground.when(self.terrain(to).is_difficult());
            let points = step + ground + self.door_cost(to);
            Some(points.0 + toll(to))
        })
    }

    pub fn reach(&self, unit: &Unit) -> Reach {
        self.reach_avoiding(unit, &Region::default())
    }

    pub fn reach_avoiding(&self, unit: &Unit, avoided: &Region) -> Reach {
        let most_per_ap = unit.move_size().0.max(LEAST_POINTS_PER_AP);
        let most = unit.budget.points.0 + u16::from(unit.budget.ap.0) * most_per_ap;
        let mut occupants = self.occupants(unit);
        for pos in avoided.iter() {
            occupants[pos] = Occupant::Stranger;
        }
        let is_immobile = unit.is_immobile();
        let paths =
            self.explore_among(unit, &occupants, |_| 0, |_, cost| is_immobile || cost > most);
        self.reach_along(unit, paths)
    }

    /// Works out how far along each of some paths a unit gets this turn.
    pub(in crate::mission) fn reach_along(&self, unit: &Unit, paths: Paths) -> Reach {
        let mut left = Grid::filled(self.extent(), None);
        let mut no_stopping = Vec::new();
        let mut past_a_vent = Region::empty(self.extent());
        let crouching = OnceCell::new();
        for (pos, _) in paths.reached() {
            left[pos] = match paths.before(pos) {
                Some(from) => {
                    let walker = if past_a_vent.contains(from) {
                        crouching
                            .get_or_init(|| Unit { posture: Posture::Crouching, ..unit.clone() })
                    } else {
                        unit
                    };
                    if past_a_vent.contains(from) || self.must_duck(unit, pos) {
                        past_a_vent.insert(pos);
                    }
                    left[from].and_then(|had| self.pay_to_enter(walker, had, from, pos).ok())
                }
                None => Some(unit.budget),
            };
            if self.is_perilous(pos) || self.terrain(pos).is_crawlway() {
                no_stopping.push(pos);
            }
        }
        for friend in self.friends_of(unit) {
            left[friend.pos] = None;
        }
        Reach { paths, left, no_stopping }
    }

    /// Finds the farthest square toward `goal` that one long move would get to by the path in
    /// `reach`. A long move always takes the shortest way, and that path may be another.
    pub fn first_leg(&self, unit: &Unit, reach: &Reach, goal: Pos) -> Option<Pos> {
        let wanted = reach.paths.to(goal)?;
        let shortest = self.explore(unit, |pos, _| pos == goal);
        for (index, &pos) in wanted.iter().enumerate().rev() {
            if reach.left(pos).is_some()
                && shortest.to(pos).is_some_and(|route| route == wanted[..=index])
            {
                return Some(pos);
            }
        }
        wanted.first().copied()
    }

    /// Returns how many squares of a route a unit can walk this turn, and what it then has left.
    pub fn progress_along(&self, unit: &Unit, route: &[Pos]) -> (usize, Budget) {
        let mut walked = 0;
        let mut at = unit.pos;
        let mut left = unit.budget;
        loop {
            let rest = &route[walked..];
            let unit = &self.posed_after(unit, &route[..walked]);
            let progress = if self.swap_at_a_door(at, rest).is_some() {
                self.pay_to_enter(unit, left, at, rest[0]).map(|after| (1, after))
            } else {
                self.stride(unit, at, left, rest).map(|stride| (stride.squares, stride.left))
            };
            let Ok((squares, after)) = progress else { return (walked, left) };
            walked += squares;
            at = route[walked - 1];
            left = after;
        }
    }

    /// Returns the step that changes places with a friend, if a route goes on through a shut door
    /// that the friend is standing at.
    pub fn swap_at_a_door(&self, from: Pos, route: &[Pos]) -> Option<Dir> {
        let [next, door, ..] = *route else { return None };
        let friend = self.friend_at(next)?;
        if self.terrain(door).is_shut() && self.can_give_way(friend, from) {
            from.bearing(next)
        } else {
            None
        }
    }

    /// Checks and prices a route as far as its first free square.
    pub(in crate::mission) fn stride(
        &self,
        unit: &Unit,
        start: Pos,
        mut left: Budget,
        route: &[Pos],
    ) -> Result<Stride, MissionRefusal> {
        let mut from = start;
        for (index, &to) in route.iter().enumerate() {
            let dir = from.bearing(to).ok_or(MissionRefusal::NoRoute)?;
            self.require_open_ground(unit, from, dir)?;
            require(index == 0 || !self.terrain(to).is_shut(), MissionRefusal::Occupied)?;
            left = self.pay_to_enter(&self.posed_after(unit, &route[..index]), left, from, to)?;
            if self.friend_at(to).is_none() {
                let first_cost = self.door_cost(route[0]) + self.step_cost(unit, start, route[0]);
                return Ok(Stride { squares: index + 1, first_cost, left });
            }
            from = to;
        }
        Err(MissionRefusal::Occupied)
    }

    /// Pays for a square as single orders would: the door first, and then the step.
    fn pay_to_enter(
        &self,
        unit: &Unit,
        had: Budget,
        from: Pos,
        to: Pos,
    ) -> Result<Budget, MissionRefusal> {
        let move_size = unit.move_size();
        let after_door = had.pay(self.door_cost(to).into(), move_size)?;
        after_door.pay(self.step_cost(unit, from, to).into(), move_size)
    }
}
