//! What one partner can say to the others: a set phrase, pinned to a square.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::grid::Pos;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SquareMark {
    pub at: Pos,
    pub phrase: Phrase,
}

/// It displays as the word that is typed for it.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Phrase {
    Wait,
    Go,
    Cover,
    Coming,
    Come,
    Enemy,
    Help,
}

impl Phrase {
    pub fn in_full(self) -> &'static str {
        match self {
            Self::Wait => "Wait",
            Self::Go => "Go now",
            Self::Cover => "Cover this door",
            Self::Coming => "On my way",
            Self::Come => "Come here",
            Self::Enemy => "Enemy here",
            Self::Help => "I need help",
        }
    }
}
