//! The shapes of `assets/sites.toml` and `assets/places.toml`.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;

use super::{Disposition, SiteSize};
use crate::{
    asset::asset,
    dice::Dice,
    mission::{Class, Difficulty, Foe, Health, ItemKind, MissionType, SiteKind, Terrain, Unit},
};

asset!(pub SITES: Sites = "sites.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Sites {
    pub strips: Weights<i16>,
    pub merge_chance: i32,
    pub extra_door_chance: i32,
    pub open_door_chance: i32,
    pub depth: EnumMap<MissionType, u16>,
    pub leads: usize,
    pub hostages: usize,
    pub specialist_chance: i32,
    pub ranks: Weights<u8>,
    pub shotgun: ItemKind,
    pub loot_chance: i32,
    pub loot: Weights<ItemKind>,
    pub shapes: EnumMap<SiteSize, Vec<(i16, i16)>>,
    pub gauge: EnumMap<MissionType, u8>,
    pub scales: EnumMap<SiteSize, Scale>,
    pub rooms: EnumMap<Purpose, BTreeMap<Furnishing, i32>>,
    pub squads: EnumMap<Disposition, [Class; 4]>,
    pub forces: EnumMap<Difficulty, Force>,
    pub assault: Assault,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub garrison: i32,
    pub on_real_sites: i32,
    pub gauge: u16,
    pub pairs: usize,
    pub wave_every: u8,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Assault {
    pub after: usize,
    pub classes: Weights<Class>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Force {
    pub enemies: EnumMap<MissionType, i32>,
    pub on_real_sites: i32,
    pub afield: Edge,
    pub has_waves: bool,
    pub frailty: i32,
    pub veteran_chance: i32,
    pub armour_chance: i32,
    pub grenade_chance: i32,
    pub shotgun_chance: i32,
    pub classes: Weights<Class>,
}

/// What a unit has over the usual.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Edge {
    pub skill: i32,
    pub health: i32,
}

impl Edge {
    /// It is in fighting that the skill shows, and the frail stay so.
    pub fn give(self, unit: &mut Unit) {
        let skills = unit.skills.iter_mut().filter(|(skill, _)| skill.is_martial());
        skills.for_each(|(_, level)| *level = (*level + self.skill).max(0));
        if unit.class.spec().health.is_none() {
            unit.health = Health::full(unit.health.max() + self.health);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Office,
    Mess,
    Store,
    Cell,
    Hall,
}

/// In the order that they are put in.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Furnishing {
    Table,
    Cabinet,
    Terminal,
    Chair,
    Rubble,
}

mod places {
    crate::asset::asset!(pub PLACES: super::Places = "places.toml");
}

pub use places::PLACES;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    pub loot: Weights<ItemKind>,
    pub sites: BTreeMap<SiteKind, SiteSpec>,
    pub foes: BTreeMap<Foe, FoeSpec>,
}

impl Places {
    /// For any site but a mock-up.
    pub fn of(&self, kind: SiteKind) -> &SiteSpec {
        &self.sites[&kind]
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteSpec {
    pub shapes: EnumMap<SiteSize, Vec<(i16, i16)>>,
    pub ways_round: Weights<Terrain>,
    pub garrison: i32,
    /// The chances that a doorway has no door, a room no light, a ward a glass front, a door a lock,
    /// and a square of the hall's rows a crate.
    #[serde(default)]
    pub open_doorways: i32,
    #[serde(default)]
    pub dark: i32,
    #[serde(default)]
    pub glass: i32,
    #[serde(default)]
    pub locks: i32,
    #[serde(default)]
    pub stacks: i32,
    #[serde(default)]
    pub cameras: i32,
    #[serde(default)]
    pub panels: i32,
    #[serde(default)]
    pub clutter: Vec<(Terrain, i32)>,
    #[serde(default)]
    pub hub_clutter: Vec<(Terrain, i32)>,
    pub hub: Option<String>,
    pub rooms: Vec<String>,
    pub names: Vec<String>,
    pub nouns: Vec<String>,
    /// What a site there is called, and where it is.
    pub worlds: Vec<(String, String)>,
    /// What its rooms are furnished as, if not as a mock-up's.
    pub purposes: Option<Vec<Purpose>>,
    pub kit: Vec<ItemKind>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeSpec {
    pub garrison: EnumMap<Difficulty, i32>,
    pub own: i32,
    pub leader: i32,
    pub always: Option<Class>,
    pub most: Vec<(Class, usize)>,
    pub names: Vec<String>,
    pub kit: Vec<ItemKind>,
}

/// Options, each with how often it comes up.
#[derive(Deserialize)]
pub struct Weights<T>(Vec<(T, i32)>);

impl<T: Copy> Weights<T> {
    pub fn draw(&self, dice: &mut Dice) -> T {
        dice.weighted(self.0.iter().copied()).expect("a table in the assets is not empty")
    }
}
