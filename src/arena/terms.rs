//! The words that the rest is written in.

use enum_map::Enum;
use serde::{Deserialize, Serialize};
use strum::Display;

use crate::dice::Span;

/// That one unit can hold.
pub const MOST_TOKENS: usize = 5;
pub const MOST_INERTIA: i32 = 10;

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
            Self::High => (7, MOST_INERTIA - 1),
            Self::Maximum => (MOST_INERTIA, MOST_INERTIA),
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

/// Each lasts until the end of the unit's next turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, Serialize, Deserialize)]
#[serde(rename = "ArenaCondition", rename_all = "snake_case")]
#[strum(serialize_all = "lowercase")]
pub enum Condition {
    /// It may move but not act.
    Hampered,
    /// Its turn is skipped.
    Incapacitated,
}
