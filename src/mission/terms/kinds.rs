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
    /// Its job is whatever its required triggers ask for, so only a mission file can be one.
    Raid,
}

impl MissionType {
    pub const GENERATED: &[Self] = &[
        Self::Annihilation,
        Self::Assassination,
        Self::Hostage,
        Self::Rescue,
        Self::Retrieval,
        Self::Heist,
    ];

    pub fn how_to_win(self) -> &'static str {
        match self {
            Self::Annihilation => "Kill or knock out every guard. Reinforcements do not count.",
            Self::Assassination => {
                "Kill or knock out the target. Then get every survivor to the exit."
            }
            Self::Hostage => "Untie the hostage, and lead them to the exit.",
            Self::Rescue => {
                "Get at least one hostage and every surviving trooper to the exit. Each hostage adds to the score."
            }
            Self::Retrieval => "Find the data card, and carry it to the exit.",
            Self::Heist => {
                "Get at least one data card and every survivor to the exit. Each card and each defeated enemy adds to the score."
            }
            Self::Raid => "Complete every objective. Then get every survivor to the exit.",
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
        matches!(self, Self::Hostage | Self::Rescue)
    }

    pub fn has_cards(self) -> bool {
        matches!(self, Self::Retrieval | Self::Heist)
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
            Self::Easy => {
                "You get an extra action point. The enemy is careless, and has no reinforcements."
            }
            Self::Normal => "The enemy is trained, and reinforcements keep coming after the alarm.",
            Self::Hard => "The enemy is experienced, and you have no floor plan.",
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
            Self::Mockup => {
                "A model of a site, made of small rooms, in the training halls on Earth."
            }
            Self::Ship => {
                "One long, exposed corridor, with cabins on each side and vents to crawl through."
            }
            Self::Mine => "Dark caves with rubble, explosive canisters and few doors.",
            Self::Lab => "Rooms round a central hall, with glass walls, cameras and locked doors.",
            Self::Depot => {
                "One large hall, with long lanes between crates and explosive canisters."
            }
            Self::Habitat => {
                "A ring of rooms, so there are always two ways round. It has alarm panels."
            }
        }
    }
}
