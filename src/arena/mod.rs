//! The second game: an open-information skirmish of tokens and inertia. As nothing is hidden,
//! front ends and the computer look straight at the [`Match`].

mod board;
pub mod computer;
mod deployment;
mod event;
mod fight;
mod fighter;
mod identity;
mod landscape;
mod ledger;
mod picture;
mod rules;
mod setup;
mod talents;
mod team;
mod tuning;
mod words;

#[cfg(test)]
mod tests;

pub use board::{Feature, Square};
pub use event::{Cause, Event};
pub use fight::Fight;
pub use fighter::{Band, Condition, Fighter, Vitals};
pub use identity::{FighterId, SeatId};
pub use ledger::Deeds;
pub use picture::{Pawn, Picture};
pub use rules::{Command, Match, Odds, Outcome, Refusal};
pub use setup::{BoardSize, Goal, Player, Seat, Setup, SetupFault, Side};
pub use talents::{Action, Kit, Role, Talent, Tree};
pub use team::{Build, Team};
pub use tuning::ARENA;
