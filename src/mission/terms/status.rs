//! The passing states that the screen names.

use std::ops::BitOr;

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// Statuses are listed with the most pressing first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Status {
    Bound,
    Turned,
    Asleep,
    Held,
    Poised,
    Warded,
    Panicked,
    Stunned,
    Marked,
    Surprised,
    Suppressed,
    /// This and the next two are only ever known of a side's own units.
    Overwatch,
    Overloaded,
    Shaken,
    #[strum(to_string = "stun-proof")]
    StunProof,
    Turret,
    Shielding,
    Carrying,
    Crouching,
    Winded,
    Sneaking,
}

impl Status {
    fn bit(self) -> u32 {
        1 << self as u32
    }

    /// Returns a set of just this status if it `holds`, and otherwise an empty one.
    pub fn when(self, holds: bool) -> Statuses {
        if holds { Statuses(self.bit()) } else { Statuses::default() }
    }

    /// Whether an opponent can see it.
    pub fn shows(self) -> bool {
        !matches!(self, Self::Overwatch | Self::Overloaded | Self::Shaken)
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Bound => "a hostage, waiting to be untied",
            Self::Turned => "hacked: after the alarm it fires on its owners",
            Self::Asleep => "notices nothing until a noise wakes it",
            Self::Held => {
                "will spend a turn walking to a Puppeteer, unless sight is broken or it is hurt"
            }
            Self::Poised => {
                "its power lands as its next turn begins, unless it is stunned or put out"
            }
            Self::Warded => "comes to no harm while a Cantor has it in sight",
            Self::Marked => "easier to hit, and never hidden, until the enemy's next turn",
            Self::Shielding => "shots from the front do nothing, until it attacks",
            Self::Panicked => "morale 0: has 1 AP and can only move",
            Self::Stunned => "-2 AP, and can only move or Recover",
            Self::StunProof => {
                "has just been stunned, and cannot be again until its next turn ends"
            }
            Self::Surprised => "cannot react this turn, and is easier to hit",
            Self::Suppressed => "cannot shoot or throw until its next turn ends",
            Self::Overwatch => "reacts for free, with no penalty or surprise",
            Self::Overloaded => "carries too much: -1 AP",
            Self::Shaken => "sanity is low: -1 AP",
            Self::Turret => "immobile, armoured and accurate",
            Self::Carrying => "has a friend on its shoulders: half Speed",
            Self::Crouching => "hidden by furniture, steadier, and slower",
            Self::Winded => "has run, so sneaking does nothing until its next turn",
            Self::Sneaking => "silent, noticed only nearby, and slower",
        }
    }
}

/// A set of statuses. It is saved as a list of names, so that a new status can go anywhere in the
/// enum.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<Status>", into = "Vec<Status>")]
pub struct Statuses(u32);

impl Statuses {
    pub fn contains(self, status: Status) -> bool {
        self.0 & status.bit() != 0
    }

    pub fn iter(self) -> impl Iterator<Item = Status> {
        Status::VARIANTS.iter().copied().filter(move |&status| self.contains(status))
    }
}

impl FromIterator<Status> for Statuses {
    fn from_iter<I: IntoIterator<Item = Status>>(statuses: I) -> Self {
        Self(statuses.into_iter().fold(0, |bits, status| bits | status.bit()))
    }
}

impl From<Vec<Status>> for Statuses {
    fn from(statuses: Vec<Status>) -> Self {
        statuses.into_iter().collect()
    }
}

impl From<Statuses> for Vec<Status> {
    fn from(statuses: Statuses) -> Self {
        statuses.iter().collect()
    }
}

impl BitOr for Statuses {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}
