//! Colours by what they mean. Until the theme is applied, a cell holds the index of one of these.

use enum_map::Enum;
use ratatui::style::{Color, Style};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Ink {
    Text,
    Strong,
    Faint,
    Frame,
    Accent,
    Good,
    Bad,
    Warning,
    Friend,
    Foe,
    Prize,
    Wall,
    /// The walls of the real sites.
    Hull,
    Rock,
    Tiling,
    Siding,
    Garden,
    PlannedWall,
    Fog,
    Door,
    Furniture,
    Water,
    Plant,
}

/// A background for map squares.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Wash {
    None,
    Lit,
    Ample,
    Scant,
    Danger,
    /// Ground that is higher and higher.
    Rise1,
    Rise2,
    Rise3,
    Rise4,
}

impl From<Ink> for Style {
    fn from(ink: Ink) -> Self {
        Self::new().fg(Color::Indexed(ink.into_usize() as u8))
    }
}

impl From<Wash> for Color {
    fn from(wash: Wash) -> Self {
        Self::Indexed(wash.into_usize() as u8)
    }
}
