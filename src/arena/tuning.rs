//! The shape of `assets/arena.toml`, which explains the numbers.

use enum_map::EnumMap;
use serde::Deserialize;

use super::{Band, Talent, Team, computer::Weights};
use crate::asset::asset;

asset!(pub ARENA: Tuning = "arena.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub base_hp: i32,
    pub most_hp: i32,
    pub base_move: i32,
    pub base_climb: i32,
    pub base_pace: i32,
    pub tempo: [i32; Team::MOST_TOKENS],
    pub starting_inertia: i32,
    pub calm_by: i32,
    pub long_move: usize,
    pub aim: EnumMap<Band, i32>,
    pub defence: EnumMap<Band, i32>,
    pub kindling: i32,
    pub fire_spread: i32,
    pub fire_dies: i32,
    pub quiet_rounds: u32,
    pub captain_cover: i32,
    pub summit_rounds: u32,
    pub threat_range: i32,
    pub(super) computer: Weights,
    pub(super) teams: Vec<Recipe>,
}

#[derive(Deserialize)]
pub(super) struct Recipe {
    pub name: String,
    pub about: String,
    pub units: Vec<(usize, Vec<Talent>)>,
}
