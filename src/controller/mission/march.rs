//! Moving the squad as a body: by one way, close together, and with an AP each in hand.

use crate::{
    grid::{Paths, Pos, Region},
    mission::{Ap, Floorplan, Terrain, Unit, UnitId, View},
};

/// What a step weighs on the leader's way and off it, so that the others fall in behind.
const ON_THE_WAY: u16 = 2;
const OFF_THE_WAY: u16 = 3;
/// How far, by those weights, anyone may get ahead of the last.
const LEASH: u16 = 12;

pub struct March<'a> {
    view: &'a View<'a>,
    to_goal: Paths,
    /// The way that the foremost takes and the others follow, from the goal back.
    way: Vec<Pos>,
    /// Those who have yet to arrive, the foremost first.
    marchers: Vec<&'a Unit>,
    /// The squares around the goal that the squad ends up on.
    places: Vec<Pos>,
}

impl<'a> March<'a> {
    pub fn plan(view: &'a View<'a>, goal: Pos) -> Self {
        let flood = |weight: &dyn Fn(Pos) -> u16| {
            let start = view.terrain(goal).is_passable().then_some(goal);
            Paths::flood(view.extent(), start, |from, dir| {
                let open = view.terrain(from + dir).is_passable() && !view.is_awkward(from, dir);
                (open && view.stranger_at(from + dir).is_none()).then(|| weight(from + dir))
            })
        };
        let around = flood(&|_| 1);
        let can_come = |unit: &&Unit| around.cost(unit.pos).is_some() && !unit.condition.turret;
        let mut marchers: Vec<_> = view.active().filter(can_come).collect();
        marchers.sort_by_key(|unit| around.cost(unit.pos));

        let way = marchers.first().and_then(|leader| around.to(leader.pos)).unwrap_or_default();
        let beaten = Region::of(view.extent(), way.iter().copied());
        let to_goal = flood(&|pos| if beaten.contains(pos) { ON_THE_WAY } else { OFF_THE_WAY });
        let standing_room =
            around.reached().map(|it| it.0).filter(|&it| !view.terrain(it).is_doorway());
        let places = match view.terrain(goal) {
            Terrain::Exit => vec![goal],
            _ => standing_room.take(marchers.len()).collect(),
        };
        marchers.retain(|unit| !places.contains(&unit.pos));
        Self { view, to_goal, way, marchers, places }
    }

    pub fn way(&self) -> &[Pos] {
        &self.way
    }

    pub fn is_over(&self) -> bool {
        self.marchers.is_empty()
    }

    /// Who should go where next, unless all must wait for a new turn.
    pub fn next_move(&self) -> Option<(UnitId, Pos)> {
        let last = self.marchers.iter().filter_map(|unit| self.to_goal.cost(unit.pos)).max()?;
        self.marchers
            .iter()
            .find_map(|unit| Some((unit.id, self.stage(unit, last.saturating_sub(LEASH))?)))
    }

    /// The farthest that a unit can get, without coming nearer to the goal than `limit`.
    fn stage(&self, unit: &Unit, limit: u16) -> Option<Pos> {
        let reach = self.view.reach(unit);
        let reserve = Ap(u8::from(unit.allowance.total() > 1)).min(unit.budget.ap);
        let suits = |pos: &Pos| {
            let spares = |left: Ap| left >= reserve || self.view.terrain(*pos) == Terrain::Exit;
            self.to_goal.cost(*pos) >= Some(limit)
                && reach.left(*pos).is_some_and(|it| spares(it.ap))
        };
        let way = self.to_goal.to(unit.pos)?;
        self.places.iter().chain(&way).copied().find(suits).filter(|&pos| pos != unit.pos)
    }
}
