//! The four ways that a guard can face.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::{Dir, Pos};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(ascii_case_insensitive)]
pub enum Facing {
    #[default]
    #[strum(to_string = "north", serialize = "n")]
    North,
    #[strum(to_string = "east", serialize = "e")]
    East,
    #[strum(to_string = "south", serialize = "s")]
    South,
    #[strum(to_string = "west", serialize = "w")]
    West,
}

impl Facing {
    pub fn dir(self) -> Dir {
        Dir::STRAIGHT[self as usize]
    }

    pub fn clockwise(self) -> Self {
        Self::VARIANTS[(self as usize + 1) % Self::VARIANTS.len()]
    }

    /// Whether `other` is in the half in front, which includes the squares level with `from`.
    pub fn covers(self, from: Pos, other: Pos) -> bool {
        self.ahead(from, other) >= 0
    }

    /// Whether `other` is in the quarter in front, diagonals included.
    pub fn faces(self, from: Pos, other: Pos) -> bool {
        self.ahead(from, other) == from.distance(other)
    }

    /// Returns the way that looks most nearly at `other`, turning no more than it must.
    pub fn turned_to(self, from: Pos, other: Pos) -> Self {
        let ways = Self::VARIANTS.iter().copied();
        ways.max_by_key(|&way| (way.ahead(from, other), way == self)).unwrap_or(self)
    }

    /// Measures how many squares ahead `other` is, which is negative if it is behind.
    fn ahead(self, from: Pos, other: Pos) -> i32 {
        let (dx, dy) = from.offset_to(other);
        let (fx, fy) = self.dir().delta();
        dx * i32::from(fx) + dy * i32::from(fy)
    }
}
