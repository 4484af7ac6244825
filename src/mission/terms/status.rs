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
    Untouchable,
    Poised,
    Warded,
    Enraged,
    Resolute,
    Hunted,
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
    Protected,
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
            Self::Bound => "This hostage is tied up. Step into them to untie them.",
            Self::Turned => "This gun has been hacked. After the alarm, it fires on its owners.",
            Self::Asleep => "The guard notices nothing until a noise wakes it.",
            Self::Held => {
                "The trooper will spend a turn walking to a Puppeteer, unless you hurt it or block its sight."
            }
            Self::Poised => {
                "The enemy's marked attack lands as its next turn begins, unless you stun or defeat it."
            }
            Self::Warded => "Nothing can harm this enemy while a Cantor protects it.",
            Self::Resolute => {
                "This boss is in its first phase, and nothing can take it below half of its health."
            }
            Self::Untouchable => {
                "This boss has fallen to half health. Nothing can hurt it until it has had its next turn."
            }
            Self::Enraged => "This boss is in its second phase. It hits harder, and can be killed.",
            Self::Hunted => {
                "A boss will shoot this trooper in its next turn, if it can get them in sight. It shoots nobody else."
            }
            Self::Protected => "The next hit on this trooper does no harm.",
            Self::Marked => {
                "The trooper is easier to hit, and cannot hide, until the enemy's next turn."
            }
            Self::Shielding => "Shots from the front do nothing to it, until it attacks.",
            Self::Panicked => {
                "The unit has no morale left. It gets 1 action point, and can only move."
            }
            Self::Stunned => "The unit loses 2 action points, and can only move or recover.",
            Self::StunProof => {
                "The unit was just stunned, and cannot be stunned again until its next turn ends."
            }
            Self::Surprised => {
                "The unit was caught off guard. It cannot react this turn, and is easier to hit."
            }
            Self::Suppressed => "The unit cannot shoot or throw until its next turn ends.",
            Self::Overwatch => {
                "The trooper will react for free and at full accuracy, and cannot be surprised."
            }
            Self::Overloaded => "The trooper carries too much, and loses 1 action point.",
            Self::Shaken => "The trooper's sanity is low, which costs 1 action point.",
            Self::Turret => "The Juggernaut cannot move, but has more armour and better aim.",
            Self::Carrying => "The trooper is carrying a friend, and moves at half speed.",
            Self::Crouching => {
                "The unit is hidden by furniture and aims better, but moves more slowly."
            }
            Self::Winded => {
                "The trooper has run this turn, so sneaking cannot hide them until the next."
            }
            Self::Sneaking => {
                "The unit is silent and is noticed only from close by, but moves more slowly."
            }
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
