//! Items, from `assets/items.toml`.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Skill;
use crate::{asset::asset, dice::Span};

asset!(ITEMS: EnumMap<ItemKind, ItemSpec> = "items.toml");

/// Displays as the id that commands and mission files use.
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
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum ItemKind {
    Rifle,
    Pistol,
    Shotgun,
    Blade,
    Helmet,
    LightArmour,
    MediumArmour,
    HeavyArmour,
    Medikit,
    Grenade,
    StunGrenade,
    Scanner,
    Stimulant,
    Amplifier,
    Card,
}

impl ItemKind {
    pub fn spec(self) -> &'static ItemSpec {
        &ITEMS[self]
    }

    pub fn name(self) -> &'static str {
        &self.spec().name
    }

    /// Reads an id or a full name, in any case.
    pub fn named(text: &str) -> Option<Self> {
        let id = text.trim().to_lowercase().replace([' ', '-'], "_").replace("armor", "armour");
        let by_name = |kind: &Self| kind.name().replace(' ', "_") == id;
        id.parse().ok().or_else(|| Self::VARIANTS.iter().copied().find(by_name))
    }

    /// Its numbers, in words.
    pub fn figures(self) -> String {
        let spec = self.spec();
        let weapon = spec
            .weapon
            .iter()
            .map(|it| format!("damage {}, wants {} {}", it.damage, it.skill, it.needs));
        let armour = spec.armour.iter().map(|it| format!("absorbs {}", it.absorb));
        let blast = spec.blast.iter().map(|it| match it.damage {
            Some(damage) => format!("damage {damage}, radius {}", it.radius),
            None => format!("stuns for a turn or two, radius {}", it.radius),
        });
        weapon
            .chain(armour)
            .chain(blast)
            .next()
            .unwrap_or_else(|| format!("weight {}", spec.weight))
    }

    pub fn is_gun(self) -> bool {
        matches!(self, Self::Rifle | Self::Pistol | Self::Shotgun)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Item {
    pub kind: ItemKind,
    /// Shells gone from the magazine, if it has one.
    #[serde(default)]
    pub fired: i32,
}

impl Item {
    /// The shells that are left, if it needs any.
    pub fn shells(self) -> Option<i32> {
        Some(self.kind.spec().weapon.as_ref()?.magazine? - self.fired)
    }
}

impl From<ItemKind> for Item {
    fn from(kind: ItemKind) -> Self {
        Self { kind, fired: 0 }
    }
}

impl std::fmt::Display for Item {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.shells() {
            Some(shells) => write!(f, "{} ({shells})", self.kind.name()),
            None => f.write_str(self.kind.name()),
        }
    }
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ItemSpec {
    pub name: String,
    pub about: String,
    pub weight: i32,
    pub weapon: Option<Weapon>,
    pub armour: Option<Armour>,
    pub blast: Option<Grenade>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weapon {
    pub skill: Skill,
    /// Below this level of the skill, a careful attack takes twice as long.
    pub needs: i32,
    pub damage: Span,
    pub range: i32,
    #[serde(default)]
    pub falloff: i32,
    #[serde(default)]
    pub spread: i32,
    /// What it adds to the odds in a round when its holder has moved.
    #[serde(default)]
    pub after_moving: i32,
    pub magazine: Option<i32>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Armour {
    pub absorb: i32,
    pub agility: i32,
    pub speed: i32,
    pub knockout: i32,
    pub surprise: i32,
    pub stops_takedowns: bool,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Grenade {
    pub radius: i32,
    pub damage: Option<Span>,
    #[serde(default)]
    pub stuns: bool,
}
