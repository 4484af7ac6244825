//! The Arena, a second game: a skirmish between teams that are bought with tokens.
//!
//! A token buys one [`Talent`] for one unit, and all that a unit can do follows from its talents.
//! Besides HP a unit has inertia, which rises as it moves and fights. Inertia brings its turns sooner,
//! but spoils its aim and bars some actions. Nothing is hidden, so front ends and the computer player
//! look straight at the [`Match`].

mod board;
mod board_size;
pub mod computer;
mod deeds;
mod deployment;
mod event;
mod fight;
mod fighter;
mod identity;
mod landscape;
mod move_clock;
mod picture;
mod rules;
mod seat;
mod setup;
mod talents;
mod team;
mod terms;
mod tuning;
mod words;

#[cfg(test)]
mod tests;

pub use board::{Feature, Square};
pub use board_size::BoardSize;
pub use deeds::Deeds;
pub use event::{Cause, Event, Outcome};
pub use fight::Fight;
pub use fighter::Fighter;
pub use identity::{FighterId, SeatId};
pub use move_clock::MoveClock;
pub use picture::{Pawn, Picture};
pub use rules::{ArenaRefusal, Command, Match, Odds};
pub use seat::{Player, Seat, Side};
pub use setup::{Goal, Setup, SetupError};
pub use talents::{Action, Kit, Role, Talent, Tree};
pub use team::{Build, Team, TeamError};
pub use terms::{Band, Condition, MAX_INERTIA, MAX_TOKENS, Vitals};
pub use tuning::ARENA;
