//! What has happened in a game of either kind, as it is logged, animated and replayed.

mod frame;
mod kind;
mod log;
mod migrations;
mod playhead;
mod replay;

pub use frame::{Caption, Flash, Frame, GameJournal, GamePicture, GameTitle, StoredFrame, entries};
pub use kind::EventKind;
pub use log::{Entry, Facts, Log, Tone, Weight, Who};
pub use playhead::Playhead;
pub use replay::Replay;
