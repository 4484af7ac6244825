//! What a seat can order.

use super::{ArenaRefusal, Match, resolve::Roller};
use crate::{
    arena::{Event, Fighter, Talent},
    grid::Pos,
};

/// An order for the unit whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Move(Pos),
    Use(Talent, Pos),
    /// The unit ends this turn, and passes later ones until it is threatened.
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
        if !self.turn.acted {
            for action in unit.kit.actions() {
                let targets = self.targets(unit, action).into_iter();
                commands.extend(targets.map(|at| Command::Use(action.name, at)));
            }
        }
        commands.extend([Command::Hold, Command::End]);
        commands
    }

    /// Carries out a command, and returns all that happened until the next one is needed. A refused
    /// command changes nothing.
    pub fn execute(&mut self, command: Command) -> Result<Vec<Event>, ArenaRefusal> {
        let unit = self.active().ok_or(ArenaRefusal::Over)?.clone();
        let round = self.clock.round;
        let mut events = Vec::new();
        match command {
            Command::Move(to) => self.move_unit(&unit, to, &mut events)?,
            Command::Use(talent, at) => self.use_action(&unit, talent, at, &mut events)?,
            Command::Hold => {
                self.update_fighter(unit.id, |unit| unit.holding = true);
                events.push(Event::Holding(unit.id));
            }
            Command::End => {}
        }
        if matches!(command, Command::Hold | Command::End) || self.is_turn_spent() {
            self.end_turn(&mut events);
            self.find_next_turn(&mut events);
        }
        for event in &events {
            self.ledger.note(event, &self.seats, round);
        }
        Ok(events)
    }

    fn move_unit(
        &mut self,
        unit: &Fighter,
        to: Pos,
        events: &mut Vec<Event>,
    ) -> Result<(), ArenaRefusal> {
        if self.turn.moved {
            return Err(ArenaRefusal::Moved);
        }
        let steps = self.path_to(unit, to)?.len();
        self.update_fighter(unit.id, |unit| {
            unit.pos = to;
            unit.inertia = unit.inertia_after(steps);
        });
        self.turn.moved = true;
        events.push(Event::Moved { unit: unit.id, to });
        Ok(())
    }

    fn use_action(
        &mut self,
        unit: &Fighter,
        talent: Talent,
        at: Pos,
        events: &mut Vec<Event>,
    ) -> Result<(), ArenaRefusal> {
        if self.turn.acted {
            return Err(ArenaRefusal::Acted);
        }
        let action = unit.usable_action(talent)?;
        let area = self.aim(unit, action, at)?;
        // Working out a fight borrows the whole match, so the dice are rolled outside it.
        let mut dice = self.dice.clone();
        let fight = self.fight(unit, action, at, &area, Roller::Real(&mut dice));
        self.dice = dice;
        self.turn.acted = true;
        self.apply(fight, events);
        Ok(())
    }

    /// Says whether the active unit has both moved and acted, has fallen, or has nobody left to fight.
    fn is_turn_spent(&self) -> bool {
        (self.turn.moved && self.turn.acted)
            || self.active().is_none_or(|unit| self.opponents(unit).next().is_none())
    }
}
