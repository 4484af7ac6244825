//! The kinds of mission, of difficulty and of site.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::Role;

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
#[strum(ascii_case_insensitive)]
pub enum MissionType {
    Annihilation,
    Assassination,
    Hostage,
    Rescue,
    Retrieval,
    Heist,
}

impl MissionType {
    pub fn how_to_win(self) -> &'static str {
        match self {
            Self::Annihilation => "Won when the garrison is out. Reinforcements do not count.",
            Self::Assassination => "Won when the marked enemy is out and every survivor has left.",
            Self::Hostage => "Won when the hostage leaves.",
            Self::Rescue => "Won when a hostage and every survivor have left. Each hostage scores.",
            Self::Retrieval => "Won when a trooper leaves with the data card.",
            Self::Heist => {
                "Won when a card is out and every survivor has left. Cards and kills score."
            }
        }
    }

    pub fn ends_by_leaving(self) -> bool {
        self != Self::Annihilation
    }

    /// Whether an enemy in this role has to be put out.
    pub fn must_be_put_out(self, role: Role) -> bool {
        match role {
            Role::Enemy => self == Self::Annihilation,
            Role::Target => matches!(self, Self::Annihilation | Self::Assassination),
            _ => false,
        }
    }

    pub fn has_hostages(self) -> bool {
        match self {
            Self::Hostage | Self::Rescue => true,
            Self::Annihilation | Self::Assassination | Self::Retrieval | Self::Heist => false,
        }
    }

    pub fn has_cards(self) -> bool {
        match self {
            Self::Retrieval | Self::Heist => true,
            Self::Annihilation | Self::Assassination | Self::Hostage | Self::Rescue => false,
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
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
#[strum(ascii_case_insensitive)]
pub enum Difficulty {
    Easy,
    #[default]
    Normal,
    Hard,
}

impl Difficulty {
    pub fn about(self) -> &'static str {
        match self {
            Self::Easy => "An extra AP, a careless enemy and no reinforcements.",
            Self::Normal => "A trained enemy, and wave upon wave after the alarm.",
            Self::Hard => "No floor plan, and a veteran enemy.",
        }
    }
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    Enum,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum SiteKind {
    #[default]
    Mockup,
    Ship,
    Mine,
    Lab,
    Depot,
    Habitat,
}

impl SiteKind {
    /// Returns every site but the training halls.
    pub fn real() -> impl Iterator<Item = Self> + Clone {
        Self::VARIANTS.iter().copied().filter(|&site| site != Self::Mockup)
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Mockup => "A grid of small rooms, in the training halls on Earth.",
            Self::Ship => "One deadly corridor, with cabins off it and vents round it.",
            Self::Mine => "Dark caves with few doors, rubble and canisters.",
            Self::Lab => "Wards round an atrium, with glass, cameras and locked doors.",
            Self::Depot => "One great hall of crates, long lanes and canisters.",
            Self::Habitat => "A ring round a core, with two ways round and alarm panels.",
        }
    }
}
