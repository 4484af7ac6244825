//! These are the reasons for which the program stops with a message.

use std::io;

use thiserror::Error;

use crate::{
    controller::{SessionError, TransferError},
    plain::LineError,
    request::GameRefusal,
    store::{FileName, StoreError},
};

#[derive(Debug, Error)]
pub enum Failure {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Session(#[from] SessionError),
    #[error(transparent)]
    Transfer(#[from] TransferError),
    #[error("{0} exists already: choose another name for the export")]
    FileExists(String),
    #[error("there is no profile called \"{0}\" to export")]
    NoSuchProfile(FileName),
    #[error(transparent)]
    Refused(GameRefusal),
    #[error(
        "a tour is in progress. Run cadre tour with no options to continue it, or add --abandon to give it up"
    )]
    TourInProgress,
    #[error("not everything was saved: {0}")]
    Unsaved(StoreError),
    #[error("the replay stops early: {0}")]
    CutShort(String),
    #[error("{file}, {fault}")]
    MissionFile { file: String, fault: LineError },
    #[error(
        "there is no terminal to draw on. To play with typed commands on standard input, add --json or --text"
    )]
    NoTerminal,
    #[error("you cannot give a file path with --hosted")]
    HostedPath,
    #[error("remove-profile is for a host, and needs --hosted")]
    NotHosted,
    #[error(
        "the data folder belongs to another account, which could not use files that root made. \
         Run this as that account: sudo -u '#{owner}' cadre ..."
    )]
    RootInAnothersFolder { owner: u32 },
    #[error("no game has been finished yet, so there is no replay")]
    NoReplay,
    #[error("{0}")]
    BadOption(String),
    #[error("cannot use the terminal: {0}")]
    Io(#[from] io::Error),
}

impl From<GameRefusal> for Failure {
    fn from(refusal: GameRefusal) -> Self {
        match refusal {
            GameRefusal::TourInProgress => Self::TourInProgress,
            other => Self::Refused(other),
        }
    }
}
