//! What the club can refuse.

use thiserror::Error;

use crate::{
    arena::{ArenaRefusal, SetupError},
    store::{FileName, StoreError},
};

#[derive(Clone, Debug, Error, PartialEq)]
pub enum ClubError {
    #[error("this copy of the game is not part of a club")]
    NoClub,
    #[error("the club has no member called \"{0}\"")]
    NoSuchMember(String),
    #[error("{0} is not online")]
    Away(FileName),
    #[error("{0} does not allow watchers")]
    Private(FileName),
    #[error("{0} is playing a daily, which you can watch once you have finished your own")]
    Spoiler(FileName),
    #[error("you cannot watch yourself")]
    WatchingSelf,
    #[error("in a challenge, one player must be you (human) and another must be a club member")]
    NeedsBoth,
    #[error(
        "{0} already has {1} shared matches open, which is the limit; a match closes when they have seen how it ended"
    )]
    TooManyMatches(FileName, usize),
    #[error(
        "{0} already has {1} matches open with you, which is the limit; a match closes when they have seen how it ended"
    )]
    TooManyTogether(FileName, usize),
    #[error("a shared match is saved automatically, and you cannot save a copy of it")]
    NoCopies,
    #[error("the match has changed since you last saw it, so your order was not carried out")]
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
