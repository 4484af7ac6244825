//! Colours and emphasis, and the shortest way from one set of them to another.

use std::fmt;

use crossterm::Command;
use ratatui::{
    buffer::Cell,
    style::{Color, Modifier},
};

/// What turns each on, and off.
const EMPHASES: [(Modifier, u8, u8); 3] =
    [(Modifier::BOLD, 1, 22), (Modifier::UNDERLINED, 4, 24), (Modifier::REVERSED, 7, 27)];
const RESET: u8 = 0;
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
        let mut codes = Codes { output, lead: "\x1b[" };
        if kept.is_none() {
            codes.push(RESET)?;
        }
        for (emphasis, on, off) in EMPHASES {
            if from.emphasis.contains(emphasis) != to.emphasis.contains(emphasis) {
                codes.push(if to.emphasis.contains(emphasis) { on } else { off })?;
            }
        }
        for (was, is, layer) in [(from.fg, to.fg, FOREGROUND), (from.bg, to.bg, BACKGROUND)] {
            // Themes use only indexed colours.
            match is {
                _ if was == is => {}
                Color::Indexed(basic @ 0..8) => codes.push(layer + basic)?,
                Color::Indexed(bright @ 8..16) => codes.push(layer + 52 + bright)?,
                Color::Indexed(index) => {
                    [layer + 8, 5, index].into_iter().try_for_each(|it| codes.push(it))?
                }
                _ => codes.push(layer + 9)?,
            }
        }
        output.write_char('m')
    }

    #[cfg(windows)]
    fn execute_winapi(&self) -> std::io::Result<()> {
        Err(std::io::Error::other("the console is too old to understand ANSI"))
    }
}

struct Codes<'a, W> {
    output: &'a mut W,
    lead: &'static str,
}

impl<W: fmt::Write> Codes<'_, W> {
    fn push(&mut self, code: u8) -> fmt::Result {
        write!(self.output, "{}{code}", std::mem::replace(&mut self.lead, ";"))
    }
}
