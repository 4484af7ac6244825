//! Signs: the pairs of characters that stand for things on a board.

use ratatui::style::Style;

use crate::{
    grid::Facing,
    ui::{paint::Tint, style::Ink},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub symbols: [char; 2],
    pub ink: Ink,
    pub finish: Finish,
    /// A square that has room shows this word in place of the symbols.
    pub caption: Option<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Plain,
    /// The sign stands out on a plate of its ink.
    Plate,
    /// The sign is a key to press, and is underlined.
    Key,
}

/// One half of a sign.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub symbol: char,
    pub ink: Ink,
    pub finish: Finish,
}

impl Sign {
    pub const BLANK: Self = Self::new([' ', ' '], Ink::Faint);
    pub const DEAD: Self = Self::new(['†', ' '], Ink::Text);
    pub const CURSOR: Self = Self::new(['[', ']'], Ink::Strong);

    pub const fn new(symbols: [char; 2], ink: Ink) -> Self {
        Self { symbols, ink, finish: Finish::Plain, caption: None }
    }

    pub const fn plated(self) -> Self {
        Self { finish: Finish::Plate, ..self }
    }

    pub const fn captioned(self, caption: &'static str) -> Self {
        Self { caption: Some(caption), ..self }
    }

    /// A sign of one character can share a square with another.
    pub fn is_single(self) -> bool {
        self.symbols[1] == ' '
    }

    pub fn glyphs(self) -> [Glyph; 2] {
        self.symbols.map(|symbol| {
            let finish = if symbol == ' ' { Finish::Plain } else { self.finish };
            Glyph { symbol, ink: self.ink, finish }
        })
    }
}

impl Glyph {
    pub fn style(self) -> Style {
        match self.finish {
            Finish::Plain => self.ink.into(),
            Finish::Plate => self.ink.plate(),
            Finish::Key => Style::from(self.ink).underlined(),
        }
    }
}

pub const fn arrow(facing: Facing) -> char {
    match facing {
        Facing::North => '↑',
        Facing::East => '→',
        Facing::South => '↓',
        Facing::West => '←',
    }
}

/// Returns the sign that says what a tint does, for wherever its colour is not enough.
pub const fn tint_mark(tint: Tint) -> Sign {
    match tint {
        Tint::Reach => Sign::new([':', ':'], Ink::Accent),
        Tint::FarReach => Sign::new(['·', '·'], Ink::Accent),
        Tint::Route => Sign::new(['•', ' '], Ink::Strong),
        Tint::Watched => Sign::new(['×', ' '], Ink::Bad),
        Tint::SoonWatched => Sign::new(['×', '·'], Ink::Warning),
        Tint::LineOfFire => Sign::new(['-', '-'], Ink::Warning),
        Tint::Peril => Sign::new(['*', '*'], Ink::Warning),
    }
}
