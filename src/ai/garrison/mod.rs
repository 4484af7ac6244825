//! The enemy. Until the alarm each guard keeps to its beat. After it a [`BattlePlan`] hands out jobs
//! every turn, and the behaviours carry them out.

mod care;
mod doctrine;
mod estimate;
mod fight;
mod ground;
mod jobs;
mod kit;
mod plan;
mod powers;
mod routine;
mod shelter;
mod situation;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use plan::{Job, Phase};

use self::{doctrine::Doctrine, plan::BattlePlan, situation::Situation};
use super::{agenda::Agenda, belief::Belief, only_if};
use crate::mission::{Action, Command, Reaction, View};

/// How many steps an unseen opponent is taken to go in a turn.
const DRIFT: u16 = 3;
/// How many steps from a clue its source may be.
const SLACK: u16 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GarrisonAi {
    belief: Belief,
    plan: BattlePlan,
    agenda: Agenda,
}

impl GarrisonAi {
    /// Drops what a save leaves out, so that a game plays the same whether or not it is reloaded.
    pub fn clear_cache(&mut self) {
        self.agenda.clear_cache();
    }

    /// Always a command that will be accepted.
    pub fn decide(&mut self, view: &View) -> Command {
        let doctrine = Doctrine::of(view);
        if view.question.is_some() {
            return Command::React(answer(view, doctrine));
        }
        if self.agenda.is_new_turn(view) {
            self.belief.spread(view, DRIFT);
        }
        self.belief.revise(view, SLACK);
        if view.progress.alarm.is_raised() {
            self.plan.revise(view, doctrine, &self.belief);
        }
        self.next_call(view).unwrap_or_else(|| match self.next_order(view, doctrine) {
            Command::EndTurn => {
                self.plan.close(view, doctrine);
                self.next_call(view).unwrap_or(Command::EndTurn)
            }
            order => order,
        })
    }

    fn next_call(&mut self, view: &View) -> Option<Command> {
        let calls = std::iter::from_fn(|| self.plan.take_call());
        calls
            .map(|(id, call)| Command::Act(id, Action::Call(call)))
            .find(|&call| view.check(call).is_ok())
    }

    fn next_order(&mut self, view: &View, doctrine: &'static Doctrine) -> Command {
        let situation = Situation::new(view, doctrine, &self.plan);
        let mut units: Vec<_> = view.active().filter(|unit| plan::takes_orders(unit)).collect();
        // The toughest lead. Beats are walked in the order that they were planned.
        if view.progress.alarm.is_raised() {
            units.sort_by_key(|unit| Reverse(plan::toughness(unit)));
        }
        self.agenda.next_order(view, &units, doctrine.behaviours, |behaviour, unit| {
            // With no radios, a guard may not have heard of the alarm.
            if view.progress.alarm.is_raised() && unit.is_on_watch() {
                return routine::make_the_planned_move(&situation, unit)
                    .or_else(|| routine::investigate(&situation, unit));
            }
            behaviour(&situation, unit)
        })
    }
}

fn answer(view: &View, doctrine: &Doctrine) -> Reaction {
    let best = view.offers().into_iter().max_by_key(|offer| offer.strike.chance());
    let worthwhile = best.filter(|offer| offer.strike.chance() >= doctrine.worth_a_shot);
    worthwhile.map_or(Reaction::Wait, |offer| Reaction::AttackWith(offer.unit))
}
