//! Arguments and wiring.

mod args;
mod man;
mod play;
mod reports;
mod screen;

#[cfg(test)]
mod tests;

use std::{
    io::{self, Write},
    path::Path,
    process::ExitCode,
    sync::Arc,
};

use clap::{CommandFactory, Parser};
use thiserror::Error;

use self::args::{Cli, Global, Task};
use crate::{
    clock::SystemClock,
    controller::{Access, ClubError, Scoring, Session, SessionError},
    dice::fresh_seed,
    mission::Setup,
    plain::{Fault, printable},
    scenario::{
        self,
        file::{self, Overrides},
    },
    store::{self, ClubFolder, Profile, StoragePath, StoreError},
};

#[derive(Debug, Error)]
enum Failure {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error("not everything was saved: {0}")]
    Unsaved(StoreError),
    #[error("the replay stops early: {0}")]
    CutShort(String),
    #[error("{file}, {fault}")]
    MissionFile { file: String, fault: Fault },
    #[error(
        "there is no terminal to draw on. To play by lines on standard input, add --json or --text"
    )]
    NoTerminal,
    #[error("--hosted allows no paths")]
    HostedPath,
    #[error(
        "the data folder belongs to another account, which could not use files that root made. Run this as that account: sudo -u '#{owner}' cadre ..."
    )]
    RootInAnothersFolder { owner: u32 },
    #[error("no game has been finished yet, so there is no replay")]
    NoReplay,
    #[error("{0}")]
    BadOption(String),
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

pub fn run() -> ExitCode {
    let Cli { task, global } = Cli::parse();
    if global.hosted {
        store::hide_folders();
    }
    // With a handler in place, a file over the size limit is an error rather than the end.
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
    match dispatch(task, &global) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            // Not `eprintln!`, which panics if the terminal has gone.
            _ = writeln!(io::stderr(), "cadre: {}", printable(&failure.to_string(), 2000));
            ExitCode::FAILURE
        }
    }
}

fn dispatch(task: Option<Task>, global: &Global) -> Result<(), Failure> {
    match task {
        None => play::resume(global),
        Some(Task::New { options, mission: None }) => play::new_mission(
            global,
            scenario::generate(&options.spec(fresh_seed()).map_err(Failure::BadOption)?),
            Scoring::Recorded,
        ),
        Some(Task::New { options, mission: Some(path) }) => {
            let overrides = Overrides { seed: options.seed, difficulty: options.difficulty };
            play::new_mission(global, read_mission(global, &path, overrides)?, Scoring::File)
        }
        Some(Task::Tour { options, abandon }) => play::tour(global, &options, abandon),
        Some(Task::Daily) => play::daily(global),
        Some(Task::Arena(options)) => play::arena(global, &options),
        Some(Task::Replay { file }) => play::replay(global, file.as_deref()),
        Some(Task::Check { file }) => {
            reports::check(&read_mission(global, &file, Overrides::default())?)
        }
        Some(Task::Scores { club: false }) => reports::scores(global),
        Some(Task::Scores { club: true }) => reports::boards(global),
        Some(Task::Who) => reports::who(global),
        Some(Task::Watch { name }) => play::watch(global, &name),
        Some(Task::Sim(options)) => reports::sim(global, &options),
        Some(Task::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "cadre", &mut script);
            Ok(io::stdout().write_all(&script)?)
        }
        Some(Task::RemoveProfile) if !global.hosted => {
            Err(Failure::BadOption("remove-profile is for a host, and needs --hosted".into()))
        }
        Some(Task::RemoveProfile) => Ok(global.open_session()?.leave_the_club()?),
        Some(Task::Man) => Ok(man::render(Cli::command(), &mut io::stdout())?),
    }
}

fn read_mission(global: &Global, path: &Path, overrides: Overrides) -> Result<Setup, Failure> {
    let bytes = global.allow(path)?.read(file::MOST_BYTES)?;
    file::read(&bytes, overrides, fresh_seed())
        .map_err(|fault| Failure::MissionFile { file: path.display().to_string(), fault })
}

impl Global {
    /// Only a player who is not on a host may name a file.
    fn allow(&self, path: &Path) -> Result<StoragePath, Failure> {
        if self.hosted { Err(Failure::HostedPath) } else { Ok(StoragePath::on_disk(path)) }
    }

    /// A profile is found in any letter case, as it would be on a disk that ignores case.
    fn find_profile(&self) -> Result<Profile, Failure> {
        let profile = Profile::locate(self.data_dir.as_deref(), self.profile.clone())?;
        let Some(club) = profile.club() else { return Ok(profile) };
        if let Some(owner) = club.owner_that_root_would_lock_out() {
            return Err(Failure::RootInAnothersFolder { owner });
        }
        // A host has already decided whose profile this is, so no other may stand in for it.
        if !self.hosted
            && let Some(existing) = club.find_member(self.profile.as_str())
        {
            return Ok(Profile::locate(self.data_dir.as_deref(), existing)?);
        }
        Ok(profile)
    }

    fn find_club(&self) -> Result<ClubFolder, Failure> {
        let club = self.find_profile()?.club().cloned();
        Ok(club.ok_or(SessionError::Club(ClubError::NoClub))?)
    }

    fn open_session(&self) -> Result<Session, Failure> {
        let access = if self.hosted { Access::Hosted(self.quota) } else { Access::Own };
        Ok(Session::open(self.find_profile()?, access, Arc::new(SystemClock::start()))?)
    }
}
