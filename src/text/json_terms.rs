//! The small types that the JSON of every game shares.

use serde::Serialize;

use crate::grid::Pos;

// This is flattened into whatever is on the square, which a doc comment here would then describe.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Coordinates {
    /// The column, counted from 0 in the west.
    x: i16,
    /// The row, counted from 0 in the north.
    y: i16,
}

impl From<Pos> for Coordinates {
    fn from(Pos { x, y }: Pos) -> Self {
        Self { x, y }
    }
}

/// How a game has ended for the player. Only a match can be a draw.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum GameOutcome {
    Won,
    Lost,
    Draw,
}

/// Whose side a unit is on, as the player sees it.
#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
pub enum Allegiance {
    Squad,
    Hostage,
    Enemy,
}
