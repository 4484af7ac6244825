//! All that is shown of one square, from the ground up.

use super::{Fallen, Sign, Token, sign::Glyph};
use crate::{
    arena::Square,
    ui::{paint::Tint, style::Ink},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub ground: Ground,
    pub light: Light,
    /// How many percent of the colour of fire the square takes from a fire or a flare.
    pub glow: u8,
    pub haze: Option<Haze>,
    pub tint: Option<Tint>,
    pub fallen: Option<Fallen>,
    pub item: Option<Sign>,
    pub mark: Option<Sign>,
    pub token: Option<Token>,
    pub has_cursor: bool,
    /// A goal is pointed to from the edge of the map when it is off screen, as a person is.
    pub is_goal: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ground {
    pub shape: Shape,
    pub sign: Sign,
    /// Only the Arena has heights.
    pub height: Option<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Unknown,
    Floor,
    Wall,
    /// This stands on the floor, and has the art of this id.
    Thing(&'static str),
    /// This is a thing that keeps its colour when it is out of sight, such as a door or the exit.
    Landmark(&'static str),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Light {
    /// The square is known only from the floor plan.
    Planned,
    Remembered,
    /// The square is in view, but in darkness.
    Dark,
    Far,
    Middling,
    Near,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Haze {
    Smoke,
    Fire,
}

impl Ground {
    pub const UNKNOWN: Self = Self::new(Shape::Unknown, Sign::new(['░', '░'], Ink::Fog));

    pub const fn new(shape: Shape, sign: Sign) -> Self {
        Self { shape, sign, height: None }
    }

    /// Returns the digit of a height other than the usual one.
    pub fn height_digit(self) -> Option<char> {
        let height = self.height.filter(|&height| height != Square::USUAL_HEIGHT)?;
        char::from_digit(height.into(), 10)
    }

    pub fn art_id(self) -> Option<&'static str> {
        match self.shape {
            Shape::Thing(id) | Shape::Landmark(id) => Some(id),
            Shape::Unknown | Shape::Floor | Shape::Wall => None,
        }
    }
}

impl Light {
    pub fn is_in_view(self) -> bool {
        !matches!(self, Self::Planned | Self::Remembered)
    }
}

impl Haze {
    pub const fn sign(self) -> Sign {
        match self {
            Self::Smoke => Sign::new(['≈', '≈'], Ink::Text),
            Self::Fire => Sign::new(['^', '^'], Ink::Warning),
        }
    }
}

impl Tile {
    /// Makes a bare square in full light.
    pub const fn of(ground: Ground) -> Self {
        Self {
            ground,
            light: Light::Near,
            glow: 0,
            haze: None,
            tint: None,
            fallen: None,
            item: None,
            mark: None,
            token: None,
            has_cursor: false,
            is_goal: false,
        }
    }

    pub fn is_of_note(self) -> bool {
        self.is_goal || self.token.is_some_and(|token| !token.is_only_remembered)
    }

    /// Returns the signs of what lies on the ground, from the bottom up. The dead lie under their kit,
    /// and the living over it.
    pub fn signs(self) -> impl Iterator<Item = Sign> {
        let dead = self.fallen.filter(|fallen| fallen.is_dead).map(Fallen::sign);
        let unconscious = self.fallen.filter(|fallen| !fallen.is_dead).map(Fallen::sign);
        [dead, self.item, unconscious, self.mark].into_iter().flatten()
    }

    /// Returns what shows of the square beside the token that stands on it.
    pub fn underfoot(self) -> Option<Glyph> {
        let sign = self.fallen.map(Fallen::sign).or(self.item)?;
        Some(sign.glyphs()[0])
    }

    /// Fits the mark of a tint and the signs into two columns, over the glyphs of the ground.
    pub fn compose(self, ground: [Glyph; 2], tint_mark: Option<Sign>) -> [Glyph; 2] {
        let mut pair = ground;
        let mut is_taken = self.ground.art_id().is_some() || self.haze.is_some();
        match tint_mark {
            Some(_) if is_taken && matches!(self.tint, Some(Tint::Reach | Tint::FarReach)) => {}
            Some(mark) if is_taken => pair[1] = mark.glyphs()[0],
            Some(mark) => pair = mark.glyphs(),
            None => {}
        }
        for sign in self.signs() {
            if is_taken && sign.is_single() {
                pair[1] = sign.glyphs()[0];
            } else {
                pair = sign.glyphs();
            }
            is_taken = true;
        }
        pair
    }
}
