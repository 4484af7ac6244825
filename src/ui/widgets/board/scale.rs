//! How large the squares are drawn.

use ratatui::layout::Size;
use strum::VariantArray;

use super::{Place, axes};
use crate::grid;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Scale {
    #[default]
    Small,
    Medium,
    Large,
}

impl Scale {
    pub fn larger(self) -> Self {
        if self == Self::Small { Self::Medium } else { Self::Large }
    }

    pub fn smaller(self) -> Self {
        if self == Self::Large { Self::Medium } else { Self::Small }
    }

    /// Returns the cells that a square takes.
    pub fn square(self, place: Place) -> Size {
        match self {
            // A unit of the Arena has a role, a seat and a number to show.
            Self::Small if place == Place::Arena => Size::new(3, 1),
            Self::Small => Size::new(2, 1),
            Self::Medium => Size::new(4, 2),
            Self::Large => Size::new(6, 3),
        }
    }
}

/// What decides how much room a board needs.
#[derive(Clone, Copy)]
pub struct Footprint {
    pub squares: grid::Size,
    pub place: Place,
}

impl Footprint {
    /// Returns the cells that the whole board takes, with any axes.
    pub fn at(self, scale: Scale) -> Size {
        let Size { width, height } = self.of_squares(scale);
        let axes = if self.place == Place::Arena { axes::ROOM } else { Size::ZERO };
        Size::new(width.saturating_add(axes.width), height.saturating_add(axes.height))
    }

    pub fn of_squares(self, scale: Scale) -> Size {
        let square = scale.square(self.place);
        Size::new(
            square.width.saturating_mul(self.squares.width as u16),
            square.height.saturating_mul(self.squares.height as u16),
        )
    }
}
