//! The shapes of `assets/tour.toml`.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{asset::asset, mission::ItemKind};

asset!(pub TOUR: Tables = "tour.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tables {
    pub effects: Effects,
    pub starting_supply: Supply,
    pub ranks: Vec<String>,
    pub promoted_at: Vec<u8>,
    pub twist_chance: i32,
    pub bonus_chance: i32,
    pub daily_garrison: i32,
    pub danger: [u8; super::MISSIONS],
    pub dangers: Vec<Effects>,
    pub pay: EnumMap<Risk, Supply>,
    pub bonus_pay: Supply,
    pub recruit_price: Supply,
    pub stocked: usize,
    pub prices: Vec<(ItemKind, Supply)>,
    pub score: Worth,
    pub tiers: Vec<Named>,
    pub sabotage: EnumMap<Sabotage, Named>,
}

/// What a tier, a detachment, danger or sabotage changes. Every number is added to the rest.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// In percent, as are the next five.
    pub garrison: i32,
    pub stronghold: i32,
    pub gauge: i32,
    pub pay: i32,
    pub prices: i32,
    /// Of a wound, on going on a mission.
    pub recovery: i32,
    /// The chance that a mortal blow only knocks a trooper out.
    pub mercy: i32,
    /// An enemy's, as is `health`.
    pub skill: i32,
    pub health: i32,
    /// The turns between waves.
    pub waves: i32,
    pub no_floor_plan: bool,
    pub no_armour: bool,
    pub no_hiring: bool,
    /// To every trooper, for every mission.
    pub issued: Option<ItemKind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Named {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Worth {
    pub mission: i32,
    pub bonus: i32,
    pub survivor: i32,
    pub victory: i32,
    pub tier: i32,
}

/// A way of weakening a front's stronghold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sabotage {
    DrawOff,
    CutLines,
    SpoilStores,
    StealRota,
}

/// The one currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Supply(pub u16);

impl Supply {
    /// Rounded up, so that nothing is free.
    pub fn scaled(self, percent: i32) -> Self {
        Self((u32::from(self.0) * percent.max(1) as u32).div_ceil(100) as u16)
    }

    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl std::fmt::Display for Supply {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, Enum, VariantArray, Serialize, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Risk {
    Safer,
    Usual,
    Richer,
}
