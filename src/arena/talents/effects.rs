//! The few effects that every talent is built from.

use serde::Deserialize;
use strum::Display;

use super::Tree;
use crate::{
    arena::{Band, Condition},
    dice::Span,
};

/// The numbers of something that a unit can do on its turn.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct ActionSpec {
    pub shape: Shape,
    #[serde(default = "adjacent")]
    pub range: i32,
    #[serde(default)]
    pub radius: i32,
    pub damage: Option<Span>,
    #[serde(default)]
    pub heal: i32,
    /// This is the chance to hit, before inertia and talents.
    #[serde(default)]
    pub aim: i32,
    /// Each unit beside the square aimed at is hit with this chance.
    #[serde(default)]
    pub splash: i32,
    /// This is added to the chance of lighting whatever can burn.
    #[serde(default)]
    pub ignite: i32,
    /// This is added to the user's inertia.
    pub inertia: i32,
    /// This is added to the inertia of each unit that is touched.
    #[serde(default)]
    pub target_inertia: i32,
    /// A hit causes this condition, with this chance.
    pub inflict: Option<(Condition, i32)>,
    #[serde(default)]
    pub cure: bool,
    /// A hit moves its target this many squares away from the user, or toward it if negative.
    #[serde(default)]
    pub push: i32,
    pub ground: Option<TerrainEffect>,
    /// The user's inertia must be in this band or a higher one.
    pub from_band: Option<Band>,
    /// The user's inertia must be in this band or a lower one.
    pub to_band: Option<Band>,
    /// The user must have this many HP.
    #[serde(default)]
    pub hp_from: i32,
}

fn adjacent() -> i32 {
    1
}

/// What a talent does to its parent's action. Numbers are added, and the rest is replaced.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Improvement {
    pub range: i32,
    pub radius: i32,
    pub damage: i32,
    pub heal: i32,
    pub aim: i32,
    pub splash: i32,
    pub ignite: i32,
    pub inertia: i32,
    pub push: i32,
    pub inflict: Option<(Condition, i32)>,
    pub to_band: Option<Band>,
}

impl ActionSpec {
    pub fn improved(self, by: &Improvement) -> Self {
        Self {
            range: self.range + by.range,
            radius: self.radius + by.radius,
            damage: self.damage.map(|span| span.map(|damage| damage + by.damage)),
            heal: self.heal + by.heal,
            aim: self.aim + by.aim,
            splash: self.splash + by.splash,
            ignite: self.ignite + by.ignite,
            inertia: self.inertia + by.inertia,
            push: self.push + by.push,
            inflict: by.inflict.or(self.inflict),
            to_band: by.to_band.or(self.to_band),
            ..self
        }
    }

    /// Says whether the action can touch several units at once.
    pub fn is_wide(&self) -> bool {
        self.radius > 0
            || self.shape == Shape::Burst
            || (self.shape == Shape::Line && self.range > 1)
    }

    pub fn allows(&self, band: Band) -> bool {
        self.from_band.is_none_or(|from| band >= from) && self.to_band.is_none_or(|to| band <= to)
    }

    pub fn is_attack(&self) -> bool {
        self.shape != Shape::Touch
    }

    pub fn is_melee(&self) -> bool {
        matches!(self.shape, Shape::Strike) || (self.shape == Shape::Burst && self.range == 1)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// A strike hits one unit within reach.
    Strike,
    /// A projectile hits the first unit in its path, and flies further downhill.
    Projectile,
    /// A line hits everyone along it.
    Line,
    /// A throw lands on a square, whatever is in between.
    Thrown,
    /// A burst hits every opponent around the user.
    Burst,
    /// A touch is for friends, and never misses.
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TerrainEffect {
    #[strum(to_string = "raises")]
    Raise,
    #[strum(to_string = "lowers")]
    Lower,
    #[strum(to_string = "floods")]
    Flood,
    #[strum(to_string = "ignites")]
    Ignite,
}

/// A change to one of a unit's statistics, which applies while its requirement is met.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StatModifier {
    pub stat: Stat,
    #[serde(default)]
    pub by: i32,
    #[serde(default)]
    pub per_token: i32,
    #[serde(default, rename = "if")]
    pub requirement: Requirement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Stat {
    #[strum(to_string = "HP")]
    Hp,
    Move,
    Climb,
    Pace,
    #[strum(to_string = "to hit")]
    Aim,
    Defence,
    Range,
    #[strum(to_string = "to the chance of starting a fire")]
    Ignite,
    #[strum(to_string = "resistance to being pushed")]
    Footing,
}

/// A change to the moves of others who start them nearby. On one unit, only the strongest wind
/// from its friends and the strongest from its opponents count.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Wind {
    pub on: Affected,
    pub within: i32,
    pub by: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Affected {
    Friends,
    Opponents,
}

/// Something that a talent does by itself when its trigger comes up and its requirement is met.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reflex {
    pub on: Trigger,
    #[serde(default)]
    pub own: Delta,
    #[serde(default)]
    pub other: Delta,
    pub inflict: Option<Condition>,
    #[serde(default, rename = "if")]
    pub requirement: Requirement,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Trigger {
    #[strum(to_string = "At the start of its turn")]
    Turn,
    #[strum(to_string = "When it acts")]
    Act,
    #[strum(to_string = "When it hits")]
    Hit,
    #[strum(to_string = "When an attack hits or misses it")]
    Attacked,
    #[strum(to_string = "When it is hit")]
    Struck,
}

/// An amount to add to a unit's HP and inertia. The data writes it as `[HP, inertia]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "(i32, i32)")]
pub struct Delta {
    pub hp: i32,
    pub inertia: i32,
}

impl From<(i32, i32)> for Delta {
    fn from((hp, inertia): (i32, i32)) -> Self {
        Self { hp, inertia }
    }
}

impl std::ops::Add for Delta {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { hp: self.hp + other.hp, inertia: self.inertia + other.inertia }
    }
}

impl std::iter::Sum for Delta {
    fn sum<I: Iterator<Item = Self>>(changes: I) -> Self {
        changes.fold(Self::default(), std::ops::Add::add)
    }
}

/// When a modifier or a reflex applies. Every field that is given must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Requirement {
    pub tree: Option<Tree>,
    pub melee: Option<bool>,
    pub from_band: Option<Band>,
    pub to_band: Option<Band>,
    pub hp_from: Option<i32>,
    pub hp_below: Option<i32>,
    pub other_from_band: Option<Band>,
    pub other_wet: bool,
    pub other_afflicted: bool,
    pub above: bool,
    pub chance: Option<i32>,
}
