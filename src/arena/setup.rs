//! The choices that are made before a match.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};
use thiserror::Error;

use super::{ARENA, BoardSize, MoveClock, Player, Seat, SeatId, Side, Team, TeamError};
use crate::dice::{Dice, entropy};

/// Only the first few ready-made teams are dealt at random. The rest must be asked for by name.
const TEAMS_DEALT: usize = 6;
/// A ready-made team with more units than this is not dealt at random.
const MAX_UNITS_DEALT: usize = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "ArenaSetup")]
pub struct Setup {
    pub seed: u64,
    pub size: BoardSize,
    /// Each seat may spend this many tokens.
    pub bank: usize,
    pub goal: Goal,
    pub seats: Vec<Seat>,
    /// This applies only if the match is shared.
    pub clock: MoveClock,
    /// The challenger has named the other members' teams too, and so knows them.
    pub names_every_team: bool,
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
            Self::Elimination => "Defeat all of your opponents' units.".into(),
            Self::Summit => {
                format!("Be the only side on the summit for {} rounds.", ARENA.summit_rounds)
            }
            Self::Captain => {
                format!(
                    "Defeat each opponent's captain (unit 1). It has {} HP and is hard to shoot.",
                    ARENA.hp_cap
                )
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum SetupError {
    #[error("a match needs 2 to 4 players, not {0}")]
    Seats(usize),
    #[error("each player must have 1 to 100 tokens, not {0}")]
    Bank(usize),
    #[error("every player is on the same side")]
    OneSide,
    #[error("player {0}: {1}")]
    Team(SeatId, TeamError),
}

impl Setup {
    pub const SEATS: RangeInclusive<usize> = 2..=4;
    pub const BANKS: RangeInclusive<usize> = 1..=100;
    pub const USUAL_BANK: usize = 20;

    /// Returns the usual choices, with no seats yet.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            size: BoardSize::default(),
            bank: Self::USUAL_BANK,
            goal: Goal::default(),
            seats: Vec::new(),
            clock: MoveClock::default(),
            names_every_team: false,
        }
    }

    /// Adds a seat on a side of its own, with a ready-made team if one suits and a random one if not.
    pub fn seat(&mut self, player: Player) {
        let side = Side(self.seats.len() as u8 + 1);
        let dice = &mut Dice::new(self.seed, &format!("seat {side}"));
        let is_fresh = |team: &Team| self.seats.iter().all(|seat| seat.team != *team);
        let team = self.deal_team(is_fresh, dice);
        self.seats.push(Seat::new(player, side, team));
    }

    /// Deals a team that nobody can work out from the seed, or from the teams of the other seats.
    pub fn secret_team(&self) -> Team {
        self.deal_team(|_| true, &mut Dice::new(entropy(), "secret team"))
    }

    fn deal_team(&self, is_wanted: impl Fn(&Team) -> bool, dice: &mut Dice) -> Team {
        let is_suitable = |team: &Team| {
            team.spent() == self.bank
                && team.units.len() <= self.room().min(MAX_UNITS_DEALT)
                && is_wanted(team)
        };
        let suitable: Vec<_> =
            Team::ready_made().into_iter().take(TEAMS_DEALT).filter(is_suitable).collect();
        match dice.pick(&suitable) {
            Some(team) => team.clone(),
            None => Team::random(self.bank, self.room(), dice),
        }
    }

    /// Returns how many units each seat may field.
    pub fn room(&self) -> usize {
        self.size.room()
    }

    pub fn is_shared(&self) -> bool {
        self.seats.iter().any(|seat| seat.player == Player::Remote)
    }

    pub fn check(&self) -> Result<(), SetupError> {
        if !Self::SEATS.contains(&self.seats.len()) {
            return Err(SetupError::Seats(self.seats.len()));
        }
        if !Self::BANKS.contains(&self.bank) {
            return Err(SetupError::Bank(self.bank));
        }
        if self.seats.iter().all(|seat| seat.side == self.seats[0].side) {
            return Err(SetupError::OneSide);
        }
        for (seat, id) in self.seats.iter().zip(SeatId::all()) {
            seat.team.check(self.bank, self.room()).map_err(|fault| SetupError::Team(id, fault))?;
        }
        Ok(())
    }
}
