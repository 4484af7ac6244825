//! The types of `assets/sites.toml`, which has the numbers that all sites and foes share.

use std::collections::BTreeMap;

use enum_map::{Enum, EnumMap};
use serde::Deserialize;
use strum::{Display, EnumString, VariantArray};

use crate::{
    asset::asset,
    dice::Dice,
    grid::Size,
    mission::{Class, Difficulty, Health, ItemKind, MissionType, SecondAct, Unit},
};

asset!(pub SITES: SiteTables = "sites.toml");

/// Counts of things in the data are for a site of about this many squares.
const STANDARD_AREA: usize = 250;

/// Returns how many standard sites would fit in one of this size, and at least one.
pub fn standard_sites_in(size: Size) -> usize {
    (size.area() / STANDARD_AREA).max(1)
}

/// The data file explains each field.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SiteTables {
    pub strips: Weights<i16>,
    pub merge_chance: i32,
    pub open_door_chance: i32,
    pub depth: BTreeMap<MissionType, u16>,
    pub leads: usize,
    pub hostages: usize,
    pub specialist_chance: i32,
    pub ranks: Weights<u8>,
    pub shotgun: ItemKind,
    pub loot_chance: i32,
    pub barrier_chance: i32,
    pub gauge: BTreeMap<MissionType, u8>,
    pub scales: EnumMap<SiteSize, Scale>,
    pub rooms: EnumMap<RoomPurpose, BTreeMap<Furnishing, i32>>,
    pub squads: EnumMap<SquadPreset, [Class; 4]>,
    pub forces: EnumMap<Difficulty, EnemyForce>,
    pub assault: AssaultWaves,
    pub acts: Acts,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Acts {
    pub sealed_exit: ActNumbers,
    pub slow_work: ActNumbers,
    pub cut_off: ActNumbers,
    pub runaway: ActNumbers,
    pub counter_attack: ActNumbers,
    pub distress_call: ActNumbers,
}

impl std::ops::Index<SecondAct> for Acts {
    type Output = ActNumbers;

    fn index(&self, act: SecondAct) -> &ActNumbers {
        match act {
            SecondAct::SealedExit => &self.sealed_exit,
            SecondAct::SlowWork => &self.slow_work,
            SecondAct::CutOff => &self.cut_off,
            SecondAct::Runaway => &self.runaway,
            SecondAct::CounterAttack => &self.counter_attack,
            SecondAct::DistressCall => &self.distress_call,
        }
    }
}

/// How long a second act lasts, and how many enemies it brings in.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActNumbers {
    pub turns: u32,
    pub team: usize,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, Enum, EnumString, VariantArray, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum SiteSize {
    #[default]
    Standard,
    /// This is the size of a tour's sites.
    Medium,
    Large,
    Huge,
}

/// A ready-made choice of four classes.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, Enum, EnumString, VariantArray, Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum SquadPreset {
    Balanced,
    Assault,
    Stealth,
    Support,
}

impl SquadPreset {
    pub fn classes(self) -> [Class; 4] {
        SITES.squads[self]
    }
}

/// What changes with the size of a site.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scale {
    pub garrison: i32,
    pub on_open_plan: i32,
    pub gauge: u16,
    pub pairs: usize,
    pub wave_every: u8,
}

/// The stronger reinforcements that follow the first few.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssaultWaves {
    pub after: usize,
    pub classes: Weights<Class>,
}

/// How many enemies there are at one difficulty, and how good they are.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct EnemyForce {
    pub enemies: BTreeMap<MissionType, i32>,
    pub on_open_plan: i32,
    pub boost: StatBoost,
    pub has_waves: bool,
    pub frailty: i32,
    pub veteran_chance: i32,
    pub armour_chance: i32,
    pub grenade_chance: i32,
    pub shotgun_chance: i32,
    pub classes: Weights<Class>,
}

/// Skill and health that are added to a unit's own. Either may be negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StatBoost {
    pub skill: i32,
    pub health: i32,
}

impl StatBoost {
    /// Only fighting skills change, and a class whose health is fixed keeps it.
    pub fn apply_to(self, unit: &mut Unit) {
        for (skill, level) in &mut unit.skills {
            if skill.is_martial() {
                *level = (*level + self.skill).max(0);
            }
        }
        if self.health != 0 && unit.class.spec().health.is_none() {
            unit.health = Health::full(unit.health.max() + self.health);
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum RoomPurpose {
    Office,
    Mess,
    Store,
    Cell,
    Hall,
}

/// A room is furnished in this order, so that a chair has a table to stand beside.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Furnishing {
    Table,
    Cabinet,
    Terminal,
    Chair,
    Rubble,
}

/// Options to draw from, each with how often it comes up.
#[derive(Deserialize)]
pub struct Weights<T>(Vec<(T, i32)>);

impl<T: Copy> Weights<T> {
    pub fn draw(&self, dice: &mut Dice) -> T {
        dice.weighted(self.0.iter().copied()).expect("a table in the assets is not empty")
    }
}
