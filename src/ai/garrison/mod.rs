//! The enemy. Until the alarm each guard keeps to its beat. After it a [`BattlePlan`] hands out jobs
//! every turn, and the behaviours carry them out.

mod boss;
mod breach;
mod doctrine;
mod estimate;
mod jobs;
mod patrol;
mod plan;
mod powers;

#[cfg(test)]
mod tests;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

#[cfg(test)]
pub use plan::{Job, Phase};

use self::{doctrine::Doctrine, plan::BattlePlan};
use super::{
    agenda::{Agenda, Dispatcher},
    belief::Belief,
    situation::Situation,
};
use crate::mission::{Action, Command, Reaction, Unit, View};

/// A unit's toughness counts its armour once for each blow that it is likely to take.
const BLOWS_IN_A_FIGHT: i32 = 3;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct GarrisonAi {
    belief: Belief,
    plan: BattlePlan,
    #[serde(rename = "agenda")]
    dispatcher: Dispatcher,
}

impl GarrisonAi {
    /// Drops what a save leaves out, so that a game plays the same whether or not it is reloaded.
    pub fn clear_cache(&mut self) {
        self.dispatcher.clear_cache();
    }

    /// Returns the next command, which the rules will always accept.
    pub fn decide(&mut self, view: &View) -> Command {
        let doctrine = Doctrine::of(view);
        if view.question.is_some() {
            return Command::React(react(view, doctrine.agenda.weights.least_reaction_odds));
        }
        if self.dispatcher.note_turn(view) {
            self.belief.spread(view);
        }
        self.belief.revise(view);
        if view.progress.alarm.is_raised() {
            self.plan.revise(view, doctrine.teamwork, &self.belief);
        }
        if let Some(call) = self.next_call(view) {
            return call;
        }
        let order = self.next_order(view, &doctrine.agenda);
        if order != Command::EndTurn {
            return order;
        }
        self.plan.end_turn(view, doctrine.teamwork);
        self.next_call(view).unwrap_or(Command::EndTurn)
    }

    /// Returns the next of the plan's calls that its caller is able to make.
    fn next_call(&mut self, view: &View) -> Option<Command> {
        while let Some((caller, call)) = self.plan.take_call() {
            let command = Command::Act(caller, Action::Call(call));
            if view.check(command).is_ok() {
                return Some(command);
            }
        }
        None
    }

    fn next_order(&mut self, view: &View, agenda: &Agenda<BattlePlan>) -> Command {
        let is_alarm_raised = view.progress.alarm.is_raised();
        let situation = Situation::new(view, &agenda.weights, &self.plan);
        let mut units: Vec<_> = view.active().filter(|unit| plan::takes_orders(unit)).collect();
        // In a fight the toughest lead. Before it, beats are walked in the order that they were planned.
        if is_alarm_raised {
            units.sort_by_key(|unit| Reverse(toughness(unit)));
        }
        self.dispatcher.next_order(view, &units, agenda, |behaviour, unit| {
            // With no radios, a guard may not have heard of the alarm.
            if is_alarm_raised && unit.is_on_watch() {
                patrol::keep_watch(&situation, unit)
            } else if is_alarm_raised && unit.is_a_boss() {
                boss::act(&situation, unit)
            } else {
                behaviour(&situation, unit)
            }
        })
    }
}

fn toughness(unit: &Unit) -> i32 {
    unit.health.now() + BLOWS_IN_A_FIGHT * unit.absorb()
}

/// Takes the likeliest opportunity attack, if it is likely enough.
fn react(view: &View, least_odds: i32) -> Reaction {
    match view.offers().into_iter().max_by_key(|offer| offer.strike.chance()) {
        Some(best) if best.strike.chance() >= least_odds => Reaction::AttackWith(best.unit),
        _ => Reaction::Wait,
    }
}
