//! The ground: heights and features, and what they do to steps and shots.

use strum::{Display, VariantArray};

use super::talents::effects::TerrainEffect;
use crate::grid::{Grid, Packed, Pos};

pub const MAX_HEIGHT: u8 = 4;

/// What covers a square. The discriminants are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Feature {
    #[strum(to_string = "open ground")]
    Open = 0,
    Brush = 1,
    Tree = 2,
    Water = 3,
    Rock = 4,
    Fire = 5,
    /// The square is outside a board that has shrunk.
    Void = 6,
}

impl Feature {
    pub fn symbol(self) -> char {
        match self {
            Self::Open => '.',
            Self::Brush => '"',
            Self::Tree => 'T',
            Self::Water => '~',
            Self::Rock => '#',
            Self::Fire => '^',
            Self::Void => 'x',
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::Open => "nothing in the way",
            Self::Brush => "slows movement, and can burn",
            Self::Tree => "blocks movement and shots, and can burn",
            Self::Water => "slows movement; some talents hit harder here",
            Self::Rock => "blocks movement and shots",
            Self::Fire => "deals 1 damage to a unit that ends its turn here",
            Self::Void => "deals damage every round, and more each time",
        }
    }

    pub fn is_solid(self) -> bool {
        matches!(self, Self::Tree | Self::Rock)
    }

    pub fn burns(self) -> bool {
        matches!(self, Self::Brush | Self::Tree)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Square {
    pub height: u8,
    pub feature: Feature,
}

impl Square {
    /// The start areas and most of the board are this high.
    pub const USUAL_HEIGHT: u8 = 1;

    /// Returns what the square is called when it is in the way.
    pub fn obstacle_name(self) -> &'static str {
        match self.feature {
            Feature::Tree => "a tree",
            Feature::Rock => "rock",
            _ => "high ground",
        }
    }

    /// Returns what an effect makes of the square, which may be no change.
    pub fn after(self, effect: TerrainEffect) -> Self {
        let can_flood = !self.feature.is_solid() && self.feature != Feature::Void;
        match effect {
            TerrainEffect::Raise => Self { height: (self.height + 1).min(MAX_HEIGHT), ..self },
            TerrainEffect::Lower => Self { height: self.height.saturating_sub(1), ..self },
            TerrainEffect::Flood if can_flood => Self { feature: Feature::Water, ..self },
            TerrainEffect::Ignite if self.feature.burns() => {
                Self { feature: Feature::Fire, ..self }
            }
            TerrainEffect::Flood | TerrainEffect::Ignite => self,
        }
    }
}

impl Packed for Square {
    fn pack(self) -> u8 {
        (self.feature as u8) << 4 | self.height
    }

    fn unpack(byte: u8) -> Option<Self> {
        let feature = *Feature::VARIANTS.iter().find(|&&feature| feature as u8 == byte >> 4)?;
        let height = byte & 0x0f;
        (height <= MAX_HEIGHT).then_some(Self { height, feature })
    }
}

pub type Board = Grid<Square>;

impl Board {
    pub fn height(&self, pos: Pos) -> i32 {
        self.get(pos).map_or(0, |square| square.height.into())
    }

    /// Returns the movement that a step costs, or `None` if it cannot be taken. A unit can drop one
    /// level more than it can climb.
    pub fn step_cost(&self, from: Pos, to: Pos, climb: i32) -> Option<u16> {
        let feature = self.get(to)?.feature;
        let rise = self.height(to) - self.height(from);
        if feature.is_solid() || rise > climb || -rise > climb + 1 {
            return None;
        }
        let is_slow = matches!(feature, Feature::Brush | Feature::Water | Feature::Fire);
        Some(if is_slow { 2 } else { 1 })
    }

    /// Returns the first square between two others that is solid, or that reaches the line of sight.
    /// That line runs from one level above `from` to one level above `to`.
    pub fn obstacle(&self, from: Pos, to: Pos) -> Option<Pos> {
        let length = from.distance(to);
        let eye_level = self.height(from) + 1;
        let rise = self.height(to) - self.height(from);
        for (pos, step) in from.between(to).zip(1..) {
            let reaches_the_line = (self.height(pos) - eye_level) * length >= rise * step;
            if self[pos].feature.is_solid() || reaches_the_line {
                return Some(pos);
            }
        }
        None
    }
}
