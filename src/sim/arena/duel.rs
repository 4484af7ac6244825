//! One match between two teams, with nobody at the keyboard.

use std::time::{Duration, Instant};

use crate::{
    arena::{Command, Match, Outcome, Player, Seat, Setup, Side, Team, computer},
    dice::Dice,
};

/// Far beyond what the shrinking board allows.
const MOST_ROUNDS: u32 = 500;

/// Who plays the second team.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Opposition {
    Computer,
    /// Legal commands at random.
    Random,
}

pub struct Duel {
    /// Which of the two teams won.
    pub winner: Option<usize>,
    pub ended: bool,
    pub rounds: u32,
    pub turns: Vec<Duration>,
}

/// `first` is the team that has the first seat.
pub fn duel(teams: [&Team; 2], opposition: Opposition, seed: u64, first: usize) -> Duel {
    let seat = |which: usize| Seat {
        member: None,
        player: Player::Computer,
        side: Side::ALL[which],
        team: teams[which].clone(),
    };
    let setup = Setup { seats: vec![seat(first), seat(1 - first)], ..Setup::new(seed) };
    let (mut game, _) = Match::begin(setup).expect("only legal teams are fielded");
    let (mut dice, mut turns, mut began) =
        (Dice::new(seed, "random play"), Vec::new(), Instant::now());
    while let Some(unit) = game.active().filter(|_| game.clock().round < MOST_ROUNDS) {
        let command = match opposition {
            Opposition::Random if game.side(unit.id) == Side::ALL[1] => {
                dice.pick(&game.legal()).copied().unwrap_or(Command::End)
            }
            _ => computer::decide(&game),
        };
        game.execute(command).expect("the computer only gives orders that it has checked");
        if game.is_between_turns() {
            turns.push(std::mem::replace(&mut began, Instant::now()).elapsed());
        }
    }
    let winner = Side::ALL.iter().position(|&side| game.outcome() == Some(Outcome::Won(side)));
    Duel { winner, ended: game.outcome().is_some(), rounds: game.clock().round, turns }
}
