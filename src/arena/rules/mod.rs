//! The state of a match, and everything that changes it.

mod aftermath;
mod command;
mod reach;
mod resolve;
mod turns;

use serde::{Deserialize, Serialize};

pub use command::{Command, Refusal};

use super::{
    ARENA, Event, Fighter, FighterId, Goal, Player, Seat, SeatId, Setup, SetupFault, Side,
    board::Board, fighter::MOST_INERTIA, landscape::start_area, talents::blocks::Change,
};
use crate::{dice::Dice, grid::Pos};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(Side),
    Draw,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub seed: u64,
    pub goal: Goal,
    pub seats: Vec<Seat>,
    board: Board,
    /// Those still standing, in the order of their first turns.
    fighters: Vec<Fighter>,
    turn: Turn,
    clock: Clock,
    outcome: Option<Outcome>,
    dice: Dice,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Turn {
    pub unit: FighterId,
    pub moved: bool,
    pub acted: bool,
}

/// A round is as many turns as there are units.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(rename = "ArenaClock")]
pub struct Clock {
    pub round: u32,
    turns_this_round: usize,
    least_hp: i32,
    quiet_rounds: u32,
    /// How many rings of the board have gone.
    pub shrunk: i16,
    pub summit: Option<Tenure>,
}

/// The side that is alone on the summit, and the round in which it got there.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Tenure {
    pub side: Side,
    pub since: u32,
}

impl Match {
    pub fn begin(setup: Setup) -> Result<(Self, Vec<Event>), SetupFault> {
        setup.check()?;
        let (size, mut dice) = (setup.size.get(), Dice::new(setup.seed, "arena"));
        let board = Board::raise(size, &mut dice);
        // Seats take their first turns in step, however many units each has, and lots break ties.
        let mut ranked = Vec::new();
        for (seat, index) in setup.seats.iter().zip(0..) {
            let (units, lot) = (&seat.team.units, dice.between(0, 999));
            for ((talents, pos), number) in
                units.iter().zip(start_area(size, SeatId(index))).zip(1..)
            {
                let place = 1000 * (2 * usize::from(number) - 1) / units.len();
                let id = FighterId { seat: SeatId(index), number };
                ranked.push(((place, lot), Fighter::new(id, talents.clone(), pos)));
            }
        }
        ranked.sort_by_key(|&(rank, _)| rank);
        let fighters = ranked.into_iter().map(|(_, fighter)| fighter).collect();
        Ok(Self::on(board, fighters, setup, dice))
    }

    pub(super) fn on(
        board: Board,
        fighters: Vec<Fighter>,
        setup: Setup,
        dice: Dice,
    ) -> (Self, Vec<Event>) {
        let Setup { seed, goal, seats, .. } = setup;
        let turn = Turn { unit: fighters[0].id, moved: false, acted: false };
        let clock =
            Clock { round: 1, least_hp: fighters.iter().map(|it| it.hp).sum(), ..Clock::default() };
        let mut game =
            Self { seed, goal, seats, board, fighters, turn, clock, outcome: None, dice };
        let mut events = Vec::new();
        game.find_next_turn(&mut events);
        (game, events)
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn fighters(&self) -> &[Fighter] {
        &self.fighters
    }

    pub fn turn(&self) -> Turn {
        self.turn
    }

    /// Whether the last command ended a turn.
    pub fn is_between_turns(&self) -> bool {
        self.outcome.is_some() || !(self.turn.moved || self.turn.acted)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// The unit whose turn it is, unless the match is over.
    pub fn active(&self) -> Option<&Fighter> {
        self.fighter(self.turn.unit).filter(|_| self.outcome.is_none())
    }

    pub fn fighter(&self, id: FighterId) -> Option<&Fighter> {
        self.fighters.iter().find(|it| it.id == id)
    }

    pub fn fighter_at(&self, pos: Pos) -> Option<&Fighter> {
        self.fighters.iter().find(|it| it.pos == pos)
    }

    pub fn seat(&self, id: FighterId) -> &Seat {
        &self.seats[id.seat.index()]
    }

    pub fn are_friends(&self, a: &Fighter, b: &Fighter) -> bool {
        self.seat(a.id).side == self.seat(b.id).side
    }

    /// Whether its fall would put its whole seat out.
    pub fn is_captain(&self, id: FighterId) -> bool {
        self.goal == Goal::Captain && id.number == 1
    }

    /// The sides that humans play on, in the order of their seats.
    pub fn human_sides(&self) -> Vec<Side> {
        let humans = self.seats.iter().filter(|seat| seat.player == Player::Human);
        let mut sides: Vec<_> = humans.map(|seat| seat.side).collect();
        sides.dedup();
        sides
    }

    /// Whether a match from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        let in_order = |it: &Fighter| {
            it.id.seat.index() < self.seats.len()
                && self.board.size().contains(it.pos)
                && (1..=it.max_hp()).contains(&it.hp)
                && (0..=MOST_INERTIA).contains(&it.inertia)
        };
        self.fighters.iter().all(in_order) && (self.outcome.is_some() || self.active().is_some())
    }

    fn alter(&mut self, id: FighterId, change: impl FnOnce(&mut Fighter)) {
        if let Some(fighter) = self.fighters.iter_mut().find(|it| it.id == id) {
            change(fighter);
        }
    }
}

impl Fighter {
    /// The unit as it would be after walking so many steps.
    pub fn moved_to(&self, pos: Pos, steps: usize) -> Self {
        let gain = i32::from(steps > 0) + i32::from(steps >= ARENA.long_move);
        Self { pos, inertia: self.after(Change { hp: 0, inertia: gain }).inertia, ..self.clone() }
    }
}
