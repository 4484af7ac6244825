//! A front door on SSH. For each connection it runs the `cadre` beside it, `--hosted`, and does
//! nothing else: the club is the data folder, and needs no server.

mod connection;
mod ending;
mod folder;
mod game;
mod handler;
mod key_file;
mod launch;
mod listener;
mod log;
mod members;
mod name;
mod operator;
mod options;
mod refusal;
mod request;
mod roster;
mod server;
mod terminal;

use std::{
    error::Error,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

use self::{folder::DataFolder, options::Options};

/// These threads only read and write the members' files, which they take turns at.
const MAX_FILE_THREADS: usize = 8;

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            // After a hangup there may be no terminal, and `eprintln!` would panic.
            _ = writeln!(io::stderr(), "cadre-serve: {why}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let folder = DataFolder::at(&options.data_dir()?)?;
    if let Some(command) = &options.command {
        let report = operator::run(command, &folder)?;
        // The work is done, whether or not anyone reads to the end of the report.
        for line in report.lines() {
            _ = writeln!(io::stdout(), "{line}");
        }
        return Ok(());
    }
    let runtime = tokio::runtime::Builder::new_multi_thread()
        .max_blocking_threads(MAX_FILE_THREADS)
        .enable_all()
        .build()?;
    runtime.block_on(listener::run(options, folder))
}
