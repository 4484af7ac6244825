//! The types of `assets/tour.toml`.

use enum_map::{Enum, EnumMap};
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::{asset::asset, mission::ItemKind};

asset!(pub TOUR: TourTables = "tour.toml");

/// The data file explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TourTables {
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
    pub gear_stocked: usize,
    pub gear_prices: Vec<(ItemKind, Supply)>,
    pub score: ScorePoints,
    pub tiers: Vec<Modifier>,
    pub sabotage: EnumMap<Sabotage, Modifier>,
    pub setbacks: EnumMap<Setback, Modifier>,
}

/// What a tier, a detachment, danger, a sabotage or a setback changes. The numbers of all that apply are
/// added together.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Effects {
    /// Percent that is added to the number of guards.
    pub garrison: i32,
    /// Percent that is added to the health of a boss.
    pub boss_health: i32,
    /// Percent that is added to the length of the security gauge.
    pub gauge: i32,
    /// Percent of the listed pay that missions bring.
    pub pay: i32,
    /// Percent of missing health that a trooper regains before a mission.
    pub recovery: i32,
    /// The chance that a mortal blow only knocks a trooper out.
    pub mercy: i32,
    /// Levels that are added to each enemy's fighting skills.
    pub skill: i32,
    /// Health that is added to each enemy's.
    pub health: i32,
    /// Turns that are added to the time between waves.
    pub waves: i32,
    pub no_floor_plan: bool,
    pub no_armour: bool,
    pub no_hiring: bool,
    /// Every job has a twist.
    pub always_twisted: bool,
    /// A boss uses its second attack from the start.
    pub fierce_bosses: bool,
    /// Every stage of a stronghold starts with the alarm raised.
    pub forewarned: bool,
    /// An item that every trooper is given for every mission.
    pub issued: Option<ItemKind>,
}

/// A tier's handicap, a sabotage or a setback, with the words that a player sees for it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Modifier {
    pub name: String,
    #[serde(default)]
    pub about: String,
    pub effects: Effects,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ScorePoints {
    pub mission: i32,
    pub bonus: i32,
    pub survivor: i32,
    pub victory: i32,
    /// Percent that each tier adds to the rest of the score.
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

/// A way in which a failed job strengthens its front's stronghold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, VariantArray, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Setback {
    Reinforced,
    Rearmed,
    OnAlert,
    Armoured,
}

/// The tour's currency.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Supply(pub u16);

impl Supply {
    /// Rounds up, so that nothing is free.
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
    #[strum(to_string = "safer, pays less")]
    Safer,
    Usual,
    #[strum(to_string = "riskier, pays more")]
    Richer,
}
