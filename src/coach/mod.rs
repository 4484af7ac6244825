//! The coach gives one instruction at a time, explains surprises, and has advice after a defeat.
//!
//! It knows only what the squad knows, and names no key and no command. Each front end adds how an
//! instruction is carried out.

mod arena;
mod basics;
mod care;
mod fighting;
mod mishaps;
mod objective;

#[cfg(test)]
mod tests;

pub use arena::arena_instruction;
pub use mishaps::{advice_after_defeat, explain, surprises};

use crate::{
    controller::{Order, RunningMission},
    grid::Pos,
    mission::{Action, Command, Unit, UnitId, View},
};

/// What the coach wants done next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Guidance {
    /// This says what to do and why. It may have verbs in braces, for a front end to fill in.
    pub advice: String,
    pub task: Task,
    /// The coach points at this square.
    pub point: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    Give(Order),
    /// A unit walks to a square, in order to attack from there.
    Approach(UnitId, Pos),
    /// The instruction is the mission's own, and says for itself what to do.
    Scripted,
}

impl Task {
    /// Returns the next order that it takes.
    pub fn order(self) -> Option<Order> {
        match self {
            Self::Give(order) => Some(order),
            Self::Approach(unit, to) => Some(Order::Command(Command::Act(unit, Action::Go(to)))),
            Self::Scripted => None,
        }
    }
}

/// Returns what the coach asks for now, unless it has been sent away or the mission is over.
///
/// It is worked out afresh from how things stand, so the player is free to do something else.
pub fn guidance(mission: &RunningMission) -> Option<Guidance> {
    let view = mission.view();
    if !mission.is_coached || view.progress.verdict.is_some() {
        return None;
    }
    let coach = Coach { mission, view };
    if view.question.is_some() {
        return Some(coach.react());
    }
    if view.is_a_lesson() {
        let instruction = view.instruction()?;
        return Some(Guidance {
            advice: instruction.text.clone(),
            task: Task::Scripted,
            point: instruction.point,
        });
    }
    if let Some(escape) = coach.get_out_of_danger() {
        return Some(escape);
    }
    if view.threats().next().is_some() {
        return Some(coach.fight());
    }
    let guidance = coach.care_for_the_squad().or_else(|| coach.teach_the_basics());
    Some(guidance.unwrap_or_else(|| coach.get_on_with_the_job()))
}

struct Coach<'a> {
    mission: &'a RunningMission,
    view: View<'a>,
}

impl Guidance {
    fn to_give(order: Order, advice: impl Into<String>) -> Self {
        Self { advice: advice.into(), task: Task::Give(order), point: None }
    }

    fn to_end_the_turn(advice: impl Into<String>) -> Self {
        Self::to_give(Order::Command(Command::EndTurn), advice)
    }

    fn pointing_at(self, pos: Pos) -> Self {
        Self { point: Some(pos), ..self }
    }
}

impl Coach<'_> {
    /// Asks for an action, provided that the unit can do it now.
    fn act(&self, unit: &Unit, action: Action, advice: String) -> Option<Guidance> {
        let is_possible = match action {
            Action::Go(goal) => self.mission.can_walk(unit.id, goal),
            _ => self.view.allows(unit.id, action),
        };
        let order = Order::Command(Command::Act(unit.id, action));
        is_possible.then(|| Guidance::to_give(order, advice))
    }

    /// Asks for a walk, provided that the unit can get any nearer this turn.
    fn walk(&self, unit: &Unit, goal: Pos, advice: String) -> Option<Guidance> {
        Some(self.act(unit, Action::Go(goal), advice)?.pointing_at(goal))
    }

    /// Asks for a walk, or for a new turn if that is what the walk needs.
    fn walk_or_wait(&self, unit: &Unit, goal: Pos, advice: String) -> Option<Guidance> {
        let wait = format!("{} needs more action points. End the turn.", unit.name);
        let walk = self.walk(unit, goal, advice);
        walk.or_else(|| unit.round.acted.then(|| Guidance::to_end_the_turn(wait)))
    }
}
