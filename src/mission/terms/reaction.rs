//! What brings an opportunity attack, and what a unit does with one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Attack, UnitId};

/// Whether an attack is chosen in a unit's own turn, or is a reaction in the other side's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timing {
    Chosen,
    Reaction,
}

/// Something done in front of an opponent that gives it the first blow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Provocation")]
pub struct ReactionTrigger {
    pub by: UnitId,
    pub trigger: TriggerKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[serde(rename = "Trigger")]
pub enum TriggerKind {
    #[strum(to_string = "moves")]
    Step,
    #[strum(to_string = "stands up")]
    Stand,
    #[strum(to_string = "opens a door")]
    Door,
    #[strum(to_string = "shuts a door")]
    Shut,
    #[strum(to_string = "takes aim")]
    Aim,
}

impl TriggerKind {
    /// Whether an opponent who waits now gets no later chance.
    pub fn is_a_last_chance(self) -> bool {
        matches!(self, Self::Aim | Self::Shut)
    }
}

/// What a unit does with an opportunity attack.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum StandingOrder {
    #[default]
    Ask,
    Aimed,
    Snap,
    Melee,
    Hold,
}

impl StandingOrder {
    pub fn about(self) -> &'static str {
        match self {
            Self::Ask => "ask me each time",
            Self::Aimed => "fire an aimed shot at the first chance",
            Self::Snap => "fire a snap shot at the first chance",
            Self::Melee => "strike any enemy who comes alongside",
            Self::Hold => "never react",
        }
    }

    pub fn allows(self) -> &'static [Attack] {
        match self {
            Self::Ask => &Attack::PHYSICAL,
            Self::Aimed => &[Attack::Aimed],
            Self::Snap => &[Attack::Snap],
            Self::Melee => &[Attack::Melee],
            Self::Hold => &[],
        }
    }
}
