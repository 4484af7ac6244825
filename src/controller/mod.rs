//! What lies between the rules and the front ends.
//!
//! A [`Session`] has three parts: the [`Games`] in hand, the [`Archive`] of all that is kept, and the
//! [`Club`]. Front ends read from the parts, and ask the session for any change, which it saves before
//! it is shown. Each module here uses only those before it: `identity`, `history`, `games`,
//! `archive`, `club`, `session`, `transfer`.

mod archive;
mod club;
mod games;
mod history;
mod identity;
mod session;
mod transfer;

#[cfg(test)]
mod tests;

pub use archive::{
    Archive, Ending, Quota, Record, RecordedMission,
    record::{MatchTally, RecordedDaily, RecordedMatch, RecordedTour, Tally},
};
pub use club::{
    Attention, BoardRow, Club, ClubError, DailyReplay, Leaderboard, Leaderboards, Member,
    SharedGame, Standing, WatchedPicture, Watcher,
};
pub use games::{
    ARENA_DRILL, ArenaOrder, Attendance, Challenge, Column, Crew, CrewOrder, DrillStep, March,
    Mishap, Occasion, Order, PartnerId, PartnerState, Phrase, RunningMission, Scoring, SquareMark,
    Stakes, TIME_TO_REACT,
};
pub use history::{
    Entry, EventKind, Facts, Flash, Frame, GamePicture, GameTitle, Playhead, Replay, Tone, Weight,
    Who, entries,
};
pub use identity::Game;
pub use session::{Access, Session, SessionError};
pub use transfer::{Export, Import, LARGEST_EXPORT, TransferError, describe_profile};
