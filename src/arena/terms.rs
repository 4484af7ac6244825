//! The small types and limits that every other part of the Arena uses.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::dice::Span;

/// One unit can hold this many tokens, and so this many talents.
pub const MAX_TOKENS: usize = 5;
pub const MAX_INERTIA: i32 = 10;

/// A range of inertia. Aim, defence and most talents depend on the band, and not on the exact number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Band {
    Low,
    Moderate,
    High,
    Maximum,
}

impl Band {
    pub fn span(self) -> Span {
        Span::from(match self {
            Self::Low => (0, 3),
            Self::Moderate => (4, 6),
            Self::High => (7, MAX_INERTIA - 1),
            Self::Maximum => (MAX_INERTIA, MAX_INERTIA),
        })
    }

    pub fn of(inertia: i32) -> Self {
        let mut bands = [Self::Low, Self::Moderate, Self::High].into_iter();
        bands.find(|band| inertia <= band.span().high).unwrap_or(Self::Maximum)
    }
}

/// The two values that a unit tracks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Vitals {
    pub hp: i32,
    pub inertia: i32,
}

/// A condition lasts until the end of the unit's next turn. Of two, the worse compares greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename = "ArenaCondition", rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// The unit may move but not act.
    Hampered,
    /// The unit's turn is skipped.
    Incapacitated,
}
