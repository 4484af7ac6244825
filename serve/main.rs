//! A front door on SSH. For each connection it runs the `cadre` beside it, `--hosted`, and does
//! nothing else: the club is the data folder, and needs no server.

mod connection;
mod game;
mod listener;
mod members;
mod options;
mod server;

use std::{error::Error, fs, process::ExitCode};

use clap::Parser;
use russh::keys::PublicKey;

use self::{
    members::Members,
    options::{Options, Task},
};

fn main() -> ExitCode {
    match run(Options::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(why) => {
            eprintln!("cadre-serve: {why}");
            ExitCode::FAILURE
        }
    }
}

fn run(options: Options) -> Result<(), Box<dyn Error>> {
    let members = Members::open(&options.data_dir()?)?;
    match &options.task {
        None => tokio::runtime::Runtime::new()?.block_on(listener::run(options, members))?,
        Some(Task::AddKey { name, file }) => {
            let text =
                fs::read_to_string(file).map_err(|why| format!("{}: {why}", file.display()))?;
            let key = PublicKey::from_openssh(text.trim_start_matches('\u{feff}').trim())
                .map_err(|why| format!("{} is not an OpenSSH public key: {why}", file.display()))?;
            members.add_key(name, &key)?;
        }
        Some(Task::Ban { name }) => members.ban(name)?,
        Some(Task::Unban { name }) => members.unban(name)?,
        Some(Task::Registration { state }) => members.set_registration(*state)?,
        Some(Task::Members) => members.describe()?.iter().for_each(|line| println!("{line}")),
    }
    Ok(())
}
