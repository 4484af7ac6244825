//! Running games: whose move it is, the computer's turns, undo, and saving before anything is
//! shown. Front ends talk to a [`Session`].

mod arena;
mod autosave;
mod game;
mod history;
mod identity;
mod migrations;
mod mission;
mod notes;
mod quota;
mod record;
mod replays;
mod session;
mod tour;

#[cfg(test)]
mod tests;

pub use arena::{ArenaOrder, Stakes};
pub use history::{
    Entry, Facts, Flash, Frame, GamePicture, Playhead, Replay, Tone, Weight, Who, entries,
};
pub use identity::Game;
use identity::{GameId, JournalId};
pub use mission::{Column, March, Order, RunningMission, Scoring};
pub use quota::Quota;
pub use record::{Ending, Record, RecordedMission};
pub use session::club::{Attention, Leaderboard, Leaderboards, Member, WatchedPicture, Watcher};
pub use session::{Access, MenuItem, Session, SessionError, today};
