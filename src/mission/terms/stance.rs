//! How a unit stands: alive or not, where, how low, how quietly, and how wary.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::Display;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Life {
    Conscious,
    Unconscious,
    Dead,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Place {
    OnSite,
    Carried,
    /// It has gone out through the exit, for good.
    Left,
    /// It is a reinforcement that has not arrived.
    Reserve,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Posture {
    Standing,
    Crouching,
}

impl Posture {
    pub fn other(self) -> Self {
        if self == Self::Standing { Self::Crouching } else { Self::Standing }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gait {
    Running,
    Sneaking,
}

impl Gait {
    pub fn other(self) -> Self {
        if self == Self::Running { Self::Sneaking } else { Self::Running }
    }
}

/// As much of a unit's vigilance as an opponent can see.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display, Enum, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Awareness {
    Calm,
    Suspicious,
    Alerted,
}
