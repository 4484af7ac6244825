//! The fields of a mission file.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Deserializer, de::Error};
use toml::Spanned;

use super::trigger_sheet::TriggerSheet;
use crate::{
    grid::{Facing, Pos},
    mission::{
        BonusKind, Class, Difficulty, Foe, Health, ItemKind, Label, MissionType, Perk, SiteKind,
        Skill, StandingOrder, Trait, Twist,
    },
    plain::{LineError, Named, choose, lower_keys, printable},
};

/// Returns a name from the file, made safe to print, unless it is missing or blank.
pub fn tidy_name(name: Option<&str>, longest: usize) -> Option<String> {
    name.map(|name| printable(name, longest)).filter(|name| !name.is_empty())
}

/// Blames the line of `text` that a value was read from.
pub fn fault_at<T>(text: &str, value: &Spanned<T>, cause: impl Into<String>) -> LineError {
    LineError::at(text, value.span().start, cause.into())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Document {
    pub format: Option<Spanned<u32>>,
    pub name: Option<String>,
    #[serde(rename = "type")]
    pub kind: Spanned<Named<MissionType>>,
    #[serde(default)]
    pub briefing: String,
    pub difficulty: Option<Named<Difficulty>>,
    pub seed: Option<u64>,
    pub reinforcements: Option<Spanned<Within<0, 25>>>,
    pub waves: Option<Spanned<Within<2, 99>>>,
    pub security: Option<Within<4, 250>>,
    #[serde(default)]
    pub alarm: bool,
    pub map: Spanned<String>,
    #[serde(default)]
    pub units: BTreeMap<Spanned<String>, UnitSheet>,
    #[serde(default)]
    pub piles: Vec<Pile>,
    pub site: Option<Named<SiteKind>>,
    pub foe: Option<Named<Foe>>,
    pub twist: Option<Spanned<Named<Twist>>>,
    pub bonus: Option<Spanned<Named<BonusKind>>>,
    pub deadline: Option<Within<1, 999>>,
    #[serde(default)]
    pub rooms: Vec<RoomSheet>,
    pub guards: Option<Within<0, 26>>,
    #[serde(default)]
    pub doors: Vec<Vec<Spanned<Pos>>>,
    pub loot: Option<Within<0, 100>>,
    #[serde(default)]
    pub fires: Vec<Spanned<Pos>>,
    #[serde(default)]
    pub triggers: Vec<Spanned<TriggerSheet>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoomSheet {
    /// Any one of the room's squares.
    pub at: Spanned<Pos>,
    pub name: Option<String>,
    #[serde(default)]
    pub dark: bool,
}

impl Document {
    pub fn mission_type(&self) -> MissionType {
        self.kind.get_ref().0
    }

    pub fn is_the_target(&self, label: Label) -> bool {
        label == Label::Enemy('a') && self.mission_type() == MissionType::Assassination
    }

    pub fn foe(&self) -> Foe {
        self.foe.map(|foe| foe.0).unwrap_or_default()
    }

    pub fn parse(text: &str) -> Result<Self, LineError> {
        // `H` and `h` are different units, so their case is kept.
        lower_keys(text, &["units"])
    }
}

/// What a file says about one unit.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub struct UnitSheet {
    pub name: Option<String>,
    pub class: Option<Spanned<Named<Class>>>,
    pub rank: Option<Within<1, 5>>,
    pub max_health: Option<Within<1, { Health::LIMIT }>>,
    pub health: Option<Spanned<Within<1, { Health::LIMIT }>>>,
    pub morale: Option<Within<0, 12>>,
    pub sanity: Option<Within<0, 100>>,
    pub speed: Option<Within<1, 12>>,
    pub strength: Option<Within<1, 12>>,
    pub agility: Option<Within<1, 12>>,
    pub endurance: Option<Within<1, 12>>,
    pub skills: BTreeMap<Skill, Within<0, 6>>,
    pub asleep: bool,
    pub stunned: bool,
    pub unconscious: bool,
    pub crouching: bool,
    pub sneaking: bool,
    pub traits: Option<Vec<Named<Trait>>>,
    pub perks: BTreeSet<Named<Perk>>,
    pub items: Option<Spanned<Vec<ItemName>>>,
    pub order: Option<Named<StandingOrder>>,
    pub guard: bool,
    pub still: bool,
    pub boss: Option<Spanned<bool>>,
    pub facing: Option<Named<Facing>>,
    pub patrol: Option<Spanned<Pos>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pile {
    pub at: Spanned<Pos>,
    pub items: Vec<ItemName>,
}

/// A number from `LOW` to `HIGH`, both included.
#[derive(Clone, Copy)]
pub struct Within<const LOW: i32, const HIGH: i32>(pub i32);

impl<'de, const LOW: i32, const HIGH: i32> Deserialize<'de> for Within<LOW, HIGH> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let number = i64::deserialize(deserializer)?;
        match i32::try_from(number) {
            Ok(number) if (LOW..=HIGH).contains(&number) => Ok(Self(number)),
            _ => Err(D::Error::custom(format!("{number} is not from {LOW} to {HIGH}"))),
        }
    }
}

/// An item, given by its id or by its name.
#[derive(Clone, Copy)]
pub struct ItemName(pub ItemKind);

impl<'de> Deserialize<'de> for ItemName {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        match ItemKind::named(&name) {
            Some(kind) => Ok(Self(kind)),
            None => choose(&name).map(Self).map_err(D::Error::custom),
        }
    }
}
