//! The computer's play in missions: a [`View`](crate::mission::View) and its own memory in, a
//! command out.
//!
//! A way of playing is a list of small behaviours in order of urgency. Each looks at one unit and
//! suggests its next action, or nothing.

mod agenda;
mod belief;
mod bots;
mod garrison;
mod planner;

pub use bots::{Bot, BotPlayer};
pub use garrison::GarrisonAi;
#[cfg(test)]
pub use garrison::{Job, Phase};
pub use planner::{Choices, Planner};

/// A behaviour's precondition, to be followed by `?`.
fn only_if(condition: bool) -> Option<()> {
    condition.then_some(())
}
