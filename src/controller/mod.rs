//! Running games: whose move it is, the computer's turns, undo, and saving before anything is
//! shown. Front ends talk to a [`Session`].

mod arena;
mod keeper;
mod mission;
mod notes;
mod record;
mod session;
mod shelf;
mod story;

#[cfg(test)]
mod tests;

pub use arena::ArenaOrder;
pub use mission::{Denial, March, MissionTable, Order, Purpose};
pub use record::{Ending, Record};
pub use session::{Access, Game, Session, SessionError};
pub use story::{Beat, Entry, Flash, Reel, Replay, Tone, Weight, entries};
