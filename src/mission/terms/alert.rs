//! What alerts a garrison, and the stages by which it wakes.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A point on the security gauge at which the garrison does something.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, Enum, VariantArray, Serialize, Deserialize,
)]
#[serde(rename = "Stage", rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum SecurityStage {
    /// A patrol goes to look.
    Patrol,
    /// The guards pair up at the objective.
    Pairs,
    Alarm,
}

/// Why the security gauge rises.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SecurityCause {
    Time,
    Body,
    MissedCheck,
    PrizeGone,
    /// A camera or a Seer has found someone.
    Observed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
pub enum Sound {
    #[strum(to_string = "footsteps")]
    Footsteps,
    #[strum(to_string = "a door")]
    Door,
    #[strum(to_string = "a scuffle")]
    Scuffle,
    #[strum(to_string = "weapons fire")]
    Gunfire,
    #[strum(to_string = "a clatter")]
    Clatter,
    #[strum(to_string = "hammering")]
    Work,
    #[strum(to_string = "a whisper")]
    Whisper,
}
