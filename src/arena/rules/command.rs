//! What a seat can order, and why it may be refused.

use thiserror::Error;

use super::{Match, resolve::Rolls};
use crate::{
    arena::{Band, Event, Talent},
    grid::Pos,
};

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
    #[error("can only take back a move, and only before acting")]
    NothingToUndo,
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

impl Match {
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
        let mut commands = Vec::new();
        if !self.turn.moved {
            commands.extend(self.destinations(unit).into_iter().map(|(to, _)| Command::Move(to)));
        }
        for talent in unit.actions().filter(|_| !self.turn.acted) {
            commands
                .extend(self.targets(unit, talent).into_iter().map(|at| Command::Use(talent, at)));
        }
        commands.extend([Command::Hold, Command::End]);
        commands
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
                let fight = self.fight(&unit, talent, at, squares, Rolls::Real(&mut dice));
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
}
