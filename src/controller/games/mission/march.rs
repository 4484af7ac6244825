//! Moving the squad as a body: behind its leader, too far apart for one grenade to catch two, and
//! with an AP each in hand.

use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Ap, Command, Floorplan, ItemKind, MissionRefusal, Role, Terrain, Unit, UnitId, UnitSet,
        View,
    },
    plain::listed,
};

/// How many steps the leader may get ahead of the last, and anyone may stop short of the goal.
const LEASH: u16 = 12;
/// What a step on ground that is not cleared counts as.
const UNCLEARED: u16 = 4;
const MOST_TURNS: u32 = 20;

#[derive(Clone, Copy)]
pub struct Column {
    pub goal: Pos,
    /// Failing that, whoever is nearest the goal.
    pub leader: Option<UnitId>,
    pub staying: UnitSet,
    /// Everyone goes as far as this turn allows, and the turn does not end.
    pub is_a_retreat: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Formation {
    Kept,
    /// In tight places, to keep it would leave nobody a move.
    Broken,
}

pub struct March<'a> {
    view: &'a View<'a>,
    column: Column,
    to_goal: Paths,
    /// The leader first, each with the square that it ends on.
    places: Vec<(&'a Unit, Pos)>,
}

impl<'a> March<'a> {
    pub fn plan(view: &'a View<'a>, column: Column) -> Self {
        let to_goal = Paths::flood(view.extent(), [column.goal], |from, dir| {
            let to = from + dir;
            let is_open = view.is_passable(to)
                && !view.is_diagonal_blocked(from, dir)
                && view.stranger_at(to).is_none();
            is_open.then(|| if view.is_cleared(to) { 1 } else { UNCLEARED })
        });
        let can_come = |unit: &&Unit| {
            to_goal.cost(unit.pos).is_some()
                && !unit.condition.turret
                && !column.staying.contains(unit.id)
        };
        let mut marchers: Vec<_> = view.active().filter(can_come).collect();
        marchers.sort_by_key(|unit| (Some(unit.id) != column.leader, to_goal.cost(unit.pos)));
        if view.terrain(column.goal) == Terrain::EXIT {
            marchers.sort_by_key(|unit| is_the_last_trooper(view, unit));
        }
        let mut march = Self { view, column, to_goal, places: Vec::new() };
        for unit in marchers {
            let place = march.place_for(unit);
            march.places.push((unit, place));
        }
        march
    }

    /// The most turns that it will end, if it can be made at all.
    pub fn check(&self) -> Result<u32, MissionRefusal> {
        self.view.check(Command::EndTurn)?;
        match self.view.terrain(self.column.goal) {
            Terrain::WALL => Err(MissionRefusal::Wall),
            _ if self.places.is_empty() => Err(MissionRefusal::NoRoute),
            _ if self.is_over() => Err(MissionRefusal::NoChange),
            _ if self.is_stuck() => Err(MissionRefusal::NoRoute),
            _ if self.column.is_a_retreat => {
                self.next_move().map(|_| 0).ok_or(MissionRefusal::Spent)
            }
            _ => Ok(self
                .places
                .iter()
                .map(|&(unit, place)| self.turns_to(unit, place))
                .max()
                .unwrap_or(0)
                .max(self.next_move().is_none().into())),
        }
    }

    pub fn describe(&self) -> Result<String, MissionRefusal> {
        let (turns, leader) = (self.check()?, &self.places[0].0.name);
        let plan = match turns {
            _ if self.column.is_a_retreat => {
                "With an enemy in sight, all go as far as they can, and the turn does not end."
                    .into()
            }
            0 => format!("{leader} leads, until contact. The turn does not end."),
            1 => format!("{leader} leads, until contact. The enemy gets one turn on the way."),
            _ => format!(
                "{leader} leads, until contact. The enemy gets {turns} turns at most on the way."
            ),
        };
        let staying =
            listed(self.view.active().filter(|it| !self.includes(it.id)).map(|it| &it.name));
        Ok(plan + &staying.map_or_else(String::new, |names| format!(" Staying behind: {names}.")))
    }

    pub fn includes(&self, id: UnitId) -> bool {
        self.places.iter().any(|(unit, _)| unit.id == id)
    }

    /// The leader, and the way that it takes.
    pub fn way(&self) -> Option<(&'a Unit, Vec<Pos>)> {
        let &(leader, place) = self.places.first()?;
        Some((leader, self.view.careful_route(leader, place).unwrap_or_default()))
    }

    fn is_over(&self) -> bool {
        self.places.iter().all(|&(unit, place)| unit.pos == place)
    }

    /// Nobody has a move, and a new turn would give them none.
    pub fn is_stuck(&self) -> bool {
        self.is_rested() && self.next_move().is_none()
    }

    /// Who should go where next, unless all must wait for a new turn.
    pub fn next_move(&self) -> Option<(UnitId, Pos)> {
        let in_order = |formation| {
            (0..self.places.len())
                .find_map(|index| Some((self.places[index].0.id, self.stage(index, formation)?)))
        };
        in_order(Formation::Kept)
            .or_else(|| self.is_rested().then(|| in_order(Formation::Broken))?)
    }

    fn is_rested(&self) -> bool {
        self.places
            .iter()
            .all(|&(unit, place)| unit.pos == place || unit.budget.ap >= unit.full_ap())
    }

