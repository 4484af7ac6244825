//! How a guard keeps watch, and whom it notices.

use serde::{Deserialize, Serialize};

use super::{Awareness, Gait, Unit};
use crate::{
    grid::{Facing, Pos},
    mission::{Side, Skill, TUNING},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    pub facing: Facing,
    pub leg: Leg,
    /// A calm guard's next turn, which is settled before the squad's.
    pub beat: Option<Beat>,
}

/// Which end of its patrol a guard is making for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Leg {
    #[default]
    Out,
    Back,
}

/// One turn of a guard's routine: any steps, and then a turn of the head.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    pub route: Vec<Pos>,
    pub facing: Facing,
}

/// Someone looking out from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gaze {
    pub from: Pos,
    /// `None` looks all round.
    pub facing: Option<Facing>,
    pub awareness: Awareness,
}

impl Unit {
    /// Only a guard that is not yet alerted has one.
    pub fn facing(&self) -> Option<Facing> {
        let is_unaware = self.vigilance.awareness() != Awareness::Alerted;
        (self.side() == Side::Enemy && is_unaware && self.is_active()).then_some(self.watch.facing)
    }

    pub fn gaze(&self) -> Gaze {
        Gaze { from: self.pos, facing: self.facing(), awareness: self.vigilance.awareness() }
    }

    /// Sneaking, and with no running this round to spoil it.
    pub fn is_stealthy(&self) -> bool {
        self.gait == Gait::Sneaking && !self.round.ran
    }

    /// Whether an observer who had it in sight at `pos` would notice it.
    pub fn stands_out(&self, pos: Pos, gaze: Gaze) -> bool {
        if !self.is_stealthy() {
            return true;
        }
        let (distance, stealth) = (gaze.from.distance(pos), self.skill(Skill::Stealth));
        if gaze.facing.is_none_or(|facing| facing.covers(gaze.from, pos)) {
            distance <= (TUNING.notice.within[gaze.awareness] - stealth).max(TUNING.notice.least)
        } else {
            distance <= 1 && stealth == 0
        }
    }
}
