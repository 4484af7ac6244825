//! What a unit can be good at.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Display, Serialize, Deserialize,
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