    /// The square nearest the goal that is well clear of the places taken, or as clear as can be.
    fn place_for(&self, unit: &Unit) -> Pos {
        let (view, goal) = (self.view, self.column.goal);
        if view.terrain(goal) == Terrain::EXIT {
            return goal;
        }
        let way = self.to_goal.to(unit.pos).unwrap_or_default();
        let is_first = self.places.is_empty();
        let near_side = self.near_side(unit, &way);
        let suits = |&(pos, cost): &(Pos, u16)| {
            let is_floor = view.terrain(pos).is_walkable()
                && !view.terrain(pos).is_doorway()
                && !view.is_perilous(pos)
                && view.stranger_at(pos).is_none();
            let is_left_to_another =
                view.friend_at(pos).is_some_and(|it| self.column.staying.contains(it.id));
            is_floor
                && !is_left_to_another
                && (is_first || way.contains(&pos) || cost <= LEASH && near_side.contains(pos))
        };
        let taken: Vec<_> = self.places.iter().map(|&(_, place)| place).collect();
        let spaced_by = |gap: i32| {
            let is_spaced = |pos: Pos| taken.iter().all(|other| other.distance(pos) >= gap);
            let (best, cost) =
                self.to_goal.reached().filter(suits).find(|&(pos, _)| is_spaced(pos))?;
            let may_stay =
                !is_first && is_spaced(unit.pos) && self.to_goal.cost(unit.pos) <= Some(cost + 1);
            Some(if may_stay { unit.pos } else { best })
        };
        (1..=spacing()).rev().find_map(spaced_by).unwrap_or(unit.pos)
    }

    /// Where a follower can get without going farther than the goal is, or leaving the `way` there
    /// for a shut door or ground that is not cleared.
    fn near_side(&self, unit: &Unit, way: &[Pos]) -> Region {
        let view = self.view;
        let step = |from: Pos, dir| {
            let to = from + dir;
            let is_safe = way.contains(&to) || view.is_cleared(to) && !view.terrain(to).is_shut();
            (view.allows_step(from, dir) && (is_safe || to == self.column.goal)).then_some(1)
        };
        let paths =
            Paths::search(view.extent(), [unit.pos], step, |pos, _| pos == self.column.goal);
        let far = paths.cost(self.column.goal).unwrap_or(u16::MAX);
        let nearer = paths.reached().filter(|&(_, steps)| steps < far);
        Region::of(view.extent(), nearer.map(|(pos, _)| pos))
    }

    /// The farthest that a marcher can get now.
    fn stage(&self, index: usize, formation: Formation) -> Option<Pos> {
        let (view, (unit, place)) = (self.view, self.places[index]);
        let (cost, reach) = (|pos| self.to_goal.cost(pos).unwrap_or(0), view.careful_reach(unit));
        let last = self.places.iter().map(|(it, _)| cost(it.pos)).max().unwrap_or(0);
        let ahead = &self.places[..index];
        let keeps_station = |pos: Pos| match ahead.first() {
            _ if formation == Formation::Broken => true,
            None => cost(pos) + LEASH >= last,
            Some(_) if pos == place && ahead.iter().all(|&(it, place)| it.pos == place) => true,
            Some((leader, _)) => {
                cost(pos) >= cost(leader.pos)
                    && ahead.iter().all(|(it, _)| it.pos.distance(pos) >= spacing())
            }
        };
        // Its leaving may end the mission, so it sees any hostage out first.
        let is_rearguard = is_the_last_trooper(view, unit) && self.places.len() > 1;
        let suits = |&pos: &Pos| {
            let is_the_exit = view.terrain(pos) == Terrain::EXIT;
            let is_free_to_hurry = self.column.is_a_retreat || is_the_exit;
            reach.left(pos).filter(|_| !(is_the_exit && is_rearguard)).is_some_and(|left| {
                is_free_to_hurry
                    || left.ap >= reserve(unit).min(unit.budget.ap) && keeps_station(pos)
            })
        };
        // Until the leader has arrived the others keep to its trail, and break no new ground.
        let trail = ahead
            .first()
            .filter(|(leader, place)| leader.pos != *place && !self.column.is_a_retreat);
        let mut route = reach.paths.to(trail.map_or(place, |(leader, _)| leader.pos))?;
        if let Some(edge) = route.iter().position(|&pos| trail.is_some() && !view.is_cleared(pos)) {
            route.truncate(edge);
        }
        route.into_iter().rfind(suits)
    }

    fn turns_to(&self, unit: &Unit, place: Pos) -> u32 {
        let route = self.view.careful_route(unit, place).unwrap_or_default();
        let buys = |ap: Ap| {
            u32::from(ap.0.saturating_sub(reserve(unit).0)) * u32::from(unit.move_size().0)
        };
        let in_hand = buys(unit.budget.ap) + u32::from(unit.budget.points.0);
        let short = u32::from(self.view.price_of_route(unit, &route).0).saturating_sub(in_hand);
        // One who has just been freed or woken has yet to be given any.
        short.div_ceil(buys(unit.full_ap().max(Ap(1))).max(1)).min(MOST_TURNS)
    }
}

fn is_the_last_trooper(view: &View, unit: &Unit) -> bool {
    view.active().all(|other| (other.id == unit.id) == (other.role == Role::Trooper))
}

fn reserve(unit: &Unit) -> Ap {
    Ap(u8::from(unit.full_ap() > Ap(1)))
}

/// The width of a grenade's blast.
fn spacing() -> i32 {
    2 * ItemKind::GRENADE.spec().blast.as_ref().map_or(0, |blast| blast.radius) + 1
}
