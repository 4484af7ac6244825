//! Steps, routes, and how far a unit can get.

use super::{Priced, require, require_fit_for};
use crate::{
    grid::{Dir, Grid, Paths, Pos, Region},
    mission::{
        Action, Air, Ap, Budget, Feet, Fixture, Floorplan, Gait, MissionRefusal, MovePoints,
        Nature, Posture, Side, Status, TUNING, Terrain, Unit, View,
    },
};

/// What a burning square is worth going round, in move points.
const ON_FIRE: u16 = 14;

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
    /// In fire, under a telegraph or in a vent.
    no_stopping: Vec<Pos>,
}

impl Reach {
    pub fn left(&self, pos: Pos) -> Option<Budget> {
        self.left.get(pos).flatten()
    }

    /// Those that are fit to stop on, nearest first.
    pub fn squares(&self) -> impl Iterator<Item = (Pos, Budget)> {
        let reached = self.paths.reached().filter_map(|(pos, _)| Some((pos, self.left(pos)?)));
        reached.filter(|(pos, _)| !self.no_stopping.contains(pos))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::mission) enum Occupant {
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
            _ if unit.class.is(Nature::Crushes) => action,
            (door, _) if door.is_shut() && !dir.is_diagonal() => Action::Open(to),
            (Terrain::CABINET, _) => Action::Search(to),
            (ground, _)
                if matches!(
                    ground.spec().fixture,
                    Some(Fixture::Switch | Fixture::Panel | Fixture::Safe)
                ) =>
            {
                Action::Work(to)
            }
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
        self.require_open_ground(unit, unit.pos, dir)?;
        if let Some(friend) = self.friend_at(to) {
            self.swap_cost(friend, unit.pos).ok_or(MissionRefusal::CannotSwap)?;
        }
        Ok(self.step_cost(unit, unit.pos, to).into())
    }

    /// What a friend has left after changing places, if it can.
    pub(in crate::mission) fn swap_cost(&self, friend: &Unit, to: Pos) -> Option<Budget> {
        let cost = self.step_cost(friend, friend.pos, to);
        let is_able =
            !friend.is_rooted() && !friend.condition.asleep && self.terrain(to).is_walkable();
        friend.budget.pay(cost.into(), friend.move_size()).ok().filter(|_| is_able)
    }

    /// Whether the ground of a square lets this unit in, once it has opened any door.
    pub fn admits(&self, unit: &Unit, pos: Pos) -> Result<(), MissionRefusal> {
        let (ground, is) = (self.terrain(pos), |nature| unit.class.is(nature));
        let in_the_way = MissionRefusal::Obstacle(ground);
        match ground.feet() {
            Feet::Clear | Feet::Slow => Ok(()),
            _ if is(Nature::Crushes) => {
                let is_flimsy = ground.is_shut() || ground.spec().burns || ground.is_pane();
                require(is_flimsy, in_the_way)
            }
            Feet::Crawl if is(Nature::Beast) => Ok(()),
            Feet::Crawl => {
                require(
                    !unit.kit.is_bulky() && unit.passenger.is_none(),
                    MissionRefusal::TooBulky,
                )?;
                require(unit.posture == Posture::Crouching, MissionRefusal::MustCrawl)
            }
            Feet::Low => require(is(Nature::Flies), in_the_way),
            Feet::Solid => Err(in_the_way),
            _ if is(Nature::Beast) => Err(in_the_way),
            Feet::Door => Ok(()),
            Feet::Locked => require(unit.opens_locks(), MissionRefusal::Locked),
            Feet::Wedged => require(self.side == Side::Squad, in_the_way),
        }
    }

    fn require_open_ground(&self, unit: &Unit, from: Pos, dir: Dir) -> Result<(), MissionRefusal> {
        let ground = self.terrain(from + dir);
        self.admits(unit, from + dir)?;
        require(!self.is_diagonal_blocked(from, dir), MissionRefusal::DiagonalBlocked)?;
        require(ground != Terrain::EXIT || self.side == Side::Squad, MissionRefusal::MustStay)?;
        require(self.stranger_at(from + dir).is_none(), MissionRefusal::Occupied)
    }

    /// A long move is allowed if it can be begun.
    pub(super) fn price_go(&self, unit: &Unit, goal: Pos) -> Priced {
        require(goal != unit.pos, MissionRefusal::NoChange)?;
        let route = self.route(unit, goal).ok_or(MissionRefusal::NoRoute)?;
        match self.stride(unit, unit.pos, unit.budget, &route) {
            Err(MissionRefusal::Spent) if unit.budget.ap > Ap(0) => {
                Err(MissionRefusal::ShortOfMove)
            }
            stride => Ok(stride?.first.into()),
        }
    }

    /// Why a unit cannot walk at all, whatever its AP.
    pub fn check_mobility(&self, unit: &Unit) -> Result<(), MissionRefusal> {
        self.require_own_turn()?;
        require_fit_for(unit, Action::Go(unit.pos))
    }

    /// The cheapest known way to a square, however many turns it takes.
    pub fn route(&self, unit: &Unit, goal: Pos) -> Option<Vec<Pos>> {
        self.admits(unit, goal).ok()?;
        self.explore(unit, |pos, _| pos == goal).to(goal)
    }

