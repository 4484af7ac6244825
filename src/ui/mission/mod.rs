//! The mission screen. Its [`modes`] decide what keys mean, its [`panes`] what is shown, and
//! [`screen`] carries out what the player intends.

mod coaching;
mod context;
mod hints;
mod modes;
mod overview;
pub mod panes;
mod screen;
mod shading;

use self::context::Context;
#[cfg(test)]
pub use self::modes::JUMP_KEYS;
pub use self::screen::MissionScreen;
