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
    /// A wall that is on the floor plan, but has not been seen.
    PlannedWall,
    Fog,
    Door,
    Furniture,
    Water,
    Plant,
}

/// A background. Only a terminal of 256 colours or more shows any but the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enum)]
pub enum Wash {
    None,
    /// This is behind the panes beside the map.
    Panel,
    /// This is behind the top and bottom lines, and whatever is selected in a pane.
    Bar,
    // These three stand in for tints on a board of glyphs.
    Safe,
    Caution,
    Danger,
}

impl Ink {
    /// Returns the style of letters on a solid plate of this ink.
    pub fn plate(self) -> Style {
        Style::from(self).reversed().bold()
    }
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

impl From<Wash> for Style {
    fn from(wash: Wash) -> Self {
        Self::new().bg(wash.into())
    }
}
