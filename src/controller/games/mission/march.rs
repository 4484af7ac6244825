//! Moving the squad as a body: behind its leader, too far apart for one grenade to catch two, and
//! with an AP each in hand.

use crate::{
    grid::{Paths, Pos, Region},
    mission::{
        Ap, Command, Floorplan, ItemKind, MarkKind, MissionRefusal, Role, Terrain, Unit, UnitId,
        UnitSet, View,
    },
    plain::{listed, paragraph},
};

/// Nobody gets more than this many steps ahead of the last marcher, and a follower may stop this far
/// short of the goal.
const LEASH: u16 = 12;
/// Nobody gets more than this many steps ahead of the next marcher.
const LONGEST_LEAD: u16 = 6;
/// A step onto ground that the squad has not cleared counts as this many.
const UNCLEARED_STEP: u16 = 4;
const MOST_TURNS: u32 = 20;
/// A way that strays more than this many squares from the one that was shown is another way.
const WIDEST_DETOUR: i32 = 3;

/// Where a march is going, and who goes on it.
#[derive(Clone, Copy)]
pub struct Column {
    pub goal: Pos,
    /// If no leader is named, whoever is nearest the goal leads.
    pub leader: Option<UnitId>,
    pub staying: UnitSet,
    /// These are among those staying, and take orders from other players. While there are any, a march
    /// cannot end the turn.
    pub others_units: UnitSet,
    /// Everyone goes as far as this turn allows, and the turn does not end.
    pub is_a_retreat: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Formation {
    Kept,
    /// In a tight place the formation is broken, since keeping it would leave nobody a move.
    Broken,
}

pub struct March<'a> {
    view: &'a View<'a>,
    column: Column,
    /// This counts ground that is not cleared as farther, and the next counts plain steps.
    to_goal: Paths,
    steps_to_goal: Paths,
    /// The leader comes first.
    marchers: Vec<Marcher<'a>>,
}

#[derive(Clone, Copy)]
struct Marcher<'a> {
    unit: &'a Unit,
    /// The square on which the unit ends the march.
    place: Pos,
}

impl Marcher<'_> {
    fn has_arrived(&self) -> bool {
        self.unit.pos == self.place
    }
}

impl<'a> March<'a> {
    pub fn plan(view: &'a View<'a>, column: Column) -> Self {
        let distances = |uncleared_step| {
            Paths::flood(view.extent(), [column.goal], |from, dir| {
                let to = from + dir;
                let is_open = (view.is_passable(to) || view.friend_at(to).is_some())
                    && !view.is_diagonal_blocked(from, dir)
                    && view.stranger_at(to).is_none();
                is_open.then_some(if view.is_cleared(to) { 1 } else { uncleared_step })
            })
        };
        let to_goal = distances(UNCLEARED_STEP);
        let steps_to_goal = distances(1);
        let can_come = |unit: &&Unit| {
            to_goal.cost(unit.pos).is_some()
                && !unit.condition.turret
                && !column.staying.contains(unit.id)
        };
        let mut units: Vec<_> = view.active().filter(can_come).collect();
        if view.terrain(column.goal) == Terrain::EXIT {
            // Nobody waits at the exit for a leader who is farther from it.
            units.sort_by_key(|unit| (is_the_last_trooper(view, unit), to_goal.cost(unit.pos)));
        } else {
            units.sort_by_key(|unit| (Some(unit.id) != column.leader, to_goal.cost(unit.pos)));
        }
        let mut march = Self { view, column, to_goal, steps_to_goal, marchers: Vec::new() };
        for unit in units {
            let place = march.place_for(unit);
            march.marchers.push(Marcher { unit, place });
        }
        march
    }

