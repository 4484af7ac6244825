//! The state of a match, and the commands that change it.

mod aftermath;
mod fight;
mod reach;
mod turns;

use serde::{Deserialize, Serialize};
use thiserror::Error;

pub use fight::{Fight, Rolls};

use super::{
    ARENA, Band, Event, Fighter, FighterId, Goal, Seat, SeatId, Setup, SetupFault, Talent,
    board::{Board, start_area},
    talents::blocks::Change,
};
use crate::{dice::Dice, grid::Pos};

/// An order for the unit whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Pos),
    Use(Talent, Pos),
    /// Ends this turn, and passes later ones until the unit is threatened.
    Hold,
    End,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("the match is over")]
    Over,
    #[error("has already moved this turn")]
    Moved,
    #[error("has already acted this turn")]
    Acted,
    #[error("cannot get there this turn")]
    OutOfReach,
    #[error("is hampered, and may only move")]
    Hampered,
    #[error("has no action {0}")]
    Lacks(Talent),
    #[error("{0} needs {1} inertia or more")]
    TooSlow(Talent, Band),
    #[error("{0} cannot be used above {1} inertia")]
    TooFast(Talent, Band),
    #[error("{0} needs {1} HP")]
    TooWeak(Talent, i32),
    #[error("that is out of range")]
    OutOfRange,
    #[error("has no line of fire")]
    NoLine,
    #[error("there is nobody there to use it on")]
    NoTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Won(u8),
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
pub struct Clock {
    pub round: u32,
    turns_this_round: usize,
    least_hp: i32,
    quiet_rounds: u32,
    /// How many rings of the board have gone.
    pub shrunk: i16,
    /// The side that is alone on the summit, and the round in which it got there.
    pub summit: Option<(u8, u32)>,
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
                ranked.push((
                    (place, lot),
                    Fighter::new(FighterId { seat: SeatId(index), number }, talents.clone(), pos),
                ));
            }
        }
        ranked.sort_by_key(|it| it.0);
        let fighters = ranked.into_iter().map(|it| it.1).collect();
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
        let (mut game, mut events) = (
            Self { seed, goal, seats, board, fighters, turn, clock, outcome: None, dice },
            Vec::new(),
        );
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

    /// Whether a match from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        let in_order = |it: &Fighter| {
            it.id.seat.index() < self.seats.len()
                && self.board.size().contains(it.pos)
                && (1..=it.max_hp()).contains(&it.hp)
                && (0..=10).contains(&it.inertia)
        };
        self.fighters.iter().all(in_order) && (self.outcome.is_some() || self.active().is_some())
    }

    pub fn check(&self, command: Command) -> Result<(), Refusal> {
        let unit = self.active().ok_or(Refusal::Over)?;
        match command {
            Command::Move(_) if self.turn.moved => Err(Refusal::Moved),
            Command::Move(to) => self.path_to(unit, to).map(drop).ok_or(Refusal::OutOfReach),
            Command::Use(..) if self.turn.acted => Err(Refusal::Acted),
            Command::Use(talent, at) => self.aim(unit, talent, at).map(drop),
            Command::Hold | Command::End => Ok(()),
        }
    }

    pub fn legal(&self) -> Vec<Command> {
        let Some(unit) = self.active() else { return Vec::new() };
        let moves = self
            .destinations(unit)
            .into_iter()
            .filter(|_| !self.turn.moved)
            .map(|it| Command::Move(it.0));
        let uses = unit.actions().flat_map(|talent| {
            self.targets(unit, talent).into_iter().map(move |at| Command::Use(talent, at))
        });
        moves
            .chain(uses.filter(|_| !self.turn.acted))
            .chain([Command::Hold, Command::End])
            .collect()
    }

    /// A refused command changes nothing.
    pub fn execute(&mut self, command: Command) -> Result<Vec<Event>, Refusal> {
        self.check(command)?;
        let (id, mut events) = (self.turn.unit, Vec::new());
        let unit = self.active().ok_or(Refusal::Over)?.clone();
        match command {
            Command::Move(to) => {
                let moved = unit.moved_to(to, self.path_to(&unit, to).map_or(0, |path| path.len()));
                self.alter(id, |it| *it = moved);
                self.turn.moved = true;
                events.push(Event::Moved { unit: id, to });
            }
            Command::Use(talent, at) => {
                let squares = self.aim(&unit, talent, at)?;
                let mut dice = self.dice.clone();
                let fight = self.fight(&unit, talent, (at, squares), Rolls::Real(&mut dice));
                (self.dice, self.turn.acted) = (dice, true);
                self.apply(fight, &mut events);
            }
            Command::Hold => {
                self.alter(id, |it| it.holding = true);
                events.push(Event::Holding(id));
            }
            Command::End => {}
        }
        let done =
            matches!(command, Command::Hold | Command::End) || (self.turn.moved && self.turn.acted);
        if done || self.active().is_none() || self.sides_standing().len() < 2 {
            self.end_turn(&mut events);
            self.find_next_turn(&mut events);
        }
        Ok(events)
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
        Self { pos, inertia: self.after(Change { hp: 0, inertia: gain }).1, ..self.clone() }
    }
}
