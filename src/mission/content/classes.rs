//! Classes, skills and traits, from `assets/classes.toml`.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::ItemKind;
use crate::{asset::asset, dice::Span};

asset!(CLASSES: EnumMap<Class, ClassSpec> = "classes.toml");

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
    Enum,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Class {
    Medic,
    Scout,
    Auxiliary,
    Soldier,
    Officer,
    Technician,
    Psion,
    Juggernaut,
    Civilian,
}

impl Class {
    pub const BASIC: [Self; 4] = [Self::Medic, Self::Scout, Self::Auxiliary, Self::Soldier];
    pub const SPECIALISTS: [Self; 4] =
        [Self::Officer, Self::Technician, Self::Psion, Self::Juggernaut];

    /// The classes that a trooper or an enemy can have.
    pub const FIGHTING: [Self; 8] = [
        Self::Medic,
        Self::Scout,
        Self::Auxiliary,
        Self::Soldier,
        Self::Officer,
        Self::Technician,
        Self::Psion,
        Self::Juggernaut,
    ];

    pub fn spec(self) -> &'static ClassSpec {
        &CLASSES[self]
    }
}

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

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ClassSpec {
    pub about: String,
    pub strength: Span,
    pub agility: Span,
    pub endurance: Span,
    #[serde(default = "usual_morale")]
    pub morale: Span,
    #[serde(default)]
    pub traits: Vec<Trait>,
    pub skills: BTreeMap<Skill, Span>,
    pub kit: Vec<KitLine>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct KitLine {
    pub one_of: Vec<ItemKind>,
    pub chance: Option<i32>,
}

fn usual_morale() -> Span {
    Span { low: 6, high: 8 }
}
