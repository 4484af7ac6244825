//! The terminal itself: what it can do, its modes, keys, signals and output. It knows nothing of
//! the game.

mod abilities;
mod backend;
mod decoder;
mod input;
mod key;
mod pen;

// The rest are for a terminal of the operating system's, which a web page does not have.
#[cfg(not(target_family = "wasm"))]
mod console;
#[cfg(unix)]
mod jobs;
#[cfg(not(target_family = "wasm"))]
mod lines;
#[cfg(not(target_family = "wasm"))]
mod modes;
#[cfg(any(windows, test))]
mod portable;
#[cfg(unix)]
mod shutdown;
#[cfg(unix)]
mod unix;

#[cfg(test)]
#[cfg(unix)]
mod tests;

#[cfg(windows)]
use self::portable::InputSource;
#[cfg(windows)]
pub use self::portable::{JobControl, Shutdown};
#[cfg(unix)]
use self::unix::InputSource;
pub use self::{
    abilities::{Capabilities, ColourDepth, Font, env_var},
    backend::ThriftyBackend,
    decoder::Decoder,
    input::{Input, Scroll, Woken},
    key::Key,
};
#[cfg(not(target_family = "wasm"))]
pub use self::{
    console::Console,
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
