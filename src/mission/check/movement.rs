//! Steps, routes, and how far a unit can get.

use super::{Priced, is_fit_for, require};
use crate::{
    grid::{Dir, Grid, Paths, Pos, Region},
    mission::{
        Action, Ap, Budget, Floorplan, Gait, MovePoints, Posture, Refusal, Side, Status, TUNING,
        Terrain, Unit, View,
    },
};

/// The least part of a route that can be walked by itself: one square, or several if friends
/// have to be passed through.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub squares: usize,
    /// The price of the first square, door and all.
    first: MovePoints,
    pub left: Budget,
}

/// Where a unit can get to this turn, and with what left.
pub struct Reach {
    pub paths: Paths,
    left: Grid<Option<Budget>>,
}

impl Reach {
    pub fn left(&self, pos: Pos) -> Option<Budget> {
        self.left.get(pos).flatten()
    }

    /// Nearest first.
    pub fn squares(&self) -> impl Iterator<Item = (Pos, Budget)> {
        self.paths.reached().filter_map(|(pos, _)| Some((pos, self.left(pos)?)))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occupant {
    Nobody,
    Friend,
    Stranger,
}

impl View<'_> {
    /// What a step means when it is into something.
    pub fn intent(&self, unit: &Unit, action: Action) -> Action {
        let Action::Step(dir) = action else { return action };
        let to = unit.pos + dir;
        let hostage = self.stranger_at(to).filter(|figure| figure.is(Status::Bound));
        match (self.terrain(to), hostage) {
            (_, Some(hostage)) if self.side == Side::Squad => Action::Untie(hostage.id),
            (Terrain::ClosedDoor, _) if !dir.is_diagonal() => Action::Open(to),
            (Terrain::Cabinet, _) => Action::Search(to),
            _ => action,
        }
    }

    /// The move points for one step, leaving aside any door.
    pub fn step_cost(&self, unit: &Unit, from: Pos, to: Pos) -> MovePoints {
        let (points, straight) = (&TUNING.points, from.x == to.x || from.y == to.y);
        (if straight { MovePoints::STRAIGHT } else { MovePoints::DIAGONAL })
            + points.difficult_ground.when(self.terrain(to).is_difficult())
            + points.crouched_step.when(unit.posture == Posture::Crouching)
            + points.sneaking_step.when(unit.gait == Gait::Sneaking)
    }

    pub(super) fn price_step(&self, unit: &Unit, dir: Dir) -> Priced {
        let to = unit.pos + dir;
        self.is_open_ground(unit.pos, dir)?;
        if let Some(friend) = self.friend_at(to) {
            self.swap_cost(friend, unit.pos).ok_or(Refusal::CannotSwap)?;
        }
        Ok(self.step_cost(unit, unit.pos, to).into())
    }

    /// What a friend has left after changing places, if it can.
    pub(in crate::mission) fn swap_cost(&self, friend: &Unit, to: Pos) -> Option<Budget> {
        let cost = self.step_cost(friend, friend.pos, to);
        let rooted = friend.condition.turret || friend.round.overwatch;
        friend.budget.pay(cost.into(), friend.move_size()).ok().filter(|_| !rooted)
    }

    fn is_open_ground(&self, from: Pos, dir: Dir) -> Result<(), Refusal> {
        let ground = self.terrain(from + dir);
        require(ground.is_passable(), Refusal::Obstacle(ground))?;
        require(!self.is_awkward(from, dir), Refusal::Awkward)?;
        require(ground != Terrain::Exit || self.side == Side::Squad, Refusal::MustStay)?;
        require(self.stranger_at(from + dir).is_none(), Refusal::Occupied)
    }

    /// A long move is allowed if it can be begun.
    pub(super) fn price_go(&self, unit: &Unit, goal: Pos) -> Priced {
        require(goal != unit.pos, Refusal::NoChange)?;
        let route = self.route(unit, goal).ok_or(Refusal::NoRoute)?;
        match self.stride(unit, unit.pos, unit.budget, &route) {
            Err(Refusal::Spent) if unit.budget.ap > Ap(0) => Err(Refusal::ShortOfMove),
            stride => Ok(stride?.first.into()),
        }
    }

    /// Why a unit cannot walk at all, whatever its AP.
    pub fn check_mobility(&self, unit: &Unit) -> Result<(), Refusal> {
        self.has_the_floor()?;
        is_fit_for(unit, Action::Go(unit.pos))
    }

    /// The cheapest known way to a square, however many turns it takes.
    pub fn route(&self, unit: &Unit, goal: Pos) -> Option<Vec<Pos>> {
        if !self.terrain(goal).is_passable() {
            return None;
        }
        self.explore(unit, |pos, _| pos == goal).to(goal)
    }

    /// Searches outward from a unit as it would walk, until `enough`.
    pub fn explore(&self, unit: &Unit, enough: impl FnMut(Pos, u16) -> bool) -> Paths {
        self.explore_among(unit, &self.crowd(unit), |_| 0, enough)
    }

    /// Who is in a unit's way.
    pub(super) fn crowd(&self, unit: &Unit) -> Grid<Occupant> {
        let mut crowd = Grid::filled(self.extent(), Occupant::Nobody);
        self.active().filter(|it| it.id != unit.id).for_each(|it| crowd[it.pos] = Occupant::Friend);
        self.strangers().for_each(|figure| crowd[figure.pos] = Occupant::Stranger);
        crowd
    }

    pub(super) fn explore_among(
        &self,
        unit: &Unit,
        crowd: &Grid<Occupant>,
        toll: impl Fn(Pos) -> u16,
        enough: impl FnMut(Pos, u16) -> bool,
    ) -> Paths {
        let step = |from: Pos, dir: Dir| {
            let (to, ground) = (from + dir, self.terrain(from + dir));
            let barred = match ground {
                // A door cannot be opened while passing through a friend.
                Terrain::ClosedDoor => crowd[from] == Occupant::Friend,
                Terrain::Exit => self.side == Side::Enemy,
                _ => false,
            };
            let open = !barred && self.allows_step(from, dir) && crowd[to] != Occupant::Stranger;
            open.then(|| (self.door_cost(to) + self.step_cost(unit, from, to)).0 + toll(to))
        };
        Paths::search(self.extent(), [unit.pos], step, enough)
    }

    /// The move points from every square to the nearest goal, whoever is in the way. Entering a
    /// square costs its `toll` more.
    pub fn distances_to(
        &self,
        goals: impl IntoIterator<Item = Pos>,
        toll: impl Fn(Pos) -> u16,
    ) -> Paths {
        // The search runs backward, from the goals to whoever is going to them.
        Paths::flood(self.extent(), goals, |to, dir| {
            let (from, ground) = (self.terrain(to + dir), self.terrain(to));
            (from.is_passable() && from != Terrain::Exit && !self.is_awkward(to, dir)).then(|| {
                let step =
                    if dir.is_diagonal() { MovePoints::DIAGONAL } else { MovePoints::STRAIGHT };
                (step
                    + TUNING.points.difficult_ground.when(ground.is_difficult())
                    + self.door_cost(to))
                .0 + toll(to)
            })
        })
    }

    pub fn reach(&self, unit: &Unit) -> Reach {
        self.reach_avoiding(unit, &Region::default())
    }

    pub fn reach_avoiding(&self, unit: &Unit, shunned: &Region) -> Reach {
        let (budget, rooted) = (unit.budget, unit.condition.turret || unit.round.overwatch);
        // A step dearer than a whole Move still takes only one AP, hence the margin.
        let most = budget.points.0 + u16::from(budget.ap.0) * unit.move_size().0.max(10);
        let mut crowd = self.crowd(unit);
        shunned.iter().for_each(|pos| crowd[pos] = Occupant::Stranger);
        self.reach_along(
            unit,
            self.explore_among(unit, &crowd, |_| 0, |_, cost| rooted || cost > most),
        )
    }

    pub(super) fn reach_along(&self, unit: &Unit, paths: Paths) -> Reach {
        let mut left = Grid::filled(self.extent(), None);
        for (pos, _) in paths.reached() {
            left[pos] = match paths.before(pos) {
                Some(from) => left[from].and_then(|had| self.enter(unit, had, from, pos).ok()),
                None => Some(unit.budget),
            };
        }
        self.active().filter(|it| it.id != unit.id).for_each(|friend| left[friend.pos] = None);
        Reach { paths, left }
    }

    /// A long move takes the shortest way. This is how far toward `goal` that is the way of `reach`.
    pub fn first_leg(&self, unit: &Unit, reach: &Reach, goal: Pos) -> Option<Pos> {
        let (way, shortest) = (reach.paths.to(goal)?, self.explore(unit, |pos, _| pos == goal));
        let is_on_the_way = |&(index, &pos): &(usize, &Pos)| {
            reach.left(pos).is_some()
                && shortest.to(pos).is_some_and(|route| route == way[..=index])
        };
        way.iter().enumerate().rfind(is_on_the_way).map(|(_, &pos)| pos).or(way.first().copied())
    }

    /// How many squares of a route a unit can walk this turn, and what it then has left.
    pub fn progress_along(&self, unit: &Unit, route: &[Pos]) -> (usize, Budget) {
        let (mut walked, mut at, mut left) = (0, unit.pos, unit.budget);
        loop {
            let rest = &route[walked..];
            let stride = match self.swap_at_a_door(at, rest) {
                Some(_) => self.enter(unit, left, at, rest[0]).map(|left| (1, left)),
                None => self.stride(unit, at, left, rest).map(|it| (it.squares, it.left)),
            };
            let Ok((squares, after)) = stride else { return (walked, left) };
            walked += squares;
            (at, left) = (route[walked - 1], after);
        }
    }

    /// The step that changes places with a friend, if a route goes on through the door before them.
    pub fn swap_at_a_door(&self, from: Pos, route: &[Pos]) -> Option<Dir> {
        let [next, door, ..] = *route else { return None };
        self.swap_cost(self.friend_at(next)?, from)?;
        from.bearing(next).filter(|_| self.terrain(door) == Terrain::ClosedDoor)
    }

    pub(in crate::mission) fn stride(
        &self,
        unit: &Unit,
        start: Pos,
        mut left: Budget,
        route: &[Pos],
    ) -> Result<Stride, Refusal> {
        let mut from = start;
        for (index, &to) in route.iter().enumerate() {
            self.is_open_ground(from, from.bearing(to).ok_or(Refusal::NoRoute)?)?;
            require(index == 0 || self.terrain(to) != Terrain::ClosedDoor, Refusal::Occupied)?;
            left = self.enter(unit, left, from, to)?;
            if self.friend_at(to).is_none() {
                let first = self.door_cost(route[0]) + self.step_cost(unit, start, route[0]);
                return Ok(Stride { squares: index + 1, first, left });
            }
            from = to;
        }
        Err(Refusal::Occupied)
    }

    /// Pays for a square as single orders would: the door first, and then the step.
    fn enter(&self, unit: &Unit, had: Budget, from: Pos, to: Pos) -> Result<Budget, Refusal> {
        had.pay(self.door_cost(to).into(), unit.move_size())?
            .pay(self.step_cost(unit, from, to).into(), unit.move_size())
    }

    pub(super) fn door_cost(&self, pos: Pos) -> MovePoints {
        TUNING.points.door.when(self.terrain(pos) == Terrain::ClosedDoor)
    }
}

pub(super) fn price_pose(unit: &Unit, posture: Posture) -> Priced {
    require(unit.posture != posture, Refusal::NoChange)?;
    Ok(TUNING.points.posture.into())
}
