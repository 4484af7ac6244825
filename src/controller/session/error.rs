//! Why a request to the session can fail.

use thiserror::Error;

use crate::{
    arena::{self, SetupError},
    controller::{
        archive::ArchiveError,
        club::{ClubError, SharedMatchError},
        identity::Game,
    },
    store::StoreError,
    tour,
};

#[derive(Debug, Error)]
pub enum SessionError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Archive(#[from] ArchiveError),
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Tour(#[from] tour::TourRefusal),
    #[error(transparent)]
    Arena(#[from] arena::ArenaRefusal),
    #[error("no game is in progress")]
    NoGame,
    #[error("a {} is saved automatically, and you cannot save a copy of it", .0.noun())]
    NoCopies(Game),
    /// A tier or a detachment has yet to be opened, and this says how it can be.
    #[error("{0}")]
    NotOpen(String),
}

/// A front end treats a refusal alike, whether or not the match is shared.
impl From<SharedMatchError> for SessionError {
    fn from(error: SharedMatchError) -> Self {
        match error {
            SharedMatchError::Club(error) => error.into(),
            SharedMatchError::Store(error) => error.into(),
            SharedMatchError::Setup(fault) => fault.into(),
            SharedMatchError::Refused(refusal) => refusal.into(),
        }
    }
}
