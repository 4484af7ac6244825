//! Colours and emphasis, and the shortest way from one set of them to another.

use std::fmt;

use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

/// Each kind of emphasis comes with the SGR codes that turn it on and off.
const EMPHASES: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];
const RESET: u8 = 0;
/// The codes for a colour are counted from one of these two.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// The colours and emphasis that the terminal writes in.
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

    /// Says whether a cell would look right in this pen. The ink of a blank does not matter.
    pub fn suits(self, cell: &Cell) -> bool {
        let wanted = Self::of(cell);
        let ink_shows_on_blanks =
            (self.emphasis | wanted.emphasis).intersects(Modifier::REVERSED | Modifier::UNDERLINED);
        self == wanted || (self.bg == wanted.bg && !ink_shows_on_blanks && cell.symbol() == " ")
    }

    /// Says whether erasing with this pen would leave a cell as it should be.
    pub fn erases_to(self, cell: &Cell) -> bool {
        cell.symbol() == " " && self.suits(cell) && (self.emphasis - Modifier::BOLD).is_empty()
    }

    pub fn has_background_of(self, cell: &Cell) -> bool {
        self.bg == cell.bg
    }

    /// Says whether it is better to change this pen into another than to reset it first.
    fn is_a_good_start_for(self, to: Self) -> bool {
        // Terminals with no colour can turn emphasis off only all at once.
        let is_colourless = to.fg == Color::Reset && to.bg == Color::Reset;
        let keeps_a_colour = self.fg == to.fg || self.bg == to.bg;
        !is_colourless && (keeps_a_colour || to.emphasis.contains(self.emphasis))
    }
}

/// Changes the pen in one sequence. Crossterm's own commands take one for each part of a change, and
/// write even the basic colours in a form that needs 256.
pub struct ChangePen {
    pub from: Option<Pen>,
    pub to: Pen,
}

impl ChangePen {
    fn codes(&self) -> Vec<u8> {
        let to = self.to;
        let mut codes = Vec::new();
        let from = match self.from {
            Some(from) if from.is_a_good_start_for(to) => from,
            _ => {
                codes.push(RESET);
                Pen::default()
            }
        };
        for (emphasis, on, off) in EMPHASES {
            let is_wanted = to.emphasis.contains(emphasis);
            if from.emphasis.contains(emphasis) != is_wanted {
                codes.push(if is_wanted { on } else { off });
            }
        }
        if from.fg != to.fg {
            codes.extend(colour_codes(to.fg, FOREGROUND));
        }
        if from.bg != to.bg {
            codes.extend(colour_codes(to.bg, BACKGROUND));
        }
        codes
    }
}

/// Themes use no colour by its name, so such a one is taken for the terminal's default.
fn colour_codes(colour: Color, layer: u8) -> Vec<u8> {
    match colour {
        Color::Indexed(basic @ 0..8) => vec![layer + basic],
        Color::Indexed(bright @ 8..16) => vec![layer + 60 + (bright - 8)],
        Color::Indexed(index) => vec![layer + 8, 5, index],
        Color::Rgb(red, green, blue) => vec![layer + 8, 2, red, green, blue],
        _ => vec![layer + 9],
    }
}

impl fmt::Display for ChangePen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let codes: Vec<String> = self.codes().iter().map(u8::to_string).collect();
        write!(f, "\x1b[{}m", codes.join(";"))
    }
}