    /// Searches outward from a unit as it would walk, until `enough`.
    pub fn explore(&self, unit: &Unit, enough: impl FnMut(Pos, u16) -> bool) -> Paths {
        self.explore_among(unit, &self.crowd(unit), |_| 0, enough)
    }

    /// Who is in a unit's way.
    pub(in crate::mission) fn crowd(&self, unit: &Unit) -> Grid<Occupant> {
        let mut crowd = Grid::filled(self.extent(), Occupant::Nobody);
        self.active()
            .filter(|friend| friend.id != unit.id)
            .for_each(|friend| crowd[friend.pos] = Occupant::Friend);
        self.strangers().for_each(|figure| crowd[figure.pos] = Occupant::Stranger);
        crowd
    }

    pub(in crate::mission) fn explore_among(
        &self,
        unit: &Unit,
        crowd: &Grid<Occupant>,
        toll: impl Fn(Pos) -> u16,
        enough: impl FnMut(Pos, u16) -> bool,
    ) -> Paths {
        let step = |from: Pos, dir: Dir| {
            let (to, ground) = (from + dir, self.terrain(from + dir));
            let is_open = (ground.is_walkable() || ground != Terrain::WALL && self.admits(unit, to).is_ok())
                && crowd[to] != Occupant::Stranger
                && self.terrain(from) != Terrain::EXIT
                && !(ground == Terrain::EXIT && self.side == Side::Enemy)
                // A door cannot be opened while passing through a friend.
                && !(ground.is_shut() && crowd[from] == Occupant::Friend)
                && !self.is_diagonal_blocked(from, dir);
            let fire = ON_FIRE * u16::from(self.air(to) == Air::Fire);
            is_open
                .then(|| (self.door_cost(to) + self.step_cost(unit, from, to)).0 + toll(to) + fire)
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
            (self.is_passable(to + dir)
                && from != Terrain::EXIT
                && !self.is_diagonal_blocked(to, dir))
            .then(|| {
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
        let (budget, rooted) = (unit.budget, unit.is_rooted());
        // A step dearer than a whole Move still takes only one AP, hence the margin.
        let most = budget.points.0 + u16::from(budget.ap.0) * unit.move_size().0.max(10);
        let mut crowd = self.crowd(unit);
        shunned.iter().for_each(|pos| crowd[pos] = Occupant::Stranger);
        self.reach_along(
            unit,
            self.explore_among(unit, &crowd, |_| 0, |_, cost| rooted || cost > most),
        )
    }

    pub(in crate::mission) fn reach_along(&self, unit: &Unit, paths: Paths) -> Reach {
        let mut left = Grid::filled(self.extent(), None);
        for (pos, _) in paths.reached() {
            left[pos] = match paths.before(pos) {
                Some(from) => left[from].and_then(|had| self.enter(unit, had, from, pos).ok()),
                None => Some(unit.budget),
            };
        }
        self.active().filter(|it| it.id != unit.id).for_each(|friend| left[friend.pos] = None);
        let is_unfit = |&pos: &Pos| self.is_perilous(pos) || self.terrain(pos).is_crawlway();
        let no_stopping = paths.reached().map(|(pos, _)| pos).filter(is_unfit).collect();
        Reach { paths, left, no_stopping }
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
        from.bearing(next).filter(|_| self.terrain(door).is_shut())
    }

    pub(in crate::mission) fn stride(
        &self,
        unit: &Unit,
        start: Pos,
        mut left: Budget,
        route: &[Pos],
    ) -> Result<Stride, MissionRefusal> {
        let mut from = start;
        for (index, &to) in route.iter().enumerate() {
            self.require_open_ground(unit, from, from.bearing(to).ok_or(MissionRefusal::NoRoute)?)?;
            require(index == 0 || !self.terrain(to).is_shut(), MissionRefusal::Occupied)?;
            left = self.enter(unit, left, from, to)?;
            if self.friend_at(to).is_none() {
                let first = self.door_cost(route[0]) + self.step_cost(unit, start, route[0]);
                return Ok(Stride { squares: index + 1, first, left });
            }
            from = to;
        }
        Err(MissionRefusal::Occupied)
    }

    /// Pays for a square as single orders would: the door first, and then the step.
    fn enter(
        &self,
        unit: &Unit,
        had: Budget,
        from: Pos,
        to: Pos,
    ) -> Result<Budget, MissionRefusal> {
        had.pay(self.door_cost(to).into(), unit.move_size())?
            .pay(self.step_cost(unit, from, to).into(), unit.move_size())
    }

    pub(in crate::mission) fn door_cost(&self, pos: Pos) -> MovePoints {
        TUNING.points.door.when(self.terrain(pos).is_shut())
    }

    pub(super) fn price_pose(&self, unit: &Unit, posture: Posture) -> Priced {
        require(unit.posture != posture, MissionRefusal::NoChange)?;
        require(
            posture == Posture::Crouching || !self.terrain(unit.pos).is_crawlway(),
            MissionRefusal::MustCrawl,
        )?;
        require(
            !unit.class.is(Nature::Machine) && !unit.class.is(Nature::Beast),
            MissionRefusal::NotInItsNature,
        )?;
        Ok(TUNING.points.posture.into())
    }
}
