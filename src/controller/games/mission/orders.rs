//! What the player can ask for.

use thiserror::Error;

use super::{PartnerId, SquareMark};
use crate::{
    grid::Pos,
    mission::{Action, Command, Gait, MissionRefusal, UnitId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    /// One command of the rules. A `Go` takes the careful route, and stops beside a goal that cannot
    /// be stood on.
    Command(Command),
    Undo,
    /// The whole squad heads for a square, over several turns if need be.
    March {
        goal: Pos,
        leader: Option<UnitId>,
    },
    /// All who can go on overwatch, and the turn ends.
    WatchAndEnd,
    /// All who can take up this gait.
    Pace(Gait),
    /// A unit waits where it is until there is contact, or stops waiting.
    Hold(UnitId),
    /// A unit takes up all that is underfoot.
    TakeAll(UnitId),
    /// The coach is called, or sent away.
    Coach(bool),
    Crew(CrewOrder),
}

/// What only a player of a co-op mission can ask for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CrewOrder {
    Mark(SquareMark),
    HandOver(UnitId, PartnerId),
    TakeOver(PartnerId),
    /// The player accepts the invitation, or comes back for troopers who were taken over.
    Join,
    /// The player declines the invitation, or gives the mission up.
    Leave,
    /// The best shot is taken for each partner who is away, or too slow to answer a reaction.
    Hurry,
}

impl Order {
    /// Says whether the order rolls no dice of its own. If so, it can be taken back as long as it has
    /// shown nothing new.
    pub(super) fn is_small(self) -> bool {
        match self {
            Self::Command(Command::Act(_, action)) => action.is_small(),
            Self::March { .. } | Self::Pace(_) | Self::Hold(_) | Self::TakeAll(_) => true,
            Self::Command(_) | Self::Undo | Self::WatchAndEnd | Self::Coach(_) | Self::Crew(_) => {
                false
            }
        }
    }

    pub(super) fn starts_sneaking(self) -> bool {
        matches!(
            self,
            Self::Pace(Gait::Sneaking)
                | Self::Command(Command::Act(_, Action::SetGait(Gait::Sneaking)))
        )
    }

    /// Returns the unit that the order is for, if it is for only one.
    pub fn unit(self) -> Option<UnitId> {
        match self {
            Self::Command(Command::Act(unit, _)) | Self::Hold(unit) | Self::TakeAll(unit) => {
                Some(unit)
            }
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum OrderError {
    #[error(transparent)]
    Refused(#[from] MissionRefusal),
    #[error(
        "there is nothing to undo. You can undo only a step or a small action that revealed nothing new"
    )]
    NothingToUndo,
    #[error("this is not a co-op mission")]
    NoCrew,
    #[error(transparent)]
    Crew(#[from] CrewRefusal),
}

/// Why a player of a co-op mission cannot do something. Any name in it is a partner's.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum CrewRefusal {
    #[error("this trooper takes orders only from {0}")]
    NotYourTrooper(String),
    #[error("a trooper who takes orders only from {0} is in the way")]
    InTheWay(String),
    #[error("{0} has taken over your troopers, and you must rejoin to get them back")]
    TakenOver(String),
    #[error("you have ended your turn already")]
    AlreadyEnded,
    #[error("it is the enemy's turn, and a friend is deciding whether to react")]
    NotAsked,
    #[error(
        "you can undo only your own last order, if it revealed nothing and nobody has moved since"
    )]
    NothingToUndo,
    #[error("a co-op mission has no coach")]
    NoCoach,
    #[error("that square is off the site")]
    OffTheSite,
    #[error("you can mark only {0} squares in a turn")]
    TooManyMarks(u8),
    #[error("{0} is not playing")]
    NotPlaying(String),
    #[error("that trooper is theirs already")]
    TheirsAlready,
    #[error("you can hand over only a trooper of your own, and not one whom you have taken over")]
    Borrowed,
    #[error("{0} has no troopers for you to take over")]
    NobodyToTake(String),
    #[error("{0} is here, and has not kept you waiting for two minutes")]
    NotLate(String),
    #[error("you are playing already")]
    AlreadyIn,
    #[error("you are no longer part of this mission")]
    Gone,
    /// This holds what has changed, in sentences.
    #[error("a friend moved first, so your order was not carried out. {}", .0.trim_end_matches(['.', '!']))]
    Overtaken(String),
}
