//! Single steps: where a unit may put its feet, and what that costs.

use std::borrow::Cow;

use super::{Priced, require, require_fit_for};
use crate::{
    grid::{Dir, Pos},
    mission::{
        Action, Budget, Cost, Feet, Fixture, Floorplan, Gait, Immunity, MissionRefusal, MovePoints,
        Nature, Posture, Side, Status, TUNING, Terrain, Unit, View,
    },
};

impl View<'_> {
    /// Turns a step into a hostage, a door, a cabinet or a fixture into the action that is meant.
    pub fn intent(&self, unit: &Unit, action: Action) -> Action {
        let Action::Step(dir) = action else { return action };
        let to = unit.pos + dir;
        let is_in_the_way = !self.terrain(to).is_walkable() || self.stranger_at(to).is_some();
        if is_in_the_way && self.work_at(to).is_some() {
            return Action::Operate(to);
        }
        if self.side == Side::Squad
            && let Some(figure) = self.stranger_at(to)
            && figure.is(Status::Bound)
        {
            return Action::Untie(figure.id);
        }
        if unit.class.is(Nature::Crushes) {
            return action;
        }
        let ground = self.terrain(to);
        if ground.is_shut() && !dir.is_diagonal() {
            return Action::Open(to);
        }
        if ground == Terrain::CABINET {
            return Action::Search(to);
        }
        match ground.spec().fixture {
            Some(Fixture::Switch | Fixture::Panel | Fixture::Safe | Fixture::Console) => {
                Action::Operate(to)
            }
            Some(Fixture::Relay) | None => action,
        }
    }

    /// Returns the move points for one step, leaving aside any door.
    pub fn step_cost(&self, unit: &Unit, from: Pos, to: Pos) -> MovePoints {
        let points = &TUNING.points;
        let is_straight = from.x == to.x || from.y == to.y;
        let base = if is_straight { MovePoints::STRAIGHT } else { MovePoints::DIAGONAL };
        let ducking = (points.posture + points.crouched_step).when(self.must_duck(unit, to));
        let ground = points.difficult_ground.when(self.terrain(to).is_difficult());
        base + ground + ducking + cost_of_stance(unit)
    }

    /// Whether a unit crouches in order to enter a square, as the squad does at a vent.
    pub(in crate::mission) fn must_duck(&self, unit: &Unit, to: Pos) -> bool {
        self.side == Side::Squad
            && unit.posture == Posture::Standing
            && self.terrain(to).is_crawlway()
    }

    /// Returns a unit as it would be after walking some squares, which is crouching if one is a vent.
    pub(in crate::mission) fn posed_after<'u>(
        &self,
        unit: &'u Unit,
        walked: &[Pos],
    ) -> Cow<'u, Unit> {
        if walked.iter().any(|&pos| self.must_duck(unit, pos)) {
            Cow::Owned(Unit { posture: Posture::Crouching, ..unit.clone() })
        } else {
            Cow::Borrowed(unit)
        }
    }

    /// Counts the straight steps over clear ground that a unit could still take this turn.
    pub fn steps_left(&self, unit: &Unit) -> usize {
        if unit.is_immobile() || !unit.is_active() {
            return 0;
        }
        let step = Cost::from(MovePoints::STRAIGHT + cost_of_stance(unit));
        let take_a_step = |budget: &Budget| budget.pay(step, unit.move_size()).ok();
        std::iter::successors(take_a_step(&unit.budget), take_a_step).count()
    }

    pub(in crate::mission) fn door_cost(&self, pos: Pos) -> MovePoints {
        TUNING.points.door.when(self.terrain(pos).is_shut())
    }

    pub(super) fn price_step(&self, unit: &Unit, dir: Dir) -> Priced {
        let to = unit.pos + dir;
        self.require_open_ground(unit, unit.pos, dir)?;
        if let Some(friend) = self.friend_at(to) {
            require(self.can_give_way(friend, unit.pos), MissionRefusal::CannotSwap)?;
        }
        Ok(self.step_cost(unit, unit.pos, to).into())
    }

    /// Whether a friend can change places with a unit on a square, which costs the friend nothing.
    pub(in crate::mission) fn can_give_way(&self, friend: &Unit, to: Pos) -> bool {
        let is_rooted = friend.condition.turret || friend.class.is(Nature::Fixed);
        !is_rooted && !friend.condition.asleep && self.terrain(to).is_walkable()
    }

    /// Checks that the ground of a square lets this unit in, once it has opened any door.
    pub fn admits(&self, unit: &Unit, pos: Pos) -> Result<(), MissionRefusal> {
        let ground = self.terrain(pos);
        let in_the_way = MissionRefusal::Obstacle(ground);
        if !ground.is_walkable() && unit.class.is(Nature::Crushes) {
            let is_flimsy = ground.is_shut() || ground.spec().burns || ground.is_pane();
            return require(is_flimsy, in_the_way);
        }
        match ground.feet() {
            Feet::Clear | Feet::Slow => Ok(()),
            Feet::Crawl => require_fit_for_a_vent(unit),
            Feet::Low => require(unit.class.is(Nature::Flies), in_the_way),
            Feet::Solid => Err(in_the_way),
            Feet::Door | Feet::Locked | Feet::Wedged if unit.class.is(Nature::Beast) => {
                Err(in_the_way)
            }
            Feet::Door => Ok(()),
            Feet::Locked => require(unit.opens_locks(), MissionRefusal::Locked),
            Feet::Wedged => require(self.side == Side::Squad, in_the_way),
        }
    }

    pub(super) fn require_open_ground(
        &self,
        unit: &Unit,
        from: Pos,
        dir: Dir,
    ) -> Result<(), MissionRefusal> {
        let to = from + dir;
        self.admits(unit, to)?;
        require(!self.is_diagonal_blocked(from, dir), MissionRefusal::DiagonalBlocked)?;
        if self.terrain(to) == Terrain::EXIT {
            require(self.side == Side::Squad, MissionRefusal::MustStay)?;
        }
        require(self.stranger_at(to).is_none(), MissionRefusal::Occupied)
    }

    /// Says why a unit cannot walk at all, whatever its AP.
    pub fn check_mobility(&self, unit: &Unit) -> Result<(), MissionRefusal> {
        self.require_own_turn()?;
        require_fit_for(unit, Action::Go(unit.pos))
    }

    pub(super) fn price_pose(&self, unit: &Unit, posture: Posture) -> Priced {
        require(unit.posture != posture, MissionRefusal::NoChange)?;
        if self.terrain(unit.pos).is_crawlway() {
            require(posture == Posture::Crouching, MissionRefusal::MustCrawl)?;
        }
        let can_crouch = !unit.class.is(Nature::Machine) && !unit.class.is(Nature::Beast);
        require(can_crouch, MissionRefusal::Incapable)?;
        Ok(TUNING.points.posture.into())
    }
}

fn require_fit_for_a_vent(unit: &Unit) -> Result<(), MissionRefusal> {
    if unit.class.is(Nature::Beast) {
        return Ok(());
    }
    require(!unit.kit.is_bulky() && unit.passenger.is_none(), MissionRefusal::TooBulky)?;
    let is_low = unit.posture == Posture::Crouching || unit.side() == Side::Squad;
    require(is_low, MissionRefusal::MustCrawl)
}

/// Returns what crouching and sneaking add to each of a unit's steps.
fn cost_of_stance(unit: &Unit) -> MovePoints {
    TUNING.points.crouched_step.when(unit.posture == Posture::Crouching)
        + TUNING
            .points
            .sneaking_step
            .when(unit.gait == Gait::Sneaking && !unit.is_immune_to(Immunity::Creeping))
}
