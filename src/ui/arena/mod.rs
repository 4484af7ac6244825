//! The arena's screens: setup, the team builder, and the match.

mod builder;
pub mod map;
mod play;
mod render;
mod setup;

pub use play::MatchScreen;
pub use setup::SetupForm;
