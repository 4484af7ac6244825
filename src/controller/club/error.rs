//! What the club can refuse.

use thiserror::Error;

use crate::{
    arena::{ArenaRefusal, SetupError},
    controller::games::OrderError,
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
    #[error("a co-op mission needs 1 to {0} other members, separated by commas")]
    Partners(usize),
    #[error("{0} is in the mission already")]
    InvitedTwice(FileName),
    #[error("the mission has too few troopers for {0} players")]
    TooFewTroopers(usize),
    #[error(
        "{0} already has {1} shared games open, which is the limit; a game closes when they have seen how it ended"
    )]
    TooManyGames(FileName, usize),
    #[error(
        "{0} already has {1} games open with you, which is the limit; a game closes when they have seen how it ended"
    )]
    TooManyTogether(FileName, usize),
    #[error(
        "{0} has not taken up your last few invitations, so you must wait ten minutes before you send another"
    )]
    InvitedTooOften(FileName),
    #[error("a shared game is saved automatically, and you cannot save a copy of it")]
    NoCopies,
    #[error("that shared game is no longer there")]
    NoSuchGame,
    #[error("that is not an invitation to you. To call off your own, join it and abandon it")]
    NotInvited,
    #[error("only a challenge that you have yet to accept takes a team")]
    NoTeamNeeded,
    #[error("the match has been called off")]
    CalledOff,
    #[error("the match has not begun, because not everyone has answered")]
    NotBegun,
    #[error("the match has already begun")]
    Begun,
    #[error("{0} is not online, and a live match can begin only when everyone is")]
    AwayFromLiveMatch(FileName),
    #[error("no clock is running in that game")]
    NoClock,
    #[error("it is your own move")]
    OwnMove,
    /// This holds the time, in words.
    #[error("the player who is to move still has {0}")]
    TimeLeft(String),
    #[error("a rematch follows a shared match that has ended")]
    NoRematch,
    #[error(
        "the mission's log has passed {0} MiB, which is the limit, so it can only be abandoned"
    )]
    LogFull(u64),
    #[error("you can watch a replay of a daily only after you have played that daily")]
    ReplayWouldSpoil,
    #[error("{0} has no replay of that daily to show")]
    NoReplay(String),
    #[error("the match has changed since you last saw it, so your order was not carried out")]
    MovedOn,
    /// This holds the result, in words.
    #[error("the match has already ended. {}", .0.trim_end_matches('.'))]
    AlreadyOver(String),
}

/// Why a shared game could not be started, followed or played.
#[derive(Debug, Error)]
pub enum SharedGameError {
    #[error(transparent)]
    Club(#[from] ClubError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(transparent)]
    Setup(#[from] SetupError),
    #[error(transparent)]
    Arena(#[from] ArenaRefusal),
    #[error(transparent)]
    Mission(#[from] OrderError),
}
