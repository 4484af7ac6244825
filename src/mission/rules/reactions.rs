//! Opportunity attacks, and the question that pauses a turn for them.

use serde::{Deserialize, Serialize};

use super::Mission;
use crate::mission::{
    Action, Immunity, Opportunity, Reaction, ReactionTrigger, Readiness, StandingOrder,
    TriggerKind, UnitId, UnitSet,
};

/// Asks the side whose turn it is not whether it takes an opportunity attack.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "Pending")]
pub(super) struct Question {
    pub provocation: ReactionTrigger,
    /// This action goes on once the question has been answered.
    #[serde(rename = "then")]
    pub interrupted: Option<Action>,
}

impl Mission {
    /// Gives the opponents of `by` their chance. Those with standing orders attack at once. If any
    /// others could, their side is asked, and the `interrupted` action waits for the answer.
    pub(super) fn provoke(
        &mut self,
        by: UnitId,
        trigger: TriggerKind,
        interrupted: Option<Action>,
    ) {
        let provocation = ReactionTrigger { by, trigger };
        let side = self.unit(by).side().other();
        let slips_by =
            trigger == TriggerKind::Step && self.unit(by).is_immune_to(Immunity::Reactions);
        if slips_by || !self.knowledge[side].has_in_view(by) {
            return;
        }
        for id in self.ids_where(|unit| unit.side() == side && unit.order != StandingOrder::Ask) {
            self.take_opportunity(id, provocation);
        }
        self.ask_if_anyone_can_attack(Question { provocation, interrupted });
    }

    fn ask_if_anyone_can_attack(&mut self, question: Question) {
        let side = self.unit(question.provocation.by).side().other();
        let can_attack = !self.view(side).offers_for(question.provocation).is_empty();
        self.question = can_attack.then_some(question);
    }

    pub(super) fn answer(&mut self, units: UnitSet, reaction: Reaction) {
        let mut offers = self.view(self.clock.side.other()).offers();
        let are_others_asked = offers.iter().any(|offer| !units.contains(offer.unit));
        offers.retain(|offer| units.contains(offer.unit));
        let Some(mut question) = self.question.take() else { return };
        let provocation = question.provocation;
        for Opportunity { unit, strike } in offers {
            match reaction {
                Reaction::Attack => self.take_opportunity(unit, provocation),
                Reaction::AttackWith(chosen) => {
                    if chosen == unit {
                        self.take_opportunity(unit, provocation);
                    }
                }
                Reaction::Wait => {
                    let round = &mut self.unit_mut(unit).round;
                    round.readiness =
                        Readiness::Waiting { on: provocation.by, chance: strike.chance() };
                    round.has_passed = true;
                }
                Reaction::Hold => self.unit_mut(unit).round.readiness = Readiness::Done,
            }
        }
        // An attack stops a long move, but not a shot that is being aimed.
        let has_attacked = matches!(reaction, Reaction::Attack | Reaction::AttackWith(_));
        if has_attacked && matches!(question.interrupted, Some(Action::Go(_))) {
            question.interrupted = None;
        }
        if are_others_asked || matches!(reaction, Reaction::AttackWith(_)) {
            self.ask_if_anyone_can_attack(question);
        }
        if self.question.is_none() {
            self.units.iter_mut().for_each(|unit| unit.round.has_passed = false);
        }
        self.resume(provocation.by, question.interrupted);
    }

    /// Goes on with an action that was held up, if nobody is still to answer and the unit is
    /// still able.
    pub(super) fn resume(&mut self, id: UnitId, action: Option<Action>) {
        self.check_for_ending();
        if self.question.is_none()
            && let Some(action) = action
            && let Ok(plan) = self.view(self.clock.side).plan(id, action)
        {
            self.perform(id, plan);
        }
    }

    fn take_opportunity(&mut self, id: UnitId, provocation: ReactionTrigger) {
        let unit = self.unit(id);
        let Some(opportunity) = self.view(unit.side()).opportunity(unit, provocation) else {
            return;
        };
        let unit = self.unit_mut(id);
        unit.budget.ap.0 -= opportunity.strike.ap.0;
        unit.round.readiness = Readiness::Done;
        unit.round.reacted = true;
        self.resolve_strike(id, provocation.by, &opportunity.strike);
    }
}
