//! The shape of `assets/arena.toml`, which explains the numbers.

use enum_map::EnumMap;
use serde::Deserialize;

use super::{Band, MAX_TOKENS, Talent};
use crate::asset::asset;

asset!(pub ARENA: Tuning = "arena.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    pub base_hp: i32,
    pub hp_cap: i32,
    pub base_move: i32,
    pub base_climb: i32,
    pub base_pace: i32,
    pub tempo: [i32; MAX_TOKENS],
    pub starting_inertia: i32,
    pub inertia_decay: i32,
    pub long_move: usize,
    pub aim: EnumMap<Band, i32>,
    pub defence: EnumMap<Band, i32>,
    pub ignite: i32,
    pub fire_spread: i32,
    pub fire_dies: i32,
    pub quiet_rounds: u32,
    pub captain_cover: i32,
    pub summit_rounds: u32,
    pub threat_range: i32,
    pub(super) computer: ComputerWeights,
    pub(super) teams: Vec<ReadyMadeTeam>,
}

#[derive(Deserialize)]
pub(super) struct ReadyMadeTeam {
    pub name: String,
    pub about: String,
    /// Each entry is a number of units and the talents that each of them has.
    pub units: Vec<(usize, Vec<Talent>)>,
}

/// What the computer cares about. `assets/arena.toml` explains each.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ComputerWeights {
    pub hampered: i32,
    pub incapacitated: i32,
    pub haste: i32,
    pub stifled: i32,
    pub caution: i32,
    pub huddle: i32,
    pub height: i32,
    pub approach: i32,
    pub summit: i32,
    pub worthwhile: i32,
}
