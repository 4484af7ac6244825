//! What a unit can be good at.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "title_case")]
pub enum Skill {
    Medicine,
    Stealth,
    HeavyFirearms,
    LightFirearms,
    Blade,
    Unarmed,
    Technician,
    Psionics,
}

impl Skill {
    pub fn about(self) -> &'static str {
        match self {
            Self::Medicine => "Each level makes a medikit heal 1 more.",
            Self::Stealth => {
                "Each level lets a sneaking trooper come one square nearer to a guard unnoticed."
            }
            Self::HeavyFirearms => "Each level improves the chance to hit with a rifle.",
            Self::LightFirearms => "Each level improves the chance to hit with a pistol.",
            Self::Blade => "Each level improves the chance to hit with a blade.",
            Self::Unarmed => "Each level improves the chance to hit with bare hands.",
            Self::Technician => "It lets a trooper hack, and open locks and safes quietly.",
            Self::Psionics => "Each level improves the chance of a psionic attack.",
        }
    }

    pub fn is_martial(self) -> bool {
        matches!(self, Self::HeavyFirearms | Self::LightFirearms | Self::Blade | Self::Unarmed)
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Trait {
    Agile,
    Leader,
}
