//! The computer's play in missions: a [`View`](crate::mission::View) and its own memory go in, and a
//! command comes out.
//!
//! A behaviour is a small function that looks at one unit and suggests its next action, or nothing.
//! The `garrison`, which is the enemy, and the `bots`, which stand in for the player, draw on the same
//! `behaviours`. They differ in three things:
//!
//! - their `agenda`, which lists behaviours in order of urgency;
//! - their `weights`, which say how much they mind a risk or want a kill;
//! - their plan, which says where units should be. A behaviour that only carries out one side's plan
//!   is in that side's folder.

mod agenda;
mod behaviours;
mod belief;
mod bots;
mod garrison;
mod planner;
mod situation;
mod weights;

pub use bots::{Bot, BotPlayer};
pub use garrison::GarrisonAi;
#[cfg(test)]
pub use garrison::{Job, Phase};
pub use planner::{Choices, Planner};
