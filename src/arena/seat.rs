//! A place in a match: who plays it, on which side, and with which team.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::Team;
use crate::plain::printable;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub side: Side,
    pub team: Team,
    /// In a match between members of a club, this names the member who has the seat.
    #[serde(default)]
    pub member: Option<String>,
}

impl Seat {
    pub fn new(player: Player, side: Side, team: Team) -> Self {
        Self { player, side, team, member: None }
    }

    /// Returns who is in the seat: "human", "computer" or "@ada".
    pub fn occupant(&self) -> String {
        match &self.member {
            Some(name) => format!("@{}", printable(name, 40)),
            None => self.player.to_string(),
        }
    }
}

/// Seats of one side win or lose together. Sides are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename = "ArenaSide")]
pub struct Side(pub u8);

impl Side {
    pub const ALL: [Self; 4] = [Self(1), Self(2), Self(3), Self(4)];
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Player {
    /// A person plays the seat at this keyboard.
    Human,
    Computer,
    /// Another member of the club plays the seat.
    Remote,
}
