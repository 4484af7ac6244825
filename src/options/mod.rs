//! What can be asked of a new game, on the command line or in text play.

mod arena;
mod mission;
mod one_of;
mod tour;

pub use arena::{ArenaOptions, no_such_team};
pub use mission::{MissionOptions, NewMissionOptions};
pub use one_of::one_of;
pub use tour::TourOptions;
