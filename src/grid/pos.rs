//! Squares and directions.

use std::{fmt, ops::Add};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

/// A square, counted from 0 at the top left.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(from = "(i16, i16)", into = "(i16, i16)")]
pub struct Pos {
    pub x: i16,
    pub y: i16,
}

impl Pos {
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    /// Measures the distance in king's moves, which is what the rules mean by "squares away".
    pub fn distance(self, other: Self) -> i32 {
        let (dx, dy) = self.offset_to(other);
        dx.abs().max(dy.abs())
    }

    pub fn is_next_to(self, other: Self) -> bool {
        self.distance(other) == 1
    }

    pub fn offset_to(self, other: Self) -> (i32, i32) {
        (i32::from(other.x) - i32::from(self.x), i32::from(other.y) - i32::from(self.y))
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Dir::VARIANTS.iter().map(move |&dir| self + dir)
    }

    /// Returns the four neighbours that share an edge.
    pub fn sides(self) -> impl Iterator<Item = Self> {
        Dir::STRAIGHT.into_iter().map(move |dir| self + dir)
    }

    /// Returns the compass point that is nearest to the bearing of `other`.
    pub fn bearing(self, other: Self) -> Option<Dir> {
        let (dx, dy) = self.offset_to(other);
        // 5/12 is close to tan 22.5°, where one compass point gives way to the next.
        let lean = |this: i32, that: i32| {
            if 12 * this.abs() > 5 * that.abs() { this.signum() as i16 } else { 0 }
        };
        Dir::VARIANTS.iter().copied().find(|dir| dir.delta() == (lean(dx, dy), lean(dy, dx)))
    }

    /// Returns the squares strictly between two ends of a straight line.
    pub fn between(self, end: Self) -> impl Iterator<Item = Self> {
        let (dx, dy) = self.offset_to(end);
        let length = self.distance(end);
        let along = move |delta: i32, step: i32| {
            (delta.signum() * ((2 * delta.abs() * step + length) / (2 * length))) as i16
        };
        (1..length).map(move |step| Self::new(self.x + along(dx, step), self.y + along(dy, step)))
    }
}

impl Add<Dir> for Pos {
    type Output = Self;

    fn add(self, dir: Dir) -> Self {
        let (dx, dy) = dir.delta();
        // Whatever wraps was far off the grid, and still is.
        Self::new(self.x.wrapping_add(dx), self.y.wrapping_add(dy))
    }
}

impl From<(i16, i16)> for Pos {
    fn from((x, y): (i16, i16)) -> Self {
        Self { x, y }
    }
}

impl From<Pos> for (i16, i16) {
    fn from(pos: Pos) -> Self {
        (pos.x, pos.y)
    }
}

impl fmt::Display for Pos {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// Straight directions come first, so that of two equal paths the straighter is found first.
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
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(ascii_case_insensitive)]
pub enum Dir {
    #[strum(to_string = "n", serialize = "north")]
    North,
    #[strum(to_string = "e", serialize = "east")]
    East,
    #[strum(to_string = "s", serialize = "south")]
    South,
    #[strum(to_string = "w", serialize = "west")]
    West,
    #[strum(to_string = "ne", serialize = "northeast", serialize = "north-east")]
    NorthEast,
    #[strum(to_string = "se", serialize = "southeast", serialize = "south-east")]
    SouthEast,
    #[strum(to_string = "sw", serialize = "southwest", serialize = "south-west")]
    SouthWest,
    #[strum(to_string = "nw", serialize = "northwest", serialize = "north-west")]
    NorthWest,
}

impl Dir {
    pub const STRAIGHT: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    pub const fn delta(self) -> (i16, i16) {
        match self {
            Self::North => (0, -1),
            Self::East => (1, 0),
            Self::South => (0, 1),
            Self::West => (-1, 0),
            Self::NorthEast => (1, -1),
            Self::SouthEast => (1, 1),
            Self::SouthWest => (-1, 1),
            Self::NorthWest => (-1, -1),
        }
    }

    pub const fn is_diagonal(self) -> bool {
        let (dx, dy) = self.delta();
        dx != 0 && dy != 0
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::North => "north",
            Self::East => "east",
            Self::South => "south",
            Self::West => "west",
            Self::NorthEast => "north-east",
            Self::SouthEast => "south-east",
            Self::SouthWest => "south-west",
            Self::NorthWest => "north-west",
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_bearing_is_the_nearest_compass_point() {
        let here = Pos::new(5, 5);
        assert_eq!(here.bearing(Pos::new(15, 6)), Some(Dir::East));
        assert_eq!(here.bearing(Pos::new(1, 2)), Some(Dir::NorthWest));
        assert_eq!(here.bearing(here), None);
    }

    #[test]
    fn a_line_leaves_out_its_ends() {
        let line: Vec<_> = Pos::new(0, 0).between(Pos::new(4, 1)).collect();
        assert_eq!(line, [Pos::new(1, 0), Pos::new(2, 1), Pos::new(3, 1)]);
        assert_eq!(Pos::new(2, 2).between(Pos::new(2, 2)).count(), 0);
    }
}
