//! Why a request to the session can fail.

use thiserror::Error;

use crate::{
    arena::{self, SetupError},
    controller::{
        archive::ArchiveError,
        club::{ClubError, SharedGameError},
        games::OrderError,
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
    #[error(transparent)]
    Mission(#[from] OrderError),
    #[error("no game is in progress")]
    NoGame,
    #[error("a {} is saved automatically, and you cannot save a copy of it", .0.noun())]
    NoCopies(Game),
    /// A tier or a detachment has yet to be opened, and this says how it can be.
    #[error("{0}")]
    NotOpen(String),
}

/// A front end treats a refusal alike, whether or not the game is shared.
impl From<SharedGameError> for SessionError {
    fn from(error: SharedGameError) -> Self {
        match error {
            SharedGameError::Club(error) => error.into(),
            SharedGameError::Store(error) => error.into(),
            SharedGameError::Setup(fault) => fault.into(),
            SharedGameError::Arena(refusal) => refusal.into(),
            SharedGameError::Mission(refusal) => refusal.into(),
        }
    }
}
