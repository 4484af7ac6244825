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
    // Each kind of site has its own ink for walls.
    Hull,
    Rock,
    Tiling,
    Siding,
    Garden,
    /// A wall that is on the floor plan, but has not been seen.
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
    /// A move to here leaves plenty of AP.
    Ample,
    /// A move to here leaves little, or a shot has missed.
    Scant,
    Danger,
    // These are for the Arena's ground, from low to high.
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
