//! The choices that are made before a match.

use std::{fmt, ops::RangeInclusive, str::FromStr};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use thiserror::Error;

use super::{ARENA, SeatId, Team, deployment, team::TeamFault};
use crate::{dice::Dice, grid::Size, plain::printable};

/// A seed deals from only so many of the ready-made teams, so that adding one changes no seed's.
const DEALT: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub seed: u64,
    pub size: BoardSize,
    pub bank: usize,
    pub goal: Goal,
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    pub player: Player,
    pub side: Side,
    pub team: Team,
    /// In a match between members of a club, whose it is.
    #[serde(default)]
    pub member: Option<String>,
}

impl Seat {
    pub fn new(player: Player, side: Side, team: Team) -> Self {
        Self { player, side, team, member: None }
    }

    /// "human", "computer" or "@ada".
    pub fn sitter(&self) -> String {
        self.member
            .as_ref()
            .map_or_else(|| self.player.to_string(), |name| format!("@{}", printable(name, 40)))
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
    /// At this keyboard.
    Human,
    Computer,
    /// A human at another.
    Remote,
}

/// A way to win besides being the last side standing.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Goal {
    #[default]
    Elimination,
    Summit,
    Captain,
}

impl Goal {
    pub fn about(self) -> String {
        match self {
            Self::Elimination => "Be the last side standing.".into(),
            Self::Summit => format!("Hold the summit alone for {} rounds.", ARENA.summit_rounds),
            Self::Captain => {
                format!(
                    "Defeat each other seat's unit 1, which has {} HP and is hard to shoot.",
                    ARENA.most_hp
                )
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardSize(Size);

impl BoardSize {
    pub const SIDES: RangeInclusive<i16> = 8..=32;

    pub fn largest() -> Self {
        Self::square(*Self::SIDES.end())
    }

    /// How many units a start area holds.
    pub fn room(self) -> usize {
        deployment::room(self.0)
    }

    pub fn square(side: i16) -> Self {
        let side = side.clamp(*Self::SIDES.start(), *Self::SIDES.end());
        Self(Size::new(side, side))
    }

    pub fn get(self) -> Size {
        self.0
    }
}

impl Default for BoardSize {
    fn default() -> Self {
        Self::square(16)
    }
}

impl FromStr for BoardSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (width, height) = text.split_once('x').unwrap_or((text, text));
        let side = |text: &str| text.parse().ok().filter(|it| Self::SIDES.contains(it));
        let size =
            side(width).zip(side(height)).map(|(width, height)| Self(Size::new(width, height)));
        size.ok_or("a board is 8 to 32 squares a side, given as 16 or as 20x12")
    }
}

impl fmt::Display for BoardSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0.width, self.0.height)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupFault {
    #[error("a match has 2 to 4 seats, not {0}")]
    Seats(usize),
    #[error("a bank has 1 to 100 tokens, not {0}")]
    Bank(usize),
    #[error("every seat is on the same side")]
    OneSide,
    #[error("seat {0}: {1}")]
    Team(SeatId, TeamFault),
}

impl Setup {
    pub const SEATS: RangeInclusive<usize> = 2..=4;
    pub const BANKS: RangeInclusive<usize> = 1..=100;
    pub const USUAL_BANK: usize = 20;

    /// No seats yet, and the usual choices.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: BoardSize::default(),
            bank: Self::USUAL_BANK,
            goal: Goal::default(),
            seats: Vec::new(),
        }
    }

    /// Adds a seat on a side of its own, with a ready-made team if one suits and a random one if not.
    pub fn seat(&mut self, player: Player) {
        let side = Side(self.seats.len() as u8 + 1);
        let dice = &mut Dice::new(self.seed, &format!("seat {side}"));
        let suits = |team: &Team| {
            team.spent() == self.bank
                && team.units.len() <= self.room().min(10)
                && self.seats.iter().all(|it| it.team != *team)
        };
        let suitable: Vec<_> = Team::ready_made().into_iter().take(DEALT).filter(suits).collect();
        let team = dice
            .pick(&suitable)
            .cloned()
            .unwrap_or_else(|| Team::random(self.bank, self.room(), dice));
        self.seats.push(Seat::new(player, side, team));
    }

    pub fn room(&self) -> usize {
        self.size.room()
    }

    pub fn is_shared(&self) -> bool {
        self.seats.iter().any(|seat| seat.player == Player::Remote)
    }

    /// Gives every seat the first one's team.
    pub fn mirror(&mut self) {
        if let [first, rest @ ..] = &mut self.seats[..] {
            rest.iter_mut().for_each(|seat| seat.team = first.team.clone());
        }
    }

    pub fn check(&self) -> Result<(), SetupFault> {
        if !Self::SEATS.contains(&self.seats.len()) {
            return Err(SetupFault::Seats(self.seats.len()));
        }
        if !Self::BANKS.contains(&self.bank) {
            return Err(SetupFault::Bank(self.bank));
        }
        if self.seats.iter().all(|it| it.side == self.seats[0].side) {
            return Err(SetupFault::OneSide);
        }
        self.seats.iter().zip(SeatId::all()).try_for_each(|(seat, letter)| {
            seat.team.check(self.bank, self.room()).map_err(|fault| SetupFault::Team(letter, fault))
        })
    }
}
