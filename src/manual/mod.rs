//! The rules in words, a page to a file, with numbers from the game's data. A line that starts
//! with `#` is a heading, and one with a `|` is a term and its meaning. A verb in braces stands for
//! its key.

mod action_points;
mod arena;
mod club;
mod fighting;
mod kit;
mod screen;
mod search;
mod start;
mod stealth;
mod tour;
mod world;

#[cfg(test)]
mod tests;

use std::fmt;

pub use search::{Article, Found, articles, search};
use strum::{Display, EnumString, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(ascii_case_insensitive)]
pub enum Topic {
    Start,
    Screen,
    #[strum(to_string = "Actions", serialize = "ap")]
    ActionPoints,
    Fighting,
    #[strum(to_string = "Stealth", serialize = "acts")]
    Stealth,
    Kit,
    #[strum(to_string = "Sites", serialize = "ground", serialize = "twists")]
    Sites,
    #[strum(to_string = "Foes", serialize = "bestiary")]
    Foes,
    #[strum(to_string = "Tour", serialize = "perks", serialize = "scars", serialize = "tiers")]
    Tour,
    Arena,
    Talents,
    #[strum(to_string = "Club", serialize = "boards")]
    Club,
}

impl Topic {
    pub fn text(self) -> String {
        match self {
            Self::Start => start::text(),
            Self::Screen => screen::text(),
            Self::ActionPoints => action_points::text(),
            Self::Fighting => fighting::text(),
            Self::Stealth => stealth::text(),
            Self::Kit => kit::text(),
            Self::Sites => world::sites(),
            Self::Foes => world::bestiary(),
            Self::Tour => tour::text(),
            Self::Arena => arena::rules(),
            Self::Talents => arena::talents(),
            Self::Club => club::TEXT.into(),
        }
    }
}

/// Splits a line into its term and its meaning, if it has them. A term may itself have a `|`, as a glyph.
pub fn entry(line: &str) -> Option<(&str, &str)> {
    line.rsplit_once('|')
}

/// Makes a line for each of some things. `row` gives a thing's term and its meaning.
fn table<T, Term: fmt::Display, Meaning: fmt::Display>(
    things: impl IntoIterator<Item = T>,
    row: impl Fn(T) -> (Term, Meaning),
) -> String {
    things.into_iter().map(row).map(|(term, meaning)| format!("{term}|{meaning}\n")).collect()
}