    /// Returns the most turns that the march will end, or why it cannot be made.
    pub fn check(&self) -> Result<u32, MissionRefusal> {
        self.view.check(Command::EndTurn)?;
        if self.view.terrain(self.column.goal) == Terrain::WALL {
            return Err(MissionRefusal::Wall);
        }
        if self.marchers.is_empty() {
            return Err(MissionRefusal::NoRoute);
        }
        if self.marchers.iter().all(Marcher::has_arrived) {
            return Err(MissionRefusal::NoChange);
        }
        if self.is_stuck() {
            return Err(MissionRefusal::NoRoute);
        }
        let can_move_now = self.next_move().is_some();
        if self.column.is_a_retreat || !self.column.others_units.is_empty() {
            return if can_move_now { Ok(0) } else { Err(MissionRefusal::NoApLeft) };
        }
        let slowest = self.marchers.iter().map(|&marcher| self.turns_for(marcher)).max();
        let fewest = if can_move_now { 0 } else { 1 };
        Ok(slowest.unwrap_or(0).max(fewest))
    }

    pub fn describe(&self) -> Result<String, MissionRefusal> {
        let turns = self.check()?;
        let mut text = if self.column.is_a_retreat {
            "An enemy is in sight, so everyone goes as far as they can, and the turn does not end."
                .into()
        } else {
            let price = match turns {
                0 if !self.column.others_units.is_empty() => {
                    "Your troopers go as far as they can this turn.".into()
                }
                0 => "Everyone can get there this turn.".into(),
                1 => "Your turn ends once on the way.".into(),
                _ => format!("Your turn ends up to {turns} times on the way."),
            };
            format!(
                "{} leads, and all stop if they meet anyone. {price}",
                self.marchers[0].unit.name
            )
        };
        let is_staying =
            |unit: &&Unit| !self.includes(unit.id) && !self.column.others_units.contains(unit.id);
        let staying = self.view.active().filter(is_staying);
        if let Some(names) = listed(staying.map(|unit| &unit.name)) {
            text += &format!(" Staying behind: {names}.");
        }
        Ok(text)
    }

    pub fn includes(&self, id: UnitId) -> bool {
        self.marchers.iter().any(|marcher| marcher.unit.id == id)
    }

    /// Returns the leader and its route.
    pub fn way(&self) -> Option<(&'a Unit, Vec<Pos>)> {
        let &Marcher { unit, place } = self.marchers.first()?;
        Some((unit, self.view.careful_route(unit, place).unwrap_or_default()))
    }

    /// Warns of the dangers on the leader's way, or in a retreat on everyone's.
    pub fn describe_dangers(&self) -> Option<String> {
        let view = self.view;
        if !self.column.is_a_retreat {
            let (leader, way) = self.way()?;
            return view.describe_dangers(leader, &way);
        }
        let warning_for = |&Marcher { unit, place }: &Marcher| {
            let route = view.careful_route(unit, place).ok()?;
            let strikes =
                view.describe_first_strikes(unit, &view.first_strikes_along(unit, &route))?;
            Some(format!("{}: {strikes}", unit.name))
        };
        paragraph(self.marchers.iter().filter_map(warning_for))
    }

    /// Says why a march that nothing has interrupted has stopped, unless everyone has arrived.
    pub fn describe_halt(&self) -> Option<String> {
        let late = self.marchers.iter().filter(|marcher| !marcher.has_arrived());
        let names = listed(late.map(|marcher| &marcher.unit.name))?;
        Some(if self.is_stuck() {
            format!("The squad stops, because the way is blocked for {names}.")
        } else if self.column.is_a_retreat {
            format!("The squad can go no farther this turn. Still on the way: {names}.")
        } else {
            format!(
                "The squad stops, since going on would take another turn. Still on the way: {names}."
            )
        })
    }

    /// Says why the turn should not end without the player's say, if it should not.
    pub fn describe_danger_of_going_on(&self) -> Option<String> {
        let is_a_door_marked = self.view.marks().any(|(_, kind)| kind == MarkKind::Breach);
        let breach = is_a_door_marked.then(|| "Enemies are about to come through a door.".into());
        let danger = self.view.describe_coming_danger().or(breach)?;
        Some(format!("The squad stops before the turn ends. {danger}"))
    }

