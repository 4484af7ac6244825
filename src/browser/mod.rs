//! The game as a web page, where xterm.js is one more terminal. `web/page` has the script that drives it.

#[cfg(target_family = "wasm")]
mod bindings;
mod host;
mod link;
mod page;
mod sitting;

pub use self::{host::Host, page::Page};
