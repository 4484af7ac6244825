//! These are the arena's screens: the form that sets a match up, the team builder, and the match.

mod action_list;
mod builder;
mod draft;
mod hints;
mod key_bar;
mod marks;
pub mod panes;
mod play;
mod render;
mod setup;
mod summary;
mod targeting;
mod team_menu;

pub use play::MatchScreen;
pub use setup::SetupForm;
