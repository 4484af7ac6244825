//! What things cost, and how AP turn into move points to pay for them.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    mission::{Ap, MissionRefusal, MovePoints},
    plain::counted,
};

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

    /// Returns what is left after `cost`, for a unit whose Move is worth `move_size`.
    pub fn pay(self, cost: Cost, move_size: MovePoints) -> Result<Self, MissionRefusal> {
        let mut needs = cost.ap;
        let mut points = self.points;
        if cost.points > points {
            needs = Ap(needs.0.saturating_add(1));
            points = points + move_size;
        }
        let is_only_moving = cost.ap == Ap(0);
        if needs > self.ap {
            return Err(if is_only_moving {
                MissionRefusal::NoApLeft
            } else {
                MissionRefusal::NeedsAp { needs, has: self.ap }
            });
        }
        // One AP always buys at least one step, however dear. Any other action ends the Move.
        let points_left = if is_only_moving { points.0.saturating_sub(cost.points.0) } else { 0 };
        Ok(Self { ap: Ap(self.ap.0 - needs.0), points: MovePoints(points_left) })
    }
}

/// Move points are shown as the steps that they would have paid for, which is what players count.
impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let steps = counted((self.points.0 / MovePoints::STRAIGHT.0).max(1).into(), "step");
        match (self.ap.0, self.points.0) {
            (0, 0) => write!(f, "free"),
            (0, _) => write!(f, "{steps}"),
            (ap, 0) => write!(f, "{ap} AP"),
            (ap, _) => write!(f, "{ap} AP and {steps}"),
        }
    }
}
