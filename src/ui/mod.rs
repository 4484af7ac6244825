//! The full-screen front end: a stack of screens, drawn whole after every key.
//!
//! [`style`], [`paint`], [`keys`] and [`widgets`] are what screens are made of. The screens are in
//! [`mission`], [`tour`], [`arena`], [`club`], [`replay`], [`help`] and [`menus`], and [`interface`] runs them.

mod app;
mod arena;
mod club;
mod help;
mod interface;
mod keys;
mod looks;
mod menus;
mod mission;
mod paint;
mod pictures;
mod replay;
mod screen;
mod style;
mod tour;
mod widgets;

#[cfg(test)]
mod tests;

pub use app::App;
pub use interface::Interface;
pub use looks::Looks;

use self::{
    keys::Press,
    screen::{Flow, KeyMode, Screen},
};
