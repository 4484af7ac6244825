//! The game, in a terminal.

fn main() -> std::process::ExitCode {
    cadre::cli::run()
}
