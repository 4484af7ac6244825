//! Matches between members of a club.
//!
//! The match itself is a log in the club's folder, to which each order adds what happened and how
//! things then stood. Every member keeps a copy as an ordinary match in hand, and so has a log, a
//! replay and a record of it. A copy only ever changes by following the log.

mod challenge;
mod commit;
mod list;
mod play;

use std::time::Duration;

pub use commit::Commit;
pub use list::{Attention, SharedMatch};

use crate::{
    arena::{Picture, Seat},
    controller::{history::Frame, identity::GameId},
    plain::is_same_name,
    store::{ClubFolder, SharedLog},
};

/// How often a waiting player looks at the match, in case its last mover was killed before ringing.
pub const MATCH_POLL: Duration = Duration::from_secs(1);

/// What one member knows of their shared matches.
pub struct SharedMatches {
    folder: ClubFolder,
    listed: Vec<list::Listing>,
    /// The log of the match in hand, as far as it has been followed.
    followed: Option<(GameId, SharedLog<Commit>)>,
    /// What has happened in the match in hand, and no front end has asked for yet.
    unshown: Vec<Frame<Picture>>,
    /// News of the matches, for the player to be told.
    notices: Vec<String>,
}

impl SharedMatches {
    pub(super) fn new(folder: ClubFolder) -> Self {
        Self {
            folder,
            listed: Vec::new(),
            followed: None,
            unshown: Vec::new(),
            notices: Vec::new(),
        }
    }

    pub(in crate::controller) fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    fn log_of(&self, id: GameId) -> SharedLog<Commit> {
        self.folder.shared_match(id.0)
    }
}

/// Who sits in a seat. A member who is called "computer" is told apart from the real one.
fn sitter_name(seat: &Seat) -> String {
    match &seat.member {
        Some(name) if is_same_name(name, "computer") => format!("@{name}"),
        Some(name) => name.clone(),
        None => "computer".into(),
    }
}
