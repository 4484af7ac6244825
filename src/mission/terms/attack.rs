//! The kinds of attack, and what bears on one.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Ap;
use crate::grid::Pos;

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
    /// This psionic attack drains morale and sanity.
    Dread,
    /// This psionic attack drains morale and sanity, and stuns.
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

/// One line of the sum that gives the chance to hit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum AimFactor {
    Base,
    Skill,
    #[strum(to_string = "up close")]
    Close,
    Range,
    #[strum(to_string = "snap shot")]
    Snap,
    #[strum(to_string = "crouching")]
    Steady,
    #[strum(to_string = "after moving")]
    Moved,
    Crouch,
    #[strum(to_string = "target crouching")]
    LowTarget,
    #[strum(to_string = "target sneaking")]
    Sneaking,
    #[strum(to_string = "quick target")]
    Nimble,
    Cover,
    #[strum(to_string = "target surprised")]
    Surprised,
    Reaction,
    Turret,
    Marked,
    Takedown,
    #[strum(to_string = "Tremor (a scar)")]
    Tremor,
    Limit,
}

impl AimFactor {
    /// Names it for use in a sentence, rather than in a sum.
    pub fn cause(self) -> String {
        match self {
            Self::Moved => "having moved".into(),
            Self::Nimble => "a quick target".into(),
            Self::Sneaking => "a sneaking target".into(),
            Self::Reaction => "reacting".into(),
            Self::Snap => "a snap shot".into(),
            Self::LowTarget => "a crouching target".into(),
            _ => self.to_string(),
        }
    }
}

/// What stops an attack from doing harm, however well it is aimed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum Block {
    /// The glass on this square stops only the first bolt.
    #[strum(to_string = "the glass takes the shot")]
    Pane(Pos),
    /// A dart neither passes through glass nor breaks it.
    #[strum(to_string = "the glass stops the dart")]
    DartOnGlass,
    #[strum(to_string = "its shield is in the way")]
    Shield,
    #[strum(to_string = "a Cantor is protecting it")]
    Ward,
    #[strum(to_string = "darts do nothing to it")]
    ImmuneToDarts,
    #[strum(to_string = "it cannot be hurt until after its next turn")]
    Untouchable,
    #[strum(to_string = "its protection takes the hit")]
    Protection,
}

/// A telegraphed attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Peril {
    Flame,
    Shot,
    Blast,
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mission::terms::Ledger;

    #[test]
    fn the_odds_name_the_scar_that_lowers_them() {
        let mut odds = Ledger::starting(AimFactor::Base, 50);
        odds.add(AimFactor::Tremor, -10);
        assert_eq!(odds.to_string(), "50 base -10 Tremor (a scar)");
    }
}
