//! The terminal itself: what it can do, its modes, keys, signals and output. It knows nothing of
//! the game.

mod abilities;
mod backend;
mod console;
#[cfg(unix)]
mod decoder;
mod input;
#[cfg(unix)]
mod jobs;
mod key;
mod lines;
mod modes;
mod pen;
#[cfg(any(not(unix), test))]
mod portable;
#[cfg(unix)]
mod shutdown;
#[cfg(unix)]
mod unix;

#[cfg(test)]
#[cfg(unix)]
mod tests;

#[cfg(test)]
pub use self::backend::ThriftyBackend;
#[cfg(not(unix))]
use self::portable::InputSource;
#[cfg(not(unix))]
pub use self::portable::{JobControl, Shutdown};
#[cfg(unix)]
use self::unix::InputSource;
pub use self::{
    abilities::{Capabilities, ColourDepth, Font, env_var},
    console::Console,
    input::{Input, Woken},
    key::Key,
    lines::{LineSource, Lines},
};
#[cfg(unix)]
pub use self::{jobs::JobControl, shutdown::Shutdown};

/// Whether Ctrl-Z may stop the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspending {
    Allowed,
    Refused,
}
