//! How a guard keeps watch, and whom it notices.

use serde::{Deserialize, Serialize};

use super::{Awareness, Duty, Gait, Unit};
use crate::{
    grid::{Facing, Pos},
    mission::{Immunity, Senses, Side, Skill, TUNING, ViewArc},
};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Watch {
    pub facing: Facing,
    pub leg: Leg,
    /// At its post it keeps facing one way, where other guards look around.
    pub is_still: bool,
    /// A calm guard's next turn, which is settled before the squad's.
    pub next_move: Option<NextMove>,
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
pub struct NextMove {
    pub route: Vec<Pos>,
    pub facing: Facing,
}

/// Someone looking out from a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Gaze {
    pub from: Pos,
    /// This is `None` for someone who looks all round.
    pub facing: Option<Facing>,
    pub awareness: Awareness,
    pub senses: Senses,
}

impl Gaze {
    /// Whether it could notice anyone at all on a square that is in its sight.
    pub fn takes_in(self, pos: Pos) -> bool {
        match self.senses.arc {
            ViewArc::Asleep => false,
            ViewArc::Narrow => self.facing.is_some_and(|facing| facing.faces(self.from, pos)),
            ViewArc::Half | ViewArc::AllRound => true,
        }
    }
}

impl Unit {
    /// Whether it is a guard that is awake, and not yet alerted.
    pub fn is_on_watch(&self) -> bool {
        let is_unaware = self.vigilance.awareness() != Awareness::Alerted;
        self.side() == Side::Enemy && is_unaware && self.is_active() && !self.condition.asleep
    }

    /// Whether it stands on a square, or its duty ends there.
    pub fn has_business_on(&self, pos: Pos) -> bool {
        self.pos == pos || matches!(self.duty, Duty::Patrol(_, end) if end == pos)
    }

    /// Returns the way that it looks, unless it looks all round.
    pub fn facing(&self) -> Option<Facing> {
        let has_one = match self.class.spec().senses.arc {
            ViewArc::Half => self.is_on_watch(),
            ViewArc::Narrow => self.is_active(),
            ViewArc::AllRound | ViewArc::Asleep => false,
        };
        has_one.then_some(self.watch.facing)
    }

    pub fn gaze(&self) -> Gaze {
        let mut senses = self.class.spec().senses;
        senses.night |= self.armour_total(|armour| armour.night_vision.into()) > 0
            || self.is_immune_to(Immunity::Darkness);
        if self.condition.asleep {
            senses.arc = ViewArc::Asleep;
        }
        Gaze {
            from: self.pos,
            facing: self.facing(),
            awareness: self.vigilance.awareness(),
            senses,
        }
    }

    /// Whether it is sneaking, and has not spoilt that by running in this round.
    pub fn is_stealthy(&self) -> bool {
        self.gait == Gait::Sneaking && !self.round.ran
    }

    /// Whether sneaking would fail to hide it at `pos`.
    pub fn stands_out(&self, pos: Pos, gaze: Gaze) -> bool {
        let distance = gaze.from.distance(pos);
        if !self.is_stealthy()
            || gaze.senses.arc == ViewArc::Narrow
            || distance <= gaze.senses.smell.into()
        {
            return true;
        }
        let stealth = self.skill(Skill::Stealth);
        let is_in_front = gaze.facing.is_none_or(|facing| facing.covers(gaze.from, pos));
        if is_in_front {
            distance <= (TUNING.notice.within[gaze.awareness] - stealth).max(TUNING.notice.least)
        } else {
            distance <= 1 && stealth == 0
        }
    }
}
