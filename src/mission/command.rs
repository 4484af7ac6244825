//! What a player, the computer or a bot can order.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Action, Ap, UnitId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Act(UnitId, Action),
    React(Reaction),
    EndTurn,
    /// On a tour, once all is clear: everyone comes home at once.
    Finish,
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Attack {
    Aimed,
    Snap,
    Melee,
    /// Psionic: morale and sanity.
    Dread,
    /// Psionic: morale and sanity, and a stun.
    Shock,
}

impl Attack {
    pub const PHYSICAL: [Self; 3] = [Self::Aimed, Self::Snap, Self::Melee];

    pub fn usual_cost(self) -> Ap {
        match self {
            Self::Aimed | Self::Melee => Ap(1),
            Self::Snap | Self::Dread => Ap(2),
            Self::Shock => Ap(3),
        }
    }

    pub fn is_shot(self) -> bool {
        matches!(self, Self::Aimed | Self::Snap)
    }

    pub fn is_psionic(self) -> bool {
        matches!(self, Self::Dread | Self::Shock)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Aimed => "Aimed shot",
            Self::Snap => "Snap shot",
            Self::Melee => "Melee",
            Self::Dread => "Psionic dread",
            Self::Shock => "Psionic shock",
        }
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
            Self::Ask => "pause and ask",
            Self::Aimed => "an aimed shot at the first chance",
            Self::Snap => "a snap shot at the first chance",
            Self::Melee => "strike whoever comes adjacent",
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

/// An answer to the question that pauses the other side's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reaction {
    /// Everyone who was offered the chance attacks, until the target falls.
    Attack,
    /// Only this unit attacks; the others are asked again.
    AttackWith(UnitId),
    Wait,
    Hold,
}
