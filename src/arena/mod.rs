//! The second game: an open-information skirmish of tokens and inertia. As nothing is hidden,
//! front ends and the computer look straight at the [`Match`].

mod board;
pub mod computer;
mod deeds;
mod deployment;
mod event;
mod fight;
mod fighter;
mod identity;
mod landscape;
mod picture;
mod provisos;
mod rules;
mod setup;
mod talents;
mod team;
mod terms;
mod tuning;
mod words;

#[cfg(test)]
mod tests;

pub use board::{Feature, Square};
pub use deeds::Deeds;
pub use event::{Cause, Event, Outcome};
pub use fight::Fight;
pub use fighter::Fighter;
pub use identity::{FighterId, SeatId};
pub use picture::{Pawn, Picture};
pub use rules::{ArenaRefusal, Command, Match, Odds};
pub use setup::{BoardSize, Goal, Player, Seat, Setup, SetupFault, Side};
pub use talents::{Action, Kit, Role, Talent, Tree};
pub use team::{Build, Team, TeamFault};
pub use terms::{Band, Condition, MOST_INERTIA, MOST_TOKENS, Vitals};
pub use tuning::ARENA;
