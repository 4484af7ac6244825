//! What can be ordered, and why it may be refused.

mod action;
mod command;
mod refusal;

pub use action::{Action, Call};
pub use command::{Command, Reaction};
pub use refusal::MissionRefusal;
