//! The squad's turn in a co-op mission. Everyone moves at once, each with their own troopers, and the
//! turn ends when all have ended it.

use super::{
    Crew, CrewOrder, CrewRefusal, Occasion, Order, OrderError, RunningMission, running::Aftermath,
};
use crate::{
    controller::{EventKind, history::StoredFrame},
    mission::{Action, Command, MissionRefusal, Opportunity, Reaction, Unit, UnitId, UnitSet},
};

/// These questions have an answer in every mission. A player who is alone commands everyone.
impl RunningMission {
    pub fn commands(&self, unit: UnitId) -> bool {
        self.crew.as_ref().is_none_or(|crew| crew.units_of(crew.own).contains(unit))
    }

    /// Lists the units that can take this player's orders.
    pub fn own_units(&self) -> impl Iterator<Item = &Unit> + Clone {
        self.view().active().filter(|unit| self.commands(unit.id))
    }

    /// Returns the units that can take only another player's orders.
    pub(super) fn others_units(&self) -> UnitSet {
        self.view().active().map(|unit| unit.id).filter(|&id| !self.commands(id)).collect()
    }

    /// Lists the attacks that this player is being asked about.
    pub fn own_offers(&self) -> Vec<Opportunity> {
        let mut offers = self.view().offers();
        offers.retain(|offer| self.commands(offer.unit));
        offers
    }

    pub fn is_waiting(&self) -> bool {
        self.crew.as_ref().is_some_and(|crew| crew.is_waiting(&self.view()))
    }

    /// Lists the commands of the rules that are this player's to give.
    pub fn legal(&self) -> Vec<Command> {
        let mut commands = if self.is_waiting() { Vec::new() } else { self.view().legal() };
        commands.retain(|command| match *command {
            Command::Act(unit, _) | Command::React(Reaction::AttackWith(unit)) => {
                self.commands(unit)
            }
            _ => true,
        });
        commands
    }
}

impl RunningMission {
    /// Carries out an order of the partner whose copy this is. `seen` is the mission as they were last
    /// shown it, if it has moved on since. After a refusal the copy must be thrown away.
    pub(in crate::controller) fn obey_together(
        &mut self,
        order: Order,
        seen: Option<&Self>,
        occasion: &Occasion,
    ) -> Result<Vec<StoredFrame>, OrderError> {
        if self.is_over() {
            return Err(MissionRefusal::MissionOver.into());
        }
        self.check_authority(order)?;
        if let Some(why) = seen.and_then(|seen| self.objection_to(order, seen)) {
            return Err(CrewRefusal::Overtaken(why).into());
        }
        let turn = self.view().clock.turn;
        let mut aftermath = Aftermath::with_pictures();
        match order {
            Order::Crew(order) => self.obey_crew_order(order, occasion, &mut aftermath)?,
            Order::Coach(_) => return Err(CrewRefusal::NoCoach.into()),
            Order::Command(Command::React(reaction)) => {
                self.react(reaction, occasion, &mut aftermath)?
            }
            Order::Command(Command::EndTurn) => self.end_own_turn(occasion, &mut aftermath)?,
            Order::WatchAndEnd => {
                self.all_who_can(Action::Overwatch, &mut aftermath)?;
                self.end_own_turn(occasion, &mut aftermath)?;
            }
            Order::Undo => self.undo_own(&mut aftermath)?,
            _ => self.move_own(order, &mut aftermath)?,
        }
        self.go_on_if_ready(turn, occasion, &mut aftermath)?;
        Ok(aftermath.frames)
    }

    pub(super) fn crew(&self) -> Result<&Crew, OrderError> {
        self.crew.as_ref().ok_or(OrderError::NoCrew)
    }

    pub(super) fn crew_mut(&mut self) -> Result<&mut Crew, OrderError> {
        self.crew.as_mut().ok_or(OrderError::NoCrew)
    }

    fn check_authority(&self, order: Order) -> Result<(), OrderError> {
        let crew = self.crew()?;
        let own = crew.own_partner();
        if own.is_gone() {
            return Err(CrewRefusal::Gone.into());
        }
        if let Some(stand_in) = own.stand_in
            && !matches!(order, Order::Crew(CrewOrder::Join | CrewOrder::Leave))
        {
            return Err(CrewRefusal::TakenOver(crew.partner(stand_in).name.clone()).into());
        }
        let is_held_up = self.view().question.is_some() && self.is_waiting();
        if is_held_up && !matches!(order, Order::Crew(_)) {
            return Err(CrewRefusal::NotAsked.into());
        }
        let unit = match order {
            Order::Command(Command::React(Reaction::AttackWith(unit)))
            | Order::Crew(CrewOrder::HandOver(unit, _)) => Some(unit),
            Order::March { leader, .. } => leader,
            _ => order.unit(),
        };
        match unit.filter(|&unit| !self.commands(unit)).and_then(|unit| crew.commander_of(unit)) {
            Some(commander) => Err(CrewRefusal::NotYourTrooper(commander.name.clone()).into()),
            None => Ok(()),
        }
    }

