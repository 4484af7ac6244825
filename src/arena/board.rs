//! The ground: heights and features, and what they do to steps and shots.

use strum::{Display, VariantArray};

use super::talents::blocks::Groundwork;
use crate::grid::{Grid, Packed, Pos};

pub const HIGHEST: u8 = 4;

/// The discriminants are stored in saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Feature {
    #[strum(to_string = "open ground")]
    Open = 0,
    Brush = 1,
    Tree = 2,
    Water = 3,
    Rock = 4,
    Fire = 5,
    /// Outside a board that has shrunk.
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
            Self::Brush => "slow, and burns",
            Self::Tree => "blocks moves and shots, and burns",
            Self::Water => "slow; some talents hit harder here",
            Self::Rock => "blocks moves and shots",
            Self::Fire => "1 damage to whoever ends a turn in it",
            Self::Void => "hurts every round, and more each time",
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
    /// That of the start areas, and of most of the board.
    pub const USUAL_HEIGHT: u8 = 1;

    /// What it is called when it is in the way.
    pub fn as_an_obstacle(self) -> &'static str {
        match self.feature {
            Feature::Tree => "a tree",
            Feature::Rock => "rock",
            _ => "high ground",
        }
    }

    pub fn worked(self, work: Groundwork) -> Self {
        match work {
            Groundwork::Raise => Self { height: (self.height + 1).min(HIGHEST), ..self },
            Groundwork::Lower => Self { height: self.height.saturating_sub(1), ..self },
            Groundwork::Flood if !self.feature.is_solid() && self.feature != Feature::Void => {
                Self { feature: Feature::Water, ..self }
            }
            Groundwork::Ignite if self.feature.burns() => Self { feature: Feature::Fire, ..self },
            _ => self,
        }
    }
}

impl Packed for Square {
    fn pack(self) -> u8 {
        (self.feature as u8) << 4 | self.height
    }

    fn unpack(byte: u8) -> Option<Self> {
        let feature = Feature::VARIANTS.iter().copied().find(|&it| it as u8 == byte >> 4)?;
        Some(Self { feature, height: byte & 15 }).filter(|it| it.height <= HIGHEST)
    }
}

pub type Board = Grid<Square>;

impl Board {
    pub fn height(&self, pos: Pos) -> i32 {
        self.get(pos).map_or(0, |it| it.height.into())
    }

    /// The price of a step for a unit that can climb so far. It can drop one further.
    pub fn step_cost(&self, from: Pos, to: Pos, climb: i32) -> Option<u16> {
        let (feature, rise) = (self.get(to)?.feature, self.height(to) - self.height(from));
        let slow = matches!(feature, Feature::Brush | Feature::Water | Feature::Fire);
        (!feature.is_solid() && (-climb - 1..=climb).contains(&rise)).then_some(1 + u16::from(slow))
    }

    /// The first square between two others that is solid, or above eye level.
    pub fn obstacle(&self, from: Pos, to: Pos) -> Option<Pos> {
        let (length, start, rise) =
            (from.distance(to), self.height(from), self.height(to) - self.height(from));
        let blocks = |&(pos, step): &(Pos, i32)| {
            let Square { height, feature } = self[pos];
            feature.is_solid() || (i32::from(height) - start - 1) * length >= rise * step
        };
        from.between(to).zip(1..).find(blocks).map(|(pos, _)| pos)
    }
}
