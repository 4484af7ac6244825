//! What the club can refuse.

use thiserror::Error;

use crate::{
    arena::{ArenaRefusal, SetupError},
    store::{FileName, StoreError},
};

#[derive(Clone, Debug, Error, PartialEq)]
pub enum ClubError {
    #[error("this copy of the game is in no club")]
    NoClub,
    #[error("the club has no member called \"{0}\"")]
    NoSuchMember(String),
    #[error("{0} is not on")]
    Away(FileName),
    #[error("{0} has turned watching off")]
    Private(FileName),
    #[error("{0} is playing a daily, which you can watch once you have finished your own")]
    Spoiler(FileName),
    #[error("you cannot watch yourself")]
    WatchingSelf,
    #[error("a challenge needs a human seat for you, and a seat for another member")]
    NeedsBoth,
    #[error(
        "{0} has {1} shared matches open, which is the most; each closes once they have seen its end"
    )]
    TooManyMatches(FileName, usize),
    #[error(
        "{0} has {1} matches open with you, which is the most; each closes once they have seen its end"
    )]
    TooManyTogether(FileName, usize),
    #[error("a shared match is always saved, and never goes under Load")]
    NoCopies,
    #[error("the match has moved on since you last saw it, so the order was not given")]
    MovedOn,
    /// This holds the result, in words.
    #[error("the match has already ended. {}", .0.trim_end_matches('.'))]
    AlreadyOver(String),
}

/// Why a shared match could not be started, followed or played.
#[derive(Debug, Error)]
pub enum SharedMatchError {
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Refused(#[from] ArenaRefusal),
}
