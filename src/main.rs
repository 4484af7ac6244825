//! Cadre: a squad-tactics roguelike for the terminal. `docs/architecture.md` is the map of this
//! crate.

mod ai;
mod arena;
mod asset;
mod catalogue;
mod cli;
mod controller;
mod dice;
mod grid;
mod manual;
mod mission;
mod options;
mod plain;
mod scenario;
mod settings;
mod sim;
mod store;
mod terminal;
mod text;
mod tour;
mod ui;

#[cfg(test)]
mod testing;

fn main() -> std::process::ExitCode {
    cli::run()
}
