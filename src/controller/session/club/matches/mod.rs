//! Matches between members of a club.
//!
//! The match itself is a log in the club's folder, to which each order adds what happened and how
//! things then stood. Every member keeps a copy as an ordinary match in hand, and so has a log, a
//! replay and a record of it. A copy only ever changes by following the log.

mod challenge;
mod commit;
mod list;
mod play;

pub use commit::Commit;
pub use list::{Attention, SharedMatch};

use crate::{
    arena::Picture,
    controller::{Frame, GameId},
    store::SharedLog,
};

/// What one member knows of theirs.
#[derive(Default)]
pub struct Matches {
    listed: Vec<list::Listing>,
    /// That of the match in hand, as far as it has been followed.
    followed: Option<(GameId, SharedLog<Commit>)>,
    /// What others have done in the match in hand, which no front end has asked for yet.
    unshown: Vec<Frame<Picture>>,
}
