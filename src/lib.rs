//! Cadre: a squad-tactics roguelike for the terminal. `docs/architecture.md` is the map of this
//! crate.
//!
//! The game's public surface is its command line, keys, files and text protocol. This library is
//! there for the programs in `src/bin`, and promises nothing to any other.

pub mod cli;
pub mod clock;
pub mod store;

mod ai;
mod arena;
mod asset;
mod catalogue;
mod coach;
mod controller;
mod dice;
mod grid;
mod manual;
mod mission;
mod options;
mod plain;
mod request;
mod scenario;
mod settings;
mod sim;
mod terminal;
mod text;
mod tour;
mod ui;

#[cfg(test)]
mod testing;
