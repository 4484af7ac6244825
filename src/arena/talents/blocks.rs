//! The few effects that every talent is built from.

use serde::Deserialize;
use strum::Display;

use super::Tree;
use crate::{
    arena::{Band, Condition},
    dice::Span,
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Act {
    pub shape: Shape,
    #[serde(default = "adjacent")]
    pub range: i32,
    #[serde(default)]
    pub radius: i32,
    pub damage: Option<Span>,
    #[serde(default)]
    pub heal: i32,
    /// The chance to hit, before inertia and talents.
    #[serde(default)]
    pub aim: i32,
    /// The chance of reaching each unit beside the square aimed at.
    #[serde(default)]
    pub splash: i32,
    /// What it adds to its user's inertia, and to that of each unit that it touches.
    pub inertia: i32,
    #[serde(default)]
    pub jolt: i32,
    /// A condition, and its chance on a hit.
    pub inflict: Option<(Condition, i32)>,
    #[serde(default)]
    pub cure: bool,
    /// Squares away from the user, or toward it if negative.
    #[serde(default)]
    pub push: i32,
    pub ground: Option<Groundwork>,
    pub from_band: Option<Band>,
    pub to_band: Option<Band>,
    #[serde(default)]
    pub hp_from: i32,
}

fn adjacent() -> i32 {
    1
}

impl Act {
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
    /// One unit within reach.
    Strike,
    /// The first unit in its path. It flies further downhill.
    Projectile,
    /// Everyone in a line.
    Line,
    /// A square, over whatever is between.
    Thrown,
    /// Every opponent around the user.
    Burst,
    /// Friends, without fail.
    Touch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Groundwork {
    #[strum(to_string = "raises")]
    Raise,
    #[strum(to_string = "lowers")]
    Lower,
    #[strum(to_string = "floods")]
    Flood,
    #[strum(to_string = "ignites")]
    Ignite,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Bonus {
    pub stat: Stat,
    #[serde(default)]
    pub by: i32,
    #[serde(default)]
    pub per_token: i32,
    #[serde(default, rename = "if")]
    pub proviso: Proviso,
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
    Aim,
    Defence,
    Range,
    #[strum(to_string = "splash chance")]
    Splash,
    #[strum(to_string = "chance to ignite")]
    Kindling,
    #[strum(to_string = "footing against pushes")]
    Footing,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Reflex {
    pub on: Occasion,
    #[serde(default)]
    pub own: Change,
    #[serde(default)]
    pub other: Change,
    pub inflict: Option<Condition>,
    #[serde(default, rename = "if")]
    pub proviso: Proviso,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Occasion {
    #[strum(to_string = "As its turn starts")]
    Turn,
    #[strum(to_string = "When it acts")]
    Act,
    #[strum(to_string = "On a hit")]
    Hit,
    #[strum(to_string = "When attacked, hit or miss")]
    Attacked,
    #[strum(to_string = "When it is hit")]
    Struck,
}

/// One row of a transform. Written `[HP, inertia]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(from = "(i32, i32)")]
pub struct Change {
    pub hp: i32,
    pub inertia: i32,
}

impl From<(i32, i32)> for Change {
    fn from((hp, inertia): (i32, i32)) -> Self {
        Self { hp, inertia }
    }
}

impl std::iter::Sum for Change {
    fn sum<I: Iterator<Item = Self>>(changes: I) -> Self {
        changes.fold(Self::default(), |sum, it| Self {
            hp: sum.hp + it.hp,
            inertia: sum.inertia + it.inertia,
        })
    }
}

/// Everything that is given must hold.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Proviso {
    pub using: Option<String>,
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
