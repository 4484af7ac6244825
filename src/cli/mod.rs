//! The command line is parsed here, and wired to a front end or to a report.

mod args;
mod failure;
mod man;
mod play;
mod profile;
mod reports;
mod screen;
mod transfer;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use clap::{CommandFactory, Parser};
use clap_complete::Shell;

use self::{
    args::{Cli, CliCommand, GlobalOptions},
    failure::Failure,
};
use crate::{
    dice::fresh_seed,
    mission::Setup,
    plain::printable,
    request::GameRequest,
    scenario::file::{self, Overrides},
    store,
};

/// A failure may quote a file, so its message is cut to this many characters.
const LONGEST_MESSAGE: usize = 2000;

pub fn run() -> ExitCode {
    let Cli { command, global } = Cli::parse();
    if global.hosted {
        store::hide_folders();
    }
    // With a handler in place, a write past the limit on a file's size fails and does not kill us.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
    let outcome = match command {
        Some(command) => dispatch(command, &global),
        None => play::resume(&global),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            let message = printable(&failure.to_string(), LONGEST_MESSAGE);
            // `eprintln!` would panic if the terminal had gone.
            _ = writeln!(io::stderr(), "cadre: {message}");
            ExitCode::FAILURE
        }
    }
}

fn dispatch(command: CliCommand, global: &GlobalOptions) -> Result<(), Failure> {
    match command {
        CliCommand::New { options, mission: None } => {
            let spec = options.mission.spec(fresh_seed()).map_err(Failure::BadOption)?;
            play::start(global, GameRequest::NewMissionWith(spec, options.with))
        }
        CliCommand::New { options, mission: Some(path) } => {
            let overrides =
                Overrides { seed: options.mission.seed, difficulty: options.mission.difficulty };
            let setup = read_mission(global, &path, overrides)?;
            play::start(global, GameRequest::MissionFile(Box::new(setup), options.with))
        }
        CliCommand::Tour { options, abandon } => play::tour(global, &options, abandon),
        CliCommand::Daily => play::start(global, GameRequest::Daily),
        CliCommand::Arena(options) => play::arena(global, &options),
        CliCommand::Replay { file } => play::replay(global, file.as_deref()),
        CliCommand::Watch { name } => play::watch(global, &name),
        CliCommand::Check { file } => {
            reports::check(&read_mission(global, &file, Overrides::default())?)
        }
        CliCommand::Scores { club: false } => reports::scores(global),
        CliCommand::Scores { club: true } => reports::boards(global),
        CliCommand::Who => reports::who(global),
        CliCommand::Export { file } => transfer::export(global, &file),
        CliCommand::Import { file } => transfer::import(global, &file),
        CliCommand::Sim(options) => reports::sim(global, &options),
        CliCommand::Completions { shell } => print_completions(shell),
        CliCommand::Man => Ok(man::render(Cli::command(), &mut io::stdout())?),
        CliCommand::RemoveProfile => remove_profile(global),
    }
}

fn read_mission(
    global: &GlobalOptions,
    path: &Path,
    overrides: Overrides,
) -> Result<Setup, Failure> {
    let bytes = global.allow(path)?.read(file::MOST_BYTES)?;
    file::read(&bytes, overrides, fresh_seed())
        .map_err(|fault| Failure::MissionFile { file: path.display().to_string(), fault })
}

fn print_completions(shell: Shell) -> Result<(), Failure> {
    // The generator panics if a write fails, so it is not given standard output itself.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "cadre", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

fn remove_profile(global: &GlobalOptions) -> Result<(), Failure> {
    if !global.hosted {
        return Err(Failure::NotHosted);
    }
    Ok(global.open_session()?.leave_the_club()?)
}
