//! People on the board.

use super::{Sign, Tile, arrow, tint_mark};
use crate::{
    grid::Facing,
    ui::{paint::Tint, style::Ink},
};

/// Someone who is on their feet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    /// A label of one character has a blank after it.
    pub label: [char; 2],
    /// This is the ink of its side.
    pub ink: Ink,
    /// This says how alert it is, or else what holds it.
    pub state: Option<char>,
    pub facing: Option<Facing>,
    /// Its kind is told by a symbol at the smallest scale if there is room, by a tag of three letters at
    /// the next, and by a figure at the largest.
    pub symbol: Option<char>,
    pub tag: &'static str,
    pub figure: &'static str,
    pub health: i32,
    pub full_health: i32,
    pub highlight: Option<Highlight>,
    pub is_underlined: bool,
    pub is_hostile: bool,
    /// It was last seen here, and may have gone.
    pub is_only_remembered: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Highlight {
    Selected,
    PointedAt,
    /// It is being hit at this moment.
    Struck,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fallen {
    pub label: char,
    pub ink: Ink,
    pub is_dead: bool,
}

impl Token {
    pub const IN_PERIL: char = tint_mark(Tint::Peril).symbols[0];
    const LAST_SEEN: char = '\'';

    /// Returns the ink of its plate, which a highlight changes.
    pub fn plate_ink(self) -> Ink {
        match self.highlight {
            None => self.ink,
            Some(Highlight::Selected | Highlight::Struck) => Ink::Strong,
            Some(Highlight::PointedAt) => Ink::Warning,
        }
    }

    pub fn label_text(self) -> String {
        self.label.iter().filter(|&&symbol| symbol != ' ').collect()
    }

    /// Returns the signs that follow its label: the way it faces, how alert it is, and whether the square
    /// that it is on is about to be hit.
    pub fn signs(self, tile: Tile) -> Vec<char> {
        if self.is_only_remembered {
            return vec![Self::LAST_SEEN];
        }
        let mut signs: Vec<char> = self.facing.map(arrow).into_iter().chain(self.state).collect();
        if tile.tint == Some(Tint::Peril) && !self.is_hostile {
            signs.push(Self::IN_PERIL);
        }
        signs
    }

    /// Returns all that there is room for at the smallest scale.
    pub fn small_text(self, tile: Tile) -> String {
        if let Some(symbol) = self.symbol {
            return format!("{symbol}{}", self.label_text());
        }
        let underfoot = tile.fallen.map(|_| Sign::DEAD.symbols[0]);
        let sign = self.signs(tile).pop().or(underfoot).unwrap_or(' ');
        format!("{}{sign}", self.label[0])
    }

    /// Returns the three characters of its upper row at the middle scale.
    pub fn medium_text(self, tile: Tile) -> String {
        let text: String = self.label_text().chars().chain(self.signs(tile)).take(3).collect();
        format!("{text:^3}")
    }
}

impl Fallen {
    pub const UNCONSCIOUS: char = 'z';

    pub fn sign(self) -> Sign {
        if self.is_dead { Sign::DEAD } else { Sign::new([self.label, Self::UNCONSCIOUS], self.ink) }
    }
}
