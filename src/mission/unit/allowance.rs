//! How many AP a unit gets at the start of its turn.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use super::{Adrenaline, Ap, Status, Unit};
use crate::mission::{Difficulty, Immunity, Ledger};

/// A Leader gives an AP to friends within this many squares.
pub const LEADER_RANGE: i32 = 8;

impl Unit {
    /// Returns the AP that it began its turn with.
    pub fn full_ap(&self) -> Ap {
        Ap(self.allowance.total().max(0) as u8)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum ApFactor {
    Base,
    Wounds,
    #[strum(to_string = "low morale")]
    Morale,
    #[strum(to_string = "low sanity")]
    Sanity,
    Stunned,
    Overloaded,
    Agile,
    #[strum(to_string = "Leader nearby")]
    Leader,
    Adrenaline,
    #[strum(to_string = "limit (1 to 5)")]
    Limit,
    Panic,
    Stimulant,
}

impl ApFactor {
    /// Returns the AP that it is worth each time that it applies, or 0 if that is not fixed.
    pub fn worth(self) -> i32 {
        match self {
            Self::Wounds | Self::Morale | Self::Sanity | Self::Overloaded => -1,
            Self::Stunned => -2,
            Self::Agile | Self::Leader | Self::Adrenaline | Self::Stimulant => 1,
            Self::Base | Self::Limit | Self::Panic => 0,
        }
    }

    /// Says what a player can do about a penalty.
    pub fn remedy(self) -> Option<&'static str> {
        match self {
            Self::Wounds => Some("use a medikit"),
            Self::Morale => Some("rest, or be rallied"),
            Self::Sanity => Some("nothing helps until the mission is over"),
            Self::Stunned => Some("recover"),
            Self::Overloaded => Some("drop something"),
            Self::Panic => Some("get out of sight, or be rallied"),
            _ => None,
        }
    }
}

/// One difficulty's column of the AP table. Each threshold reached costs an AP.
pub struct ApRule {
    pub base: i32,
    pub health_percent: [i32; 2],
    pub morale: [i32; 2],
    pub panics: bool,
}

impl ApRule {
    /// A unit with less sanity than this is shaken.
    pub const SANE_FROM: i32 = 50;

    pub fn of(difficulty: Difficulty) -> Self {
        match difficulty {
            Difficulty::Easy => {
                Self { base: 5, health_percent: [40, 20], morale: [1, 0], panics: false }
            }
            Difficulty::Normal => {
                Self { base: 4, health_percent: [50, 25], morale: [2, 1], panics: true }
            }
            Difficulty::Hard => {
                Self { base: 4, health_percent: [60, 30], morale: [3, 2], panics: true }
            }
        }
    }

    pub fn is_panicking(&self, unit: &Unit) -> bool {
        self.panics && unit.morale.level() == 0
    }

    pub fn allowance(&self, unit: &Unit, leader_near: bool) -> Ledger<ApFactor> {
        if self.is_panicking(unit) {
            return Ledger::starting(ApFactor::Panic, 1);
        }
        let wounds = self.health_percent.iter().filter(|&&percent| unit.health.at_most(percent));
        let fears = self.morale.iter().filter(|&&level| unit.morale.level() <= level);

        let mut sum = Ledger::starting(ApFactor::Base, self.base);
        for (factor, times) in [
            (
                ApFactor::Wounds,
                if unit.is_immune_to(Immunity::Wounds) { 0 } else { wounds.count() as i32 },
            ),
            (ApFactor::Morale, fears.count() as i32),
            (ApFactor::Sanity, unit.is(Status::Shaken).into()),
            (ApFactor::Stunned, unit.is_stunned().into()),
            (ApFactor::Overloaded, unit.is_overloaded().into()),
            (ApFactor::Agile, unit.is_agile().into()),
            (ApFactor::Leader, leader_near.into()),
            (ApFactor::Adrenaline, (unit.condition.adrenaline == Adrenaline::Rising).into()),
        ] {
            sum.add(factor, times * factor.worth());
        }

        sum.clamp(ApFactor::Limit, 1, i32::from(Ap::MAX.0));
        sum
    }
}
