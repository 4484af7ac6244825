//! What a foe's leader can do when it is met as a boss, in its stronghold.

use serde::{Deserialize, Serialize};

use crate::{
    dice::Span,
    mission::{Air, ItemKind, Peril},
};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Boss {
    pub health: i32,
    /// It uses this only on the trooper whom it has said that it is hunting.
    pub weapon: ItemKind,
    pub skill: i32,
    /// It hunts a trooper whom it cannot see only from this near.
    pub hunts_within: i32,
    pub first: Onslaught,
    pub second: Onslaught,
}

/// How far a fight with a boss has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "BossPhase")]
pub enum Phase {
    /// Nothing can take it below half of its health.
    First,
    /// It has fallen to half. Nothing can hurt it in this phase or the next.
    Turning,
    /// This lasts for its first whole turn at half, so that any help it calls can arrive.
    Rising,
    Second,
}

/// A boss's attack on an area. It is marked as the enemy's turn ends, and lands as the next begins.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Onslaught {
    /// This follows the words "takes damage from the".
    pub name: String,
    /// This follows the boss's name in the log.
    pub gesture: String,
    pub shape: Shape,
    /// It is aimed at this many of the nearest troopers who are within `range`.
    pub targets: usize,
    pub range: i32,
    /// It can be aimed at troopers whom the boss cannot see.
    #[serde(default)]
    pub through_walls: bool,
    pub damage: Span,
    #[serde(default)]
    pub stuns: bool,
    pub leaves: Option<(Air, u8)>,
}

/// The squares that an onslaught marks for one target.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Shape {
    /// A blast of this radius is centred on the target.
    Burst(i32),
    /// A line runs from the boss through the target.
    Beam,
    /// Arms of this length run from the target along its row and its column.
    Cross(i32),
    /// It covers every square within range that the boss can see.
    Sweep,
}

impl Onslaught {
    pub fn peril(&self) -> Peril {
        match self.shape {
            Shape::Burst(_) => Peril::Blast,
            Shape::Beam | Shape::Cross(_) | Shape::Sweep => Peril::Shot,
        }
    }

    pub fn describe(&self) -> String {
        let stun = if self.stuns { ", and a stun" } else { "" };
        format!("{} ({} damage{stun})", self.gesture, self.damage)
    }
}

impl Boss {
    pub fn describe(&self) -> String {
        format!(
            "Each turn it names one trooper to shoot, and marks squares to hit. At first it {}. \
             From half health it {}. It is never suppressed.",
            self.first.describe(),
            self.second.describe()
        )
    }
}