    /// Says whether the leader would now go by another way than the one that the player was shown.
    pub fn has_strayed_from(&self, shown: &[Pos]) -> bool {
        let Some((leader, way)) = self.way() else { return false };
        let is_near_the_shown =
            |pos: Pos| shown.iter().any(|&near| near.distance(pos) <= WIDEST_DETOUR);
        is_near_the_shown(leader.pos) && !way.into_iter().all(is_near_the_shown)
    }

    /// Says whether nobody has a move, and a new turn would give them none.
    pub fn is_stuck(&self) -> bool {
        self.is_rested() && self.next_move().is_none()
    }

    /// Says who should go where next, unless all must wait for a new turn.
    pub fn next_move(&self) -> Option<(UnitId, Pos)> {
        let in_formation = self.first_move(Formation::Kept);
        if in_formation.is_none() && self.is_rested() {
            return self.first_move(Formation::Broken);
        }
        in_formation
    }

    /// Says who could still get nearer when the march has no turn left, even if out of formation.
    pub fn closing_move(&self) -> Option<(UnitId, Pos)> {
        self.first_move(Formation::Broken)
    }

    fn first_move(&self, formation: Formation) -> Option<(UnitId, Pos)> {
        self.marchers.iter().enumerate().find_map(|(index, marcher)| {
            Some((marcher.unit.id, self.farthest_square(index, formation)?))
        })
    }

    /// Says whether everyone who has still to arrive has all their AP.
    fn is_rested(&self) -> bool {
        let has_full_ap = |unit: &Unit| unit.budget.ap >= unit.full_ap();
        self.marchers.iter().all(|marcher| marcher.has_arrived() || has_full_ap(marcher.unit))
    }

    /// Finds the square nearest the goal that is well clear of the places taken, or as clear as can be.
    fn place_for(&self, unit: &Unit) -> Pos {
        let goal = self.column.goal;
        if self.view.terrain(goal) == Terrain::EXIT {
            return goal;
        }
        let way = self.to_goal.to(unit.pos).unwrap_or_default();
        let is_leader = self.marchers.is_empty();
        let near_side = self.near_side(unit, &way);
        let suits = |&(pos, cost): &(Pos, u16)| {
            let is_with_the_squad = cost <= LEASH && near_side.contains(pos);
            self.can_halt_on(pos) && (is_leader || way.contains(&pos) || is_with_the_squad)
        };
        for gap in (1..=spacing()).rev() {
            let is_spaced =
                |pos: Pos| self.marchers.iter().all(|other| other.place.distance(pos) >= gap);
            let mut candidates = self.to_goal.reached().filter(suits);
            if let Some((best, cost)) = candidates.find(|&(pos, _)| is_spaced(pos)) {
                let is_almost_as_near = self.to_goal.cost(unit.pos) <= Some(cost + 1);
                let may_stay = !is_leader && is_spaced(unit.pos) && is_almost_as_near;
                return if may_stay { unit.pos } else { best };
            }
        }
        unit.pos
    }

    fn can_halt_on(&self, pos: Pos) -> bool {
        let view = self.view;
        let is_held =
            view.friend_at(pos).is_some_and(|friend| self.column.staying.contains(friend.id));
        view.terrain(pos).is_walkable()
            && !view.terrain(pos).is_doorway()
            && !view.is_perilous(pos)
            && view.stranger_at(pos).is_none()
            && !is_held
    }

    /// Returns where a follower can get in fewer steps than the goal takes, without leaving its `way`
    /// there for a shut door or for ground that is not cleared.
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

