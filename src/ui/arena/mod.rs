//! The arena's screens: setup, the team builder, and the match.

mod builder;
mod coach;
mod layout;
mod marks;
pub mod panes;
mod play;
mod render;
mod setup;
mod summary;
mod team_menu;

pub use play::MatchScreen;
pub use setup::SetupForm;
