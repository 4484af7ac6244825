//! What the player can ask for.

use thiserror::Error;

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
}

impl Order {
    /// Says whether the order rolls no dice of its own. If so, it can be taken back as long as it has
    /// shown nothing new.
    pub(super) fn is_small(self) -> bool {
        match self {
            Self::Command(Command::Act(_, action)) => action.is_small(),
            Self::March { .. } | Self::Pace(_) | Self::Hold(_) | Self::TakeAll(_) => true,
            Self::Command(_) | Self::Undo | Self::WatchAndEnd | Self::Coach(_) => false,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum OrderError {
    #[error(transparent)]
    Refused(#[from] MissionRefusal),
    #[error(
        "there is nothing to undo. You can undo only a step or a small action that revealed nothing new"
    )]
    NothingToUndo,
}
