//! Action points and move points.

use std::{fmt, iter::Sum, ops::Add};

use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Ap(pub u8);

impl Ap {
    pub const MAX: Self = Self(5);
}

impl fmt::Display for Ap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct MovePoints(pub u16);

impl MovePoints {
    pub const NONE: Self = Self(0);
    pub const STRAIGHT: Self = Self(2);
    pub const DIAGONAL: Self = Self(3);

    /// Returns these points if `applies`, and otherwise none.
    pub fn when(self, applies: bool) -> Self {
        if applies { self } else { Self::NONE }
    }
}

impl Add for MovePoints {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl Sum for MovePoints {
    fn sum<I: Iterator<Item = Self>>(points: I) -> Self {
        points.fold(Self::NONE, Add::add)
    }
}

impl fmt::Display for MovePoints {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