    /// Returns the farthest square that the marcher at `index` can get to now.
    fn farthest_square(&self, index: usize, formation: Formation) -> Option<Pos> {
        let view = self.view;
        let Marcher { unit, place } = self.marchers[index];
        let reach = view.careful_reach(unit);
        let leader = self.marchers[0];
        // Until the leader has arrived the others keep to its trail, and break no new ground.
        let is_trailing = index > 0 && !leader.has_arrived() && !self.column.is_a_retreat;
        let mut route = reach.paths.to(if is_trailing { leader.unit.pos } else { place })?;
        if is_trailing && let Some(edge) = route.iter().position(|&pos| !view.is_cleared(pos)) {
            route.truncate(edge);
        }
        route.into_iter().rfind(|&pos| {
            let Some(left) = reach.left(pos) else { return false };
            if view.terrain(pos) == Terrain::EXIT {
                // The last trooper's leaving may end the mission, so it sees any hostage out first.
                let may_leave = !is_the_last_trooper(view, unit) || self.marchers.len() == 1;
                return may_leave && self.is_with_the_rest(index, pos);
            }
            let keeps_its_reserve = left.ap >= reserve(unit).min(unit.budget.ap);
            let is_in_place = formation == Formation::Broken || self.keeps_formation(index, pos);
            self.is_with_the_rest(index, pos)
                && (self.column.is_a_retreat || (keeps_its_reserve && is_in_place))
        })
    }

    /// Says whether the marcher at `index` would be near enough to all who have still to come.
    fn is_with_the_rest(&self, index: usize, pos: Pos) -> bool {
        let to_go = |pos| self.steps_to_goal.cost(pos).unwrap_or(0);
        let others = self.marchers.iter().enumerate().filter(|&(other, _)| other != index);
        let coming = others.map(|(_, marcher)| marcher).filter(|marcher| !marcher.has_arrived());
        let leads = coming.map(|other| to_go(other.unit.pos).saturating_sub(to_go(pos)));
        leads.clone().min() <= Some(LONGEST_LEAD) && leads.max() <= Some(LEASH)
    }

    /// Says whether the marcher at `index` would be in formation on a square.
    fn keeps_formation(&self, index: usize, pos: Pos) -> bool {
        let to_go = |pos| self.to_goal.cost(pos).unwrap_or(0);
        let ahead = &self.marchers[..index];
        let Some(leader) = ahead.first() else { return true };
        if pos == self.marchers[index].place && ahead.iter().all(Marcher::has_arrived) {
            return true;
        }
        to_go(pos) >= to_go(leader.unit.pos)
            && ahead.iter().all(|other| other.unit.pos.distance(pos) >= spacing())
    }

    /// Returns how many new turns a marcher needs to reach its place.
    fn turns_for(&self, Marcher { unit, place }: Marcher) -> u32 {
        let route = self.view.careful_route(unit, place).unwrap_or_default();
        let points_from = |ap: Ap| {
            u32::from(ap.0.saturating_sub(reserve(unit).0)) * u32::from(unit.move_size().0)
        };
        let in_hand = points_from(unit.budget.ap) + u32::from(unit.budget.points.0);
        let lacking = u32::from(self.view.price_of_route(unit, &route).0).saturating_sub(in_hand);
        // A unit that has just been freed or woken has yet to be given any AP.
        let each_turn = points_from(unit.full_ap().max(Ap(1))).max(1);
        lacking.div_ceil(each_turn).min(MOST_TURNS)
    }
}

fn is_the_last_trooper(view: &View, unit: &Unit) -> bool {
    view.active().all(|other| (other.id == unit.id) == (other.role == Role::Trooper))
}

/// Returns the AP that a marcher keeps in hand for a reaction. A unit with only one must spend it.
fn reserve(unit: &Unit) -> Ap {
    if unit.full_ap() > Ap(1) { Ap(1) } else { Ap(0) }
}

/// Returns the gap to keep between marchers, which is the width of a grenade's blast.
fn spacing() -> i32 {
    2 * ItemKind::GRENADE.spec().blast.as_ref().map_or(0, |blast| blast.radius) + 1
}
