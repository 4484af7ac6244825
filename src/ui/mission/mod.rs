//! The mission screen. Its [`modes`] decide what keys mean, its [`panes`] what is shown, and
//! [`screen`] carries out what the player intends.

mod coach;
mod context;
mod layout;
mod modes;
mod overview;
pub mod panes;
mod screen;
mod shading;

use self::context::Context;
pub use self::screen::MissionScreen;
