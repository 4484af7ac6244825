//! Cadre: a squad-tactics roguelike for the terminal. `docs/architecture.md` is the map of this
//! crate.
//!
//! The game's public surface is its command line, keys, files and text protocol. This library is
//! there for the programs in `src/bin` and for the web page, and promises nothing to any other.

// The page has no command line, text play or simulator, so it leaves unused what only they need.
#![cfg_attr(target_family = "wasm", allow(dead_code, unused_imports))]

pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod cli;

mod ai;
mod arena;
mod asset;
mod catalogue;
mod clock;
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
#[cfg(not(target_family = "wasm"))]
mod sim;
mod store;
mod terminal;
#[cfg(not(target_family = "wasm"))]
mod text;
mod tour;
mod ui;

#[cfg(test)]
mod testing;
