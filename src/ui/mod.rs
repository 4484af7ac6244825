//! The full-screen front end: a stack of screens, drawn whole after every key.
//!
//! [`style`], [`paint`], [`keys`] and [`widgets`] are what screens are made of. The screens are in
//! [`mission`], [`tour`], [`arena`], [`club`], [`replay`], [`help`] and [`menus`], and [`interface`] runs them.

mod app;
mod arena;
mod club;
mod help;
mod hotspots;
mod interface;
mod keys;
mod looks;
mod menus;
mod mission;
mod paint;
mod pictures;
mod platform;
mod replay;
mod screen;
mod style;
mod tour;
mod widgets;

#[cfg(test)]
mod tests;

pub use app::App;
pub use interface::{Interface, Response};
pub use looks::Looks;
pub use platform::{PageRequest, Platform};

use self::{
    hotspots::{Confirming, Hotspots},
    keys::Press,
    screen::{Flow, KeyMode, Screen},
};
