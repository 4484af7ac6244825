//! The coach in text play, with the command that carries out each instruction.

use super::spell;
use crate::{
    coach::{self, Guidance},
    controller::{Order, RunningMission},
    mission::{Gait, View},
    text::{commands::MissionVerb, spoken::with_commands},
};

/// Returns any surprises that need explaining, and then the next instruction.
pub fn lines(mission: &RunningMission) -> Vec<String> {
    let mut lines: Vec<String> =
        coach::surprises(mission).map(|why| format!("Hint: {}", with_commands(why))).collect();
    if let Some(guidance) = coach::guidance(mission) {
        let advice = with_commands(&guidance.advice);
        lines.push(match (command_for(&mission.view(), &guidance), guidance.point) {
            (Some(command), _) => format!("Coach: {advice} Type: {command}"),
            (None, Some(pos)) => format!("Coach: {advice} The square is {pos}."),
            (None, None) => format!("Coach: {advice}"),
        });
    }
    lines
}

/// Returns the line to type, unless the instruction is the mission's own.
pub fn command_for(view: &View, guidance: &Guidance) -> Option<String> {
    match guidance.task.order()? {
        Order::Command(command) => Some(spell(view, command)),
        Order::March { goal, .. } => Some(format!("{} {goal}", MissionVerb::March)),
        Order::Pace(Gait::Sneaking) => Some(format!("{} all", MissionVerb::Sneak)),
        Order::Pace(Gait::Running) => Some(format!("{} all", MissionVerb::Run)),
        Order::TakeAll(unit) => {
            Some(format!("{} {} all", MissionVerb::Take, view.unit(unit)?.label))
        }
        Order::Undo | Order::WatchAndEnd | Order::Hold(_) | Order::Coach(_) | Order::Crew(_) => {
            None
        }
    }
}
