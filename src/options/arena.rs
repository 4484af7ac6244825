//! The options of a new Arena match.

use std::str::FromStr;

use clap::{Args, value_parser};

use super::one_of;
use crate::{
    arena::{BoardSize, Goal, MoveClock, Player, Seat, Setup, SetupError, Side, Team},
    dice::{Dice, fresh_seed},
    plain::{is_same_name, printable},
};

#[derive(Args, Default, PartialEq)]
pub struct ArenaOptions {
    /// The same seed and options give the same match
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Two to four players, separated by commas: human, computer, or @NAME for a club member
    #[arg(long, value_delimiter = ',')]
    pub seats: Vec<SeatRequest>,
    /// Each player's side, from 1 to 4, separated by commas. Players on the same side are allies
    #[arg(long, value_delimiter = ',', value_parser = value_parser!(u8).range(1..=4))]
    pub sides: Vec<u8>,
    /// Each player's team, separated by commas: a ready-made or saved team, or random. Leave out club members, who choose their own
    #[arg(long, value_delimiter = ',')]
    pub teams: Vec<String>,
    /// The size of the board, such as 16 or 20x12. Each side is 8 to 32 squares
    #[arg(long)]
    pub size: Option<BoardSize>,
    /// How many tokens each player has to spend on a team
    #[arg(long, value_name = "N")]
    pub tokens: Option<usize>,
    /// How to win: elimination, summit or captain
    #[arg(long, value_parser = one_of::<Goal>())]
    pub goal: Option<Goal>,
    /// In a challenge, the time for each move: live (2 minutes), or 1 to 14 days. The default is 3 days
    #[arg(long)]
    pub clock: Option<MoveClock>,
}

/// Who is to sit in one seat.
#[derive(Clone, PartialEq)]
pub struct SeatRequest {
    player: Player,
    /// The name of the club's member, for a remote player.
    member: Option<String>,
}

impl SeatRequest {
    const HUMAN: Self = Self { player: Player::Human, member: None };
    const COMPUTER: Self = Self { player: Player::Computer, member: None };
}

impl FromStr for SeatRequest {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let word = text.trim();
        if let Some(name) = word.strip_prefix('@') {
            Ok(Self { player: Player::Remote, member: Some(name.into()) })
        } else if word.eq_ignore_ascii_case("human") {
            Ok(Self::HUMAN)
        } else if word.eq_ignore_ascii_case("computer") {
            Ok(Self::COMPUTER)
        } else {
            Err(format!("\"{}\" is not one of: human, computer, @NAME", printable(text, 40)))
        }
    }
}

impl ArenaOptions {
    /// `teams` are those that can be asked for by name.
    pub fn setup(&self, teams: &[Team]) -> Result<Setup, String> {
        let mut setup = Setup::new(self.seed.unwrap_or_else(fresh_seed));
        setup.size = self.size.unwrap_or(setup.size);
        setup.goal = self.goal.unwrap_or(setup.goal);
        setup.bank = self.tokens.unwrap_or(setup.bank);
        if !Setup::BANKS.contains(&setup.bank) {
            return Err(format!("--tokens: {}", SetupError::Bank(setup.bank)));
        }
        for (index, SeatRequest { player, member }) in self.players()?.into_iter().enumerate() {
            setup.seat(player);
            setup.seats[index].member = member;
        }
        for (seat, &side) in setup.seats.iter_mut().zip(&self.sides) {
            seat.side = Side(side);
        }
        if self.clock.is_some() && !setup.is_shared() {
            return Err("--clock: only a challenge to a club member has a clock".into());
        }
        setup.clock = self.clock.unwrap_or_default();
        self.hand_out_teams(&mut setup, teams)?;
        Ok(setup)
    }

    fn hand_out_teams(&self, setup: &mut Setup, teams: &[Team]) -> Result<(), String> {
        let is_ours = |seat: &Seat| seat.player != Player::Remote;
        let ours = setup.seats.iter().filter(|seat| is_ours(seat)).count();
        let (given, seats) = (self.teams.len(), setup.seats.len());
        if ![0, ours, seats].contains(&given) {
            return Err(wrong_count("--teams", given, seats));
        }
        setup.names_every_team = given == seats;
        // An opponent who was told the seed could otherwise work out the challenger's team.
        if given == 0 && setup.is_shared() {
            for index in 0..seats {
                setup.seats[index].team = setup.secret_team();
            }
        }
        let room = setup.room();
        let mut dice = Dice::new(setup.seed, "teams");
        let named = setup.seats.iter_mut().filter(|seat| given == seats || is_ours(seat));
        for (seat, name) in named.zip(&self.teams) {
            seat.team = match Team::named(name, teams) {
                Some(team) => team.clone(),
                None if is_same_name(name, Team::RANDOM) => {
                    Team::random(setup.bank, room, &mut dice)
                }
                None => return Err(no_such_team(name, teams)),
            };
        }
        Ok(())
    }

    /// Returns who is in each seat, if the options agree on how many there are.
    fn players(&self) -> Result<Vec<SeatRequest>, String> {
        let players = if self.seats.is_empty() {
            vec![SeatRequest::HUMAN, SeatRequest::COMPUTER]
        } else {
            self.seats.clone()
        };
        let seats = players.len();
        if !Setup::SEATS.contains(&seats) {
            return Err(format!("--seats: {}", SetupError::Seats(seats)));
        }
        if ![0, seats].contains(&self.sides.len()) {
            return Err(wrong_count("--sides", self.sides.len(), seats));
        }
        Ok(players)
    }
}

fn wrong_count(flag: &str, given: usize, seats: usize) -> String {
    format!(
        "{flag} lists {given}, but there are {seats} players: give one for each player, separated by commas"
    )
}

pub fn no_such_team(name: &str, teams: &[Team]) -> String {
    let names = teams.iter().map(|team| team.name.as_str()).collect::<Vec<_>>().join(", ");
    format!("there is no team \"{}\": choose from {names}, or random", printable(name, 60))
}
