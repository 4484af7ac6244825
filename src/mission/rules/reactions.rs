//! Opportunity attacks, and the question that pauses a turn for them.

use super::{Mission, Pending};
use crate::mission::{
    Action, Hazard, Opportunity, Reaction, ReactionTrigger, Readiness, StandingOrder, Trigger,
    UnitId,
};

impl Mission {
    /// Gives the opponents of `by` their chance. Those with standing orders attack at once; if
    /// any others could, their side is asked, and `then` waits for the answer.
    pub(super) fn provoke(&mut self, by: UnitId, trigger: Trigger, then: Option<Action>) {
        let provocation = ReactionTrigger { by, trigger };
        let side = self.unit(by).side().other();
        let slips_by = trigger == Trigger::Step && self.unit(by).shrugs(Hazard::Reactions);
        if slips_by || !self.knowledge[side].has_in_view(by) {
            return;
        }
        for id in self.ids_where(|unit| unit.side() == side && unit.order != StandingOrder::Ask) {
            self.take_opportunity(id, provocation);
        }
        self.ask(Pending { provocation, then });
    }

    fn ask(&mut self, question: Pending) {
        let side = self.unit(question.provocation.by).side().other();
        let anyone = !self.view(side).offers_for(question.provocation).is_empty();
        self.pending = anyone.then_some(question);
    }

    pub(super) fn answer(&mut self, reaction: Reaction) {
        let offers = self.view(self.clock.side.other()).offers();
        let Some(mut question) = self.pending.take() else { return };
        let provocation = question.provocation;
        for Opportunity { unit, strike } in offers {
            match reaction {
                Reaction::Attack => self.take_opportunity(unit, provocation),
                Reaction::AttackWith(chosen) if chosen == unit => {
                    self.take_opportunity(unit, provocation);
                }
                Reaction::AttackWith(_) => {}
                Reaction::Wait => {
                    let waiting =
                        Readiness::Waiting { on: provocation.by, chance: strike.chance() };
                    self.unit_mut(unit).round.readiness = waiting;
                }
                Reaction::Hold => self.unit_mut(unit).round.readiness = Readiness::Done,
            }
        }
        // An attack stops a long move, but not a shot that is being aimed.
        let attacked = matches!(reaction, Reaction::Attack | Reaction::AttackWith(_));
        question.then.take_if(|action| attacked && matches!(action, Action::Go(_)));
        if let Reaction::AttackWith(_) = reaction {
            self.ask(question);
        }
        self.carry_on(provocation.by, question.then);
    }

    /// Goes on with an action that was held up, if nobody is still to answer and the unit is
    /// still able.
    pub(super) fn carry_on(&mut self, id: UnitId, action: Option<Action>) {
        self.judge();
        if self.pending.is_none()
            && let Some(action) = action
            && let Ok(plan) = self.view(self.clock.side).plan(id, action)
        {
            self.perform(id, plan);
        }
    }

    fn take_opportunity(&mut self, id: UnitId, provocation: ReactionTrigger) {
        let unit = self.unit(id);
        if let Some(Opportunity { strike, .. }) =
            self.view(unit.side()).opportunity(unit, provocation)
        {
            let unit = self.unit_mut(id);
            unit.budget.ap.0 -= strike.ap.0;
            (unit.round.readiness, unit.round.reacted) = (Readiness::Done, true);
            self.resolve(id, provocation.by, &strike);
        }
    }
}