    fn move_own(&mut self, order: Order, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        let (before, others) = (self.view(), self.others_units());
        let clock = before.clock;
        let standing = before.active().filter(|unit| others.contains(unit.id));
        let places: Vec<_> = standing.map(|unit| (unit.id, unit.pos)).collect();
        self.reopen_own_turn(aftermath)?;
        aftermath.frames.extend(self.obey(order)?);

        // A step into a friend changes places with them, which is not this player's to decide.
        let after = self.view();
        let has_moved = |&&(id, pos): &&_| {
            after.clock == clock && after.unit(id).is_some_and(|unit| unit.pos != pos)
        };
        match places
            .iter()
            .find(has_moved)
            .and_then(|&(id, _)| self.crew.as_ref()?.commander_of(id))
        {
            Some(commander) => Err(CrewRefusal::InTheWay(commander.name.clone()).into()),
            None => Ok(()),
        }
    }

    fn undo_own(&mut self, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        if self.crew()?.own_partner().has_ended_turn() && self.view().question.is_none() {
            return self.reopen_own_turn(aftermath);
        }
        let frames = self.obey(Order::Undo).map_err(|_| CrewRefusal::NothingToUndo)?;
        aftermath.frames.extend(frames);
        Ok(())
    }

    fn reopen_own_turn(&mut self, aftermath: &mut Aftermath) -> Result<(), OrderError> {
        let crew = self.crew_mut()?;
        let own = crew.partner_mut(crew.own);
        if own.ended_turn_at.take().is_some() {
            let text = format!("{} has more to do this turn.", own.name);
            self.remark(EventKind::CrewChanged, text, aftermath);
        }
        Ok(())
    }

    fn end_own_turn(
        &mut self,
        occasion: &Occasion,
        aftermath: &mut Aftermath,
    ) -> Result<(), OrderError> {
        self.view().check(Command::EndTurn)?;
        self.forget_undo();
        let crew = self.crew_mut()?;
        let own = crew.partner_mut(crew.own);
        if own.ended_turn_at.replace(occasion.now).is_some() {
            return Err(CrewRefusal::AlreadyEnded.into());
        }
        let text = format!("{} has ended their turn.", own.name);
        if self.is_waiting() {
            self.remark(EventKind::TurnEnded, text, aftermath);
        }
        Ok(())
    }

    fn react(
        &mut self,
        reaction: Reaction,
        occasion: &Occasion,
        aftermath: &mut Aftermath,
    ) -> Result<(), OrderError> {
        self.view().check(Command::React(reaction))?;
        let asked: UnitSet = self.own_offers().iter().map(|offer| offer.unit).collect();
        self.answer_for(asked, reaction, occasion, aftermath)
    }

    pub(super) fn answer_for(
        &mut self,
        units: UnitSet,
        reaction: Reaction,
        occasion: &Occasion,
        aftermath: &mut Aftermath,
    ) -> Result<(), OrderError> {
        self.crew_mut()?.prompted_at = occasion.now;
        Ok(self.play(Command::ReactFor(units, reaction), aftermath)?)
    }

    /// Returns the units that are asked to react, and whose commanders are away or too slow.
    pub(in crate::controller) fn unanswered(&self, occasion: &Occasion) -> UnitSet {
        let view = self.view();
        if view.question.is_none() {
            return UnitSet::default();
        }
        let Some(crew) = &self.crew else { return UnitSet::default() };
        let missed =
            crew.awaited(&view).into_iter().filter(|&id| crew.is_missed(id, &view, occasion));
        missed.fold(UnitSet::default(), |units, id| units.union(crew.units_of(id)))
    }

    /// Plays on until a partner who is there is needed. The order in hand was given in `turn`.
    fn go_on_if_ready(
        &mut self,
        turn: u32,
        occasion: &Occasion,
        aftermath: &mut Aftermath,
    ) -> Result<(), OrderError> {
        self.adopt_newcomers()?;
        let (view, crew) = (self.view(), self.crew()?);
        let have_all_ended = view.clock.turn == turn
            && view.check(Command::EndTurn).is_ok()
            && crew.awaited(&view).is_empty()
            && !crew.is_disbanded();
        if have_all_ended {
            self.forget_undo();
            self.crew_mut()?.prompted_at = occasion.now;
            self.play(Command::EndTurn, aftermath)?;
        }
        while let units = self.unanswered(occasion)
            && !units.is_empty()
        {
            self.answer_for(units, Reaction::Attack, occasion, aftermath)?;
        }
        if self.view().clock.turn != turn {
            self.crew_mut()?.begin_turn(occasion.now);
        }
        self.adopt_newcomers()
    }

    /// A hostage takes orders from whoever freed them.
    fn adopt_newcomers(&mut self) -> Result<(), OrderError> {
        let units: UnitSet = self.view().units().map(|unit| unit.id).collect();
        self.crew_mut()?.adopt(units);
        Ok(())
    }
}
