//! What things cost, and how AP turn into move points to pay for them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::mission::{Ap, MissionRefusal, MovePoints};

/// The price of an action. Any move points are paid first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cost {
    pub points: MovePoints,
    pub ap: Ap,
}

impl From<Ap> for Cost {
    fn from(ap: Ap) -> Self {
        Self { ap, ..Self::default() }
    }
}

impl From<MovePoints> for Cost {
    fn from(points: MovePoints) -> Self {
        Self { points, ..Self::default() }
    }
}

/// What a unit has left to spend.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Budget {
    pub ap: Ap,
    pub points: MovePoints,
}

impl Budget {
    /// Whether there is anything to walk with, beyond `reserve`.
    pub fn can_move_keeping(self, reserve: Ap) -> bool {
        self.ap > reserve || (self.ap == reserve && self.points >= MovePoints::STRAIGHT)
    }

    /// What is left after `cost`, for a unit whose Move is worth `move_size`.
    pub fn pay(self, cost: Cost, move_size: MovePoints) -> Result<Self, MissionRefusal> {
        let moves = u8::from(cost.points > self.points);
        let needs = Ap(cost.ap.0.saturating_add(moves));
        let Some(ap) = self.ap.0.checked_sub(needs.0).map(Ap) else {
            let only_moving = cost.ap == Ap(0);
            return Err(if only_moving {
                MissionRefusal::Spent
            } else {
                MissionRefusal::NeedsAp { needs, has: self.ap }
            });
        };
        // Saturating, because one AP always buys at least one step.
        let points = (self.points + move_size.when(moves > 0)).0.saturating_sub(cost.points.0);
        Ok(Self { ap, points: MovePoints(points).when(cost.ap == Ap(0)) })
    }
}

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.ap.0, self.points.0) {
            (0, 0) => write!(f, "free"),
            (0, points) => write!(f, "{points} move"),
            (ap, 0) => write!(f, "{ap} AP"),
            (ap, points) => write!(f, "{ap} AP +{points} move"),
        }
    }
}
