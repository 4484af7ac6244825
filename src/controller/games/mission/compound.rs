//! Orders that are made of several commands.

use super::{
    RunningMission,
    march::{Column, March},
    running::Aftermath,
};
use crate::{
    controller::EventKind,
    grid::Pos,
    mission::{Action, Command, ItemKind, MissionRefusal, Unit, UnitId, UnitSet, View},
    plain::refusal_of,
};

impl RunningMission {
    /// Gives an action to every unit of this player's that is able to take it.
    pub(super) fn all_who_can(
        &mut self,
        action: Action,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        self.view().check(Command::EndTurn)?;
        let view = self.view();
        let able: Vec<_> =
            view.able_to(action).map(|unit| unit.id).filter(|&id| self.commands(id)).collect();
        able.into_iter().try_for_each(|unit| self.play(Command::Act(unit, action), aftermath))
    }

    /// Walks the careful route to a goal. The rules only ever take the shortest one, so the walk is
    /// cut into legs along which the two agree.
    pub(super) fn walk(
        &mut self,
        id: UnitId,
        goal: Pos,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        let (mut action, mut end) = self.next_leg(id, goal)?;
        self.play(Command::Act(id, action), aftermath)?;
        while !aftermath.startled
            && self.view().friend_at(end).is_some_and(|unit| unit.id == id)
            && let Ok(next) = self.next_leg(id, goal)
        {
            (action, end) = next;
            if self.play(Command::Act(id, action), aftermath).is_err() {
                break;
            }
        }
        Ok(())
    }

    /// Says whether an order to walk to a goal would be taken, and would get the unit any nearer.
    pub fn can_walk(&self, id: UnitId, goal: Pos) -> bool {
        self.next_leg(id, goal).is_ok_and(|(action, _)| self.view().allows(id, action))
    }

    /// Returns the next action of a walk, and the square on which that action ends.
    fn next_leg(&self, id: UnitId, goal: Pos) -> Result<(Action, Pos), MissionRefusal> {
        let view = self.view();
        let unit = view.unit(id).ok_or(MissionRefusal::NotYours)?;
        view.check_mobility(unit)?;
        let reach = view.careful_reach(unit);
        let goal = view.stopping_square(unit, &reach, goal)?;
        let way = reach.paths.to(goal).unwrap_or_default();
        if let Some(dir) = view.swap_at_a_door(unit.pos, &way) {
            return Ok((Action::Step(dir), unit.pos + dir));
        }
        let (walkable, _) = view.progress_along(unit, &way);
        let leg = view.first_leg(unit, &reach, goal).filter(|&leg| view.friend_at(leg).is_none());
        match leg {
            Some(leg) => Ok((Action::Go(leg), leg)),
            // The unit cannot afford the careful route, and the rules would set out on another.
            None if walkable == 0 && view.route(unit, goal) != Some(way) => {
                Err(MissionRefusal::ShortOfMove)
            }
            None => Ok((Action::Go(goal), goal)),
        }
    }

    /// Says who would go on a march that began now, and how.
    pub fn column(&self, goal: Pos, leader: Option<UnitId>) -> Column {
        let is_a_retreat = self.view().threats().next().is_some();
        let others_units = self.others_units();
        Column {
            goal,
            leader,
            staying: self.holding.union(others_units),
            others_units,
            is_a_retreat,
        }
    }

