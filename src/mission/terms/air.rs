//! What is in a square besides the ground: darkness, light, smoke and fire.

use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

use crate::grid::{Grid, Packed, Pos, Size};

/// Where two kinds meet in one square, the one listed later prevails. Saves hold the discriminants.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Display,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
#[repr(u8)]
pub enum Air {
    #[default]
    Clear = b'!',
    #[strum(to_string = "darkness")]
    Dark = b'#',
    /// A flare or a fire lights the square.
    #[strum(to_string = "bright light")]
    Glow = b'o',
    Smoke = b's',
    Fire = b'x',
}

impl Air {
    pub fn about(self) -> Option<&'static str> {
        match self {
            Self::Clear => None,
            Self::Dark => {
                Some("hides whoever is in it, unless they are close by or have just fired")
            }
            Self::Glow => Some("nobody can hide in it"),
            Self::Smoke => Some(
                "blocks sight and puts out fire. Whoever is in it can see, and be seen, only one square away",
            ),
            Self::Fire => Some(
                "hurts whoever enters it or stays in it. It spreads to furniture, and then burns out",
            ),
        }
    }
}

impl Packed for Air {
    fn pack(self) -> u8 {
        self as u8
    }

    fn unpack(byte: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|air| air.pack() == byte)
    }
}

/// The air of every square. It takes no room until some is not clear.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Atmosphere(Option<Grid<Air>>);

impl Atmosphere {
    pub fn at(&self, pos: Pos) -> Air {
        self.0.as_ref().and_then(|grid| grid.get(pos)).unwrap_or_default()
    }

    pub fn set(&mut self, size: Size, pos: Pos, air: Air) {
        if self.at(pos) != air && size.contains(pos) {
            self.0.get_or_insert_with(|| Grid::filled(size, Air::Clear))[pos] = air;
        }
    }

    /// Returns the squares that are not clear.
    pub fn iter(&self) -> impl Iterator<Item = (Pos, Air)> {
        let unclear = self.0.iter().flat_map(|grid| grid.squares_where(|air| air != Air::Clear));
        unclear.map(|pos| (pos, self.at(pos)))
    }

    pub fn fits(&self, size: Size) -> bool {
        self.0.as_ref().is_none_or(|grid| grid.size() == size)
    }
}
