//! What a seat can order.

use super::{ArenaRefusal, Match, resolve::Rolls};
use crate::{
    arena::{Event, Talent},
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

impl Match {
    pub fn legal(&self) -> Vec<Command> {
        let Some(unit) = self.active() else { return Vec::new() };
        let mut commands = Vec::new();
        if !self.turn.moved {
            commands.extend(self.destinations(unit).into_iter().map(|(to, _)| Command::Move(to)));
        }
        for action in unit.kit.actions().iter().filter(|_| !self.turn.acted) {
            let targets = self.targets(unit, action).into_iter();
            commands.extend(targets.map(|at| Command::Use(action.name, at)));
        }
        commands.extend([Command::Hold, Command::End]);
        commands
    }

    /// A refused command changes nothing.
    pub fn execute(&mut self, command: Command) -> Result<Vec<Event>, ArenaRefusal> {
        let (unit, mut events) = (self.active().ok_or(ArenaRefusal::Over)?.clone(), Vec::new());
        let round = self.clock.round;
        match command {
            Command::Move(_) if self.turn.moved => return Err(ArenaRefusal::Moved),
            Command::Use(..) if self.turn.acted => return Err(ArenaRefusal::Acted),
            Command::Move(to) => {
                let inertia = unit.inertia_after(self.path_to(&unit, to)?.len());
                self.alter(unit.id, |unit| (unit.pos, unit.inertia) = (to, inertia));
                self.turn.moved = true;
                events.push(Event::Moved { unit: unit.id, to });
            }
            Command::Use(talent, at) => {
                let action = unit.ready(talent)?;
                let (area, mut dice) = (self.aim(&unit, action, at)?, self.dice.clone());
                let fight = self.fight(&unit, action, at, &area, Rolls::Real(&mut dice));
                (self.dice, self.turn.acted) = (dice, true);
                self.apply(fight, &mut events);
            }
            Command::Hold => {
                self.alter(unit.id, |unit| unit.holding = true);
                events.push(Event::Holding(unit.id));
            }
            Command::End => {}
        }
        let is_done =
            matches!(command, Command::Hold | Command::End) || (self.turn.moved && self.turn.acted);
        if is_done || self.active().is_none_or(|unit| self.opponents(unit).next().is_none()) {
            self.end_turn(&mut events);
            self.find_next_turn(&mut events);
        }
        events.iter().for_each(|event| self.ledger.note(event, &self.seats, round));
        Ok(events)
    }
}
