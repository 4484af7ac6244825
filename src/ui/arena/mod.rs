//! The arena's screens: setup, the team builder, and the match.

mod builder;
pub mod panes;
mod play;
mod render;
mod setup;
mod team_menu;

pub use play::MatchScreen;
pub use setup::SetupForm;
