//! What a mission is before anyone moves.

use std::collections::BTreeMap;

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Foe, Item, Role, Rules, Security, SideGoal, Terrain, Twist, Unit, Waves};
use crate::grid::{Grid, Pos, Region};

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
    pub fn is_quarry(self, role: Role) -> bool {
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

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub name: String,
    pub squares: Region,
}

/// What both sides are told.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Brief {
    pub name: String,
    pub kind: MissionType,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub story: String,
    /// The cabinets that may hold a card.
    pub leads: Vec<Pos>,
    /// How many hostages or cards there are.
    pub prizes: usize,
    #[serde(default)]
    pub waves: Waves,
    #[serde(default)]
    pub site: SiteKind,
    #[serde(default)]
    pub foe: Foe,
    #[serde(default)]
    pub twist: Option<Twist>,
    #[serde(default)]
    pub side_goal: Option<SideGoal>,
    #[serde(default)]
    pub rules: Rules,
    /// Those that have names.
    #[serde(default)]
    pub rooms: Vec<Room>,
    /// The command that makes it again, if it was generated.
    #[serde(default)]
    pub recipe: Option<String>,
    #[serde(default)]
    pub is_secret: bool,
}

impl Brief {
    /// Keeps its seed from the player, who could rehearse with it.
    pub fn conceal(&mut self) {
        (self.is_secret, self.recipe) = (true, None);
    }

    /// "Heist, Normal, seed 7".
    pub fn particulars(&self) -> String {
        let seed = if self.is_secret { String::new() } else { format!(", seed {}", self.seed) };
        format!("{}, {}{seed}", self.kind, self.difficulty)
    }
}

impl Brief {
    pub fn has_floor_plan(&self) -> bool {
        self.difficulty != Difficulty::Hard && !self.rules.no_floor_plan
    }

    pub fn how_to_win(&self) -> &'static str {
        if self.rules.everyone_out {
            "It ends when no conscious trooper is left on the site. Carry the fallen out, or they are \
             captured. With the job done and no enemy left, you can finish at once."
        } else {
            self.kind.how_to_win()
        }
    }

    /// The place, the foe and any twist, where they are not the plain ones.
    pub fn describe_setting(&self) -> Vec<String> {
        let lines = [
            (self.site != SiteKind::Mockup)
                .then(|| format!("{}: {}", self.site, self.site.about())),
            (self.foe != Foe::Mutineers).then(|| format!("{}: {}", self.foe, self.foe.about())),
            self.twist.map(|twist| format!("{twist}: {}", twist.spec().about)),
        ];
        lines.into_iter().flatten().collect()
    }

    pub fn room_at(&self, pos: Pos) -> Option<&str> {
        self.rooms.iter().find(|room| room.squares.contains(pos)).map(|room| room.name.as_str())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub brief: Brief,
    pub security: Option<Security>,
    /// The hostages and targets that the squad is told roughly where to find.
    pub tip_offs: Vec<Pos>,
    pub terrain: Grid<Terrain>,
    pub dark: Region,
    pub fires: Vec<Pos>,
    /// On the floor and in cabinets.
    pub items: BTreeMap<Pos, Vec<Item>>,
    /// Troopers, then hostages, then enemies, with any reinforcements last.
    pub units: Vec<Unit>,
}
