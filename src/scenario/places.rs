//! The types of `assets/places.toml`, which has a row for each site and each foe.

use std::collections::BTreeMap;

use enum_map::EnumMap;
use serde::Deserialize;

use super::tables::{RoomPurpose, SiteSize, Weights};
use crate::{
    asset::asset,
    mission::{Class, Difficulty, Foe, ItemKind, SiteKind, Terrain},
};

asset!(pub PLACES: Places = "places.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Places {
    pub loot: Weights<ItemKind>,
    sites: BTreeMap<SiteKind, SiteSpec>,
    foes: EnumMap<Foe, FoeSpec>,
}

impl Places {
    pub fn site(&self, kind: SiteKind) -> &SiteSpec {
        &self.sites[&kind]
    }

    pub fn foe(&self, foe: Foe) -> &FoeSpec {
        &self.foes[foe]
    }
}

/// Chances are in percent.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteSpec {
    /// The widths and heights that it comes in.
    pub shapes: EnumMap<SiteSize, Vec<(i16, i16)>>,
    /// What is put in a wall when the rooms on both sides of it can already be reached.
    pub ways_round: Weights<Terrain>,
    /// The number of guards, in percent of the usual.
    pub garrison: i32,
    /// Its halls or caves bring the guards together quickly, so it has fewer of them.
    #[serde(default)]
    pub open_plan: bool,
    /// Its guards get the difficulty's `boost`.
    #[serde(default)]
    pub boosted: bool,
    /// Where there are several objectives, this replaces the mission type's `depth`. It is for a site
    /// with few rooms to choose from.
    pub depth_of_several: Option<u16>,
    /// What is found in its cabinets, if not the usual.
    pub loot: Option<Weights<ItemKind>>,
    /// The chance that a doorway has no door.
    #[serde(default)]
    pub open_doorways: i32,
    /// The chance that a room's lights are off.
    #[serde(default)]
    pub dark: i32,
    /// The chance that the wall between a room and the hub is glass.
    #[serde(default)]
    pub glass: i32,
    /// The chance that a door is locked.
    #[serde(default)]
    pub locks: i32,
    /// The chance that a square in one of the hub's rows of crates has a crate.
    #[serde(default)]
    pub crates: i32,
    /// The number of cameras on a standard site.
    #[serde(default)]
    pub cameras: usize,
    /// The number of alarm panels on a standard site.
    #[serde(default)]
    pub panels: usize,
    /// Obstacles, each with its chance for every square of an ordinary room.
    #[serde(default)]
    pub clutter: Vec<(Terrain, i32)>,
    /// Obstacles, each with its chance for every square of the hub.
    #[serde(default)]
    pub hub_clutter: Vec<(Terrain, i32)>,
    /// The name of its hub.
    pub hub: Option<String>,
    /// Names for its other rooms.
    #[serde(default)]
    pub rooms: Vec<String>,
    /// Words for the end of a mission's name, such as the "Mine" of "Tycho Mine".
    pub names: Vec<String>,
    /// What a briefing calls it.
    pub nouns: Vec<String>,
    /// Words for the start of a mission's name, each with where the briefing says that is.
    pub worlds: Vec<(String, String)>,
    /// What its rooms are furnished as, if not the usual mixture.
    pub purposes: Option<Vec<RoomPurpose>>,
    /// Items that the squad may be issued for it.
    #[serde(default)]
    pub kit: Vec<ItemKind>,
}

/// Chances are in percent.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FoeSpec {
    /// The number of guards, in percent of the usual.
    pub garrison: EnumMap<Difficulty, i32>,
    /// Its guards get the difficulty's `boost`.
    #[serde(default)]
    pub boosted: bool,
    /// The chance that a guard is of a special kind, once the site has one of each.
    #[serde(default)]
    pub special_chance: i32,
    /// The chance that the leader is among the guards, when it is not the target.
    #[serde(default)]
    pub leader_chance: i32,
    /// A special kind that every site has.
    pub always: Option<Class>,
    /// The most of a kind that a standard site may have.
    #[serde(default)]
    pub most: Vec<(Class, usize)>,
    /// What a briefing calls it.
    pub names: Vec<String>,
    /// Items that the squad may be issued against it.
    #[serde(default)]
    pub kit: Vec<ItemKind>,
}
