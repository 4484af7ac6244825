//! Orders that are made of several commands.

use super::{
    RunningMission,
    march::{Column, March},
    running::Aftermath,
};
use crate::{
    grid::Pos,
    mission::{Action, Command, ItemKind, MissionRefusal, UnitId, UnitSet},
};

impl RunningMission {
    pub(super) fn all_who_can(
        &mut self,
        action: Action,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        self.view().check(Command::EndTurn)?;
        let able: Vec<_> = self.view().able_to(action).map(|it| it.id).collect();
        able.into_iter().try_for_each(|unit| self.play(Command::Act(unit, action), aftermath))
    }

    /// The careful way, in as many legs as it takes to make the rules' shortest ways follow it.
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

    /// What to do next, and where that ends.
    fn next_leg(&self, id: UnitId, goal: Pos) -> Result<(Action, Pos), MissionRefusal> {
        let view = self.view();
        let unit = view.unit(id).ok_or(MissionRefusal::NotYours)?;
        view.check_mobility(unit)?;
        let reach = view.careful_reach(unit);
        let goal = view.standing_room(unit, &reach, goal)?;
        let way = reach.paths.to(goal).unwrap_or_default();
        if let Some(dir) = view.swap_at_a_door(unit.pos, &way) {
            return Ok((Action::Step(dir), unit.pos + dir));
        }
        let (walkable, _) = view.progress_along(unit, &way);
        let leg = view.first_leg(unit, &reach, goal).filter(|&leg| view.friend_at(leg).is_none());
        match leg {
            Some(leg) => Ok((Action::Go(leg), leg)),
            // The shortest way is another, which the rules would set out on.
            None if walkable == 0 && view.route(unit, goal) != Some(way) => {
                Err(MissionRefusal::ShortOfMove)
            }
            None => Ok((Action::Go(goal), goal)),
        }
    }

    /// Who would go on a march that began now, and how.
    pub fn column(&self, goal: Pos, leader: Option<UnitId>) -> Column {
        let is_a_retreat = self.view().threats().next().is_some();
        Column { goal, leader, staying: self.holding, is_a_retreat }
    }

    pub(super) fn march(
        &mut self,
        goal: Pos,
        leader: Option<UnitId>,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        let (column, view) = (self.column(goal, leader), self.view());
        let last_turn = view.clock.turn + March::plan(&view, column).check()?;
        let muster = |mission: &Self| -> (UnitSet, usize) {
            let view = mission.view();
            (
                view.threats().map(|it| it.figure.id).collect(),
                view.units().filter(|it| it.own_figure().is_conscious()).count(),
            )
        };
        let (foes, standing) = muster(self);
        loop {
            let view = self.view();
            let march = March::plan(&view, column);
            let went = match march.next_move() {
                Some((unit, to)) => {
                    self.last_ordered = Some(unit);
                    self.walk(unit, to, aftermath)
                }
                None if march.is_stuck() || view.clock.turn >= last_turn => return Ok(()),
                None => self.play(Command::EndTurn, aftermath),
            };
            // A retreat goes on under fire, until someone falls or a new enemy appears.
            let (now, still_standing) = muster(self);
            if column.is_a_retreat && now.union(foes) == foes && still_standing == standing {
                aftermath.startled = false;
            }
            if went.is_err() || aftermath.startled {
                return Ok(());
            }
        }
    }

    /// Armour is put on, the best weapon goes in hand last, and the rest goes in the pack.
    pub(super) fn take_all(
        &mut self,
        id: UnitId,
        aftermath: &mut Aftermath,
    ) -> Result<(), MissionRefusal> {
        let view = self.view();
        let unit = view.unit(id).ok_or(MissionRefusal::NotYours)?;
        let mut pile: Vec<_> = view.known.items_at(unit.pos).iter().map(|item| item.kind).collect();
        let is_weapon = |kind: &ItemKind| kind.weapon().is_some();
        let weapon = pile
            .iter()
            .copied()
            .filter(is_weapon)
            .min_by_key(|kind| kind.preference())
            .filter(|_| !unit.kit.holds_a_gun());
        pile.sort_by_key(|&kind| Some(kind) == weapon);
        let is_for_use = |kind: ItemKind| {
            Some(kind) == weapon || kind.spec().armour.is_some() && unit.kit.worn().next().is_none()
        };
        let pick_up = |kind| {
            if is_for_use(kind) {
                Action::Equip(kind, unit.pos)
            } else {
                Action::Take(kind, unit.pos)
            }
        };
        let actions: Vec<_> = pile.into_iter().map(pick_up).collect();
        let results =
            actions.into_iter().map(|action| self.play(Command::Act(id, action), aftermath));
        results.reduce(Result::or).unwrap_or(Err(MissionRefusal::NothingHere))
    }
}
