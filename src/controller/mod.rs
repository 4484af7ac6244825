//! Running games: whose move it is, the computer's turns, undo, and saving before anything is
//! shown. Front ends talk to a [`Session`].

mod arena;
mod keeper;
mod log;
mod march;
mod mission;
mod record;
mod reel;
mod replay;
mod session;
mod shelf;

#[cfg(test)]
mod tests;

pub use arena::ArenaOrder;
pub use log::{Entry, Tone};
pub use mission::{Denial, MissionTable, Order, Purpose};
pub use record::{Ending, Record};
pub use reel::{Beat, Flash};
pub use replay::{Game, Reel, Replay};
pub use session::{Access, Session, SessionError};
