//! One match between two teams, with nobody at the keyboard.

use std::time::{Duration, Instant};

use crate::{
    arena::{Command, Match, Outcome, Player, Seat, Setup, Side, Team, computer},
    dice::Dice,
};

/// A match is cut short after this many rounds, which is far more than the shrinking board allows.
const MOST_ROUNDS: u32 = 500;

/// Who plays the second team. The computer always plays the first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opposition {
    Computer,
    /// Legal commands are picked at random.
    Random,
}

pub struct Duel {
    /// The index of the team that won, if either did.
    pub winner: Option<usize>,
    pub is_finished: bool,
    pub rounds: u32,
    pub turn_times: Vec<Duration>,
}

/// Plays a match on the board of `seed`. `first_seat` is the index of the team that sits first.
pub fn duel(teams: [&Team; 2], opposition: Opposition, seed: u64, first_seat: usize) -> Duel {
    let seat = |index: usize| Seat {
        member: None,
        player: Player::Computer,
        side: Side::ALL[index],
        team: teams[index].clone(),
    };
    let setup = Setup { seats: vec![seat(first_seat), seat(1 - first_seat)], ..Setup::new(seed) };
    let (mut game, _) = Match::begin(setup).expect("only legal teams are fielded");
    let mut dice = Dice::new(seed, "random play");
    let mut turn_times = Vec::new();
    let mut turn_began = Instant::now();
    while let Some(unit) = game.active()
        && game.clock().round < MOST_ROUNDS
    {
        let command = if opposition == Opposition::Random && game.side(unit.id) == Side::ALL[1] {
            dice.pick(&game.legal()).copied().unwrap_or(Command::End)
        } else {
            computer::decide(&game)
        };
        game.execute(command).expect("the computer only gives orders that it has checked");
        if game.is_between_turns() {
            turn_times.push(turn_began.elapsed());
            turn_began = Instant::now();
        }
    }
    Duel {
        winner: Side::ALL.iter().position(|&side| game.outcome() == Some(Outcome::Won(side))),
        is_finished: game.outcome().is_some(),
        rounds: game.clock().round,
        turn_times,
    }
}