    pub(super) fn march(
        &mut self,
        goal: Pos,
        leader: Option<UnitId>,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        let column = self.column(goal, leader);
        let view = self.view();
        let planned = March::plan(&view, column);
        let last_turn = view.clock.turn + planned.check()?;
        let (first_leader, shown) =
            planned.way().map(|(unit, way)| (unit.id, way)).unwrap_or_default();
        let at_the_start = Headcount::of(&view);
        aftermath.is_marching = true;
        loop {
            let view = self.view();
            let march = March::plan(&view, column);
            let is_out_of_turns = view.clock.turn >= last_turn;
            let next_move = match march.next_move() {
                None if is_out_of_turns && !column.is_a_retreat => march.closing_move(),
                next_move => next_move,
            };
            let outcome = match next_move {
                Some((unit, _)) if unit == first_leader && march.has_strayed_from(&shown) => {
                    let why = "The squad stops, because the route that you were shown is no longer the best.";
                    return self.halt(Some(why.into()), aftermath);
                }
                Some((unit, to)) => {
                    self.last_ordered = Some(unit);
                    self.walk(unit, to, aftermath)
                }
                None if is_out_of_turns || march.is_stuck() => {
                    return self.halt(march.describe_halt(), aftermath);
                }
                None => match march.describe_danger_of_going_on() {
                    None => self.play(Command::EndTurn, aftermath),
                    danger => return self.halt(danger, aftermath),
                },
            };
            // A retreat goes on under fire, until someone falls or a new enemy appears.
            if column.is_a_retreat && !Headcount::of(&self.view()).is_news_after(&at_the_start) {
                aftermath.startled = false;
            }
            // A question or an ending speaks for itself, and so does the news that startles a squad.
            let is_interrupted = self.view().check(Command::EndTurn).is_err() || aftermath.startled;
            if is_interrupted {
                return Ok(());
            }
            if let Err(why) = outcome {
                let who = self.last_ordered.map(|id| self.view().name(id)).unwrap_or_default();
                return self
                    .halt(Some(format!("The squad stops. {}", refusal_of(&who, why))), aftermath);
            }
        }
    }

    /// Ends a march, which is no refusal, and logs the reason if there is one.
    fn halt(&self, why: Option<String>, aftermath: &mut Aftermath) -> Result<(), MissionRefusal> {
        if let Some(why) = why {
            self.remark(EventKind::Halted, why, aftermath);
        }
        Ok(())
    }

    /// Picks up as much as it can of what is underfoot, and is refused only if that is nothing.
    pub(super) fn take_all(
        &mut self,
        id: UnitId,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        let view = self.view();
        let unit = view.unit(id).ok_or(MissionRefusal::NotYours)?;
        let mut outcome = Err(MissionRefusal::NothingHere);
        for action in pick_ups(&view, unit) {
            let taken = self.play(Command::Act(id, action), aftermath);
            outcome = outcome.or(taken);
        }
        outcome
    }
}

/// Who is in sight and who is on their feet, which a retreat keeps an eye on.
struct Headcount {
    enemies: UnitSet,
    conscious_friends: usize,
}

impl Headcount {
    fn of(view: &View) -> Self {
        Self {
            enemies: view.threats().map(|contact| contact.figure.id).collect(),
            conscious_friends: view.units().filter(|unit| unit.own_figure().is_conscious()).count(),
        }
    }

    fn is_news_after(&self, earlier: &Self) -> bool {
        let has_a_new_enemy = self.enemies.union(earlier.enemies) != earlier.enemies;
        has_a_new_enemy || self.conscious_friends != earlier.conscious_friends
    }
}

/// Returns an action for each item under a unit. A unit with no armour puts it on, one with no gun
/// takes the best weapon in hand last, and the rest goes in the pack.
fn pick_ups(view: &View, unit: &Unit) -> Vec<Action> {
    let mut pile: Vec<_> = view.known.items_at(unit.pos).iter().map(|item| item.kind).collect();
    let weapons = pile.iter().copied().filter(|kind| kind.weapon().is_some());
    let weapon_to_hold =
        if unit.kit.holds_a_gun() { None } else { weapons.min_by_key(|kind| kind.preference()) };
    pile.sort_by_key(|&kind| Some(kind) == weapon_to_hold);
    let wants_armour = unit.kit.worn().next().is_none();
    let pick_up = |kind: ItemKind| {
        if Some(kind) == weapon_to_hold || (wants_armour && kind.spec().armour.is_some()) {
            Action::Equip(kind, unit.pos)
        } else {
            Action::Take(kind, unit.pos)
        }
    };
    pile.into_iter().map(pick_up).collect()
}
