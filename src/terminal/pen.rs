//! Colours and emphasis, and the shortest way from one set of them to another.

use std::fmt;

use crossterm::{Command, style::Attribute};
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

/// What turns each on, and off.
const EMPHASES: [(Modifier, Attribute, Attribute); 3] = [
    (Modifier::BOLD, Attribute::Bold, Attribute::NormalIntensity),
    (Modifier::UNDERLINED, Attribute::Underlined, Attribute::NoUnderline),
    (Modifier::REVERSED, Attribute::Reverse, Attribute::NoReverse),
];
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Pen {
    fg: Color,
    bg: Color,
    emphasis: Modifier,
}

impl Pen {
    pub fn of(cell: &Cell) -> Self {
        Self { fg: cell.fg, bg: cell.bg, emphasis: cell.modifier }
    }

    /// Whether a cell would look right in this pen. The ink of a blank does not matter.
    pub fn suits(self, cell: &Cell) -> bool {
        let wanted = Self::of(cell);
        let inks_blanks =
            (self.emphasis | wanted.emphasis).intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        self == wanted || (self.bg == wanted.bg && !inks_blanks && cell.symbol() == " ")
    }

    pub fn erases_to(self, cell: &Cell) -> bool {
        cell.symbol() == " " && self.suits(cell) && (self.emphasis - Modifier::BOLD).is_empty()
    }

    pub fn has_background_of(self, cell: &Cell) -> bool {
        self.bg == cell.bg
    }
}

/// Crossterm's own commands take a sequence for each part of a change, and write even the basic
/// colours in a form that needs 256.
pub struct ChangePen {
    pub from: Option<Pen>,
    pub to: Pen,
}

impl Command for ChangePen {
    fn write_ansi(&self, output: &mut impl fmt::Write) -> fmt::Result {
        let to = self.to;
        // Terminals with no colour can turn emphasis off only all at once.
        let is_colourless = (to.fg, to.bg) == (Color::Reset, Color::Reset);
        let keeps_a_colour = |from: &Pen| from.fg == to.fg || from.bg == to.bg;
        let is_worth_keeping =
            |from: &Pen| keeps_a_colour(from) || to.emphasis.contains(from.emphasis);
        let kept = self.from.filter(|from| !is_colourless && is_worth_keeping(from));
        let from = kept.unwrap_or_default();
        let mut codes = Vec::from_iter(kept.is_none().then(|| Attribute::Reset.sgr()));
        for (emphasis, on, off) in EMPHASES {
            match (from.emphasis.contains(emphasis), to.emphasis.contains(emphasis)) {
                (false, true) => codes.push(on.sgr()),
                (true, false) => codes.push(off.sgr()),
                _ => {}
            }
        }
        codes.extend((from.fg != to.fg).then(|| colour_code(to.fg, FOREGROUND)));
        codes.extend((from.bg != to.bg).then(|| colour_code(to.bg, BACKGROUND)));
        write!(output, "\x1b[{}m", codes.join(";"))
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> std::io::Result<()> {
        Err(std::io::Error::other("the console is too old to understand ANSI"))
    }
}

/// Themes use only indexed colours.
fn colour_code(colour: Color, layer: u8) -> String {
    match colour {
        Color::Indexed(basic @ 0..8) => (layer + basic).to_string(),
        Color::Indexed(bright @ 8..16) => (layer + 52 + bright).to_string(),
        Color::Indexed(index) => format!("{};5;{index}", layer + 8),
        _ => (layer + 9).to_string(),
    }
}
