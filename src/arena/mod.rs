//! The second game: an open-information skirmish of tokens and inertia. As nothing is hidden,
//! front ends and the computer look straight at the [`Match`].

mod board;
pub mod computer;
mod event;
mod fighter;
mod rules;
mod setup;
mod talents;
mod team;
mod tuning;

#[cfg(test)]
mod tests;

pub use board::{Feature, Square};
pub use event::{Event, Picture};
pub use fighter::{Band, Condition, Fighter, FighterId, SeatId};
pub use rules::{Command, Fight, Match, Outcome, Refusal};
pub use setup::{BoardSize, Goal, Player, Seat, Setup, SetupFault};
pub use talents::{Talent, Tree};
pub use team::Team;
pub use tuning::ARENA;
