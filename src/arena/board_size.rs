//! The sizes of board that a match can be played on.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use super::deployment;
use serde::{Deserialize, Serialize};

use crate::grid::Size;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardSize(Size);

impl BoardSize {
    pub const SIDES: RangeInclusive<i16> = 8..=32;

    pub fn largest() -> Self {
        Self::square(*Self::SIDES.end())
    }

    /// Returns how many units a start area holds.
    pub fn room(self) -> usize {
        deployment::room(self.0)
    }

    pub fn square(side: i16) -> Self {
        Self::of(Size::new(side, side))
    }

    /// Returns the nearest size that is allowed.
    pub fn of(Size { width, height }: Size) -> Self {
        let allowed = |side: i16| side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        Self(Size::new(allowed(width), allowed(height)))
    }

    /// Says whether a size from a file can be trusted.
    pub fn is_sound(self) -> bool {
        Self::SIDES.contains(&self.0.width) && Self::SIDES.contains(&self.0.height)
    }

    pub fn get(self) -> Size {
        self.0
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self::square(16)
    }
}

impl FromStr for BoardSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse_side = |side: &str| match side.parse() {
            Ok(length) if Self::SIDES.contains(&length) => Ok(length),
            _ => Err("each side of the board must be 8 to 32 squares; write it like 16 or 20x12"),
        };
        let (width, height) = text.split_once('x').unwrap_or((text, text));
        Ok(Self(Size::new(parse_side(width)?, parse_side(height)?)))
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0.width, self.0.height)
    }
}
