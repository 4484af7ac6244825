//! The turn controller for the arena.

use serde::{Deserialize, Serialize};

use super::film::film;
use crate::{
    arena::{Command, Match, Picture, Player, Refusal, Setup, SetupFault, computer},
    controller::{Beat, keeper::Table},
};

type Beats = Vec<Beat<Picture>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaOrder {
    Command(Command),
    /// The rest of this unit's turn, as the computer would play it.
    Advance,
    /// Takes back a move that was the first thing in a turn. It rolled no dice and showed nothing.
    Undo,
}

/// A match, with the computer in some of the seats.
#[derive(Clone, Serialize, Deserialize)]
pub struct ArenaTable {
    pub(super) game: Match,
    #[serde(skip)]
    before_move: Option<Match>,
}

impl ArenaTable {
    pub(super) fn begin(setup: Setup) -> Result<(Self, Beats), SetupFault> {
        let (game, events) = Match::begin(setup)?;
        let mut beats = film(&events, &game);
        let mut table = Self { game, before_move: None };
        table.let_the_computer_play(&mut beats);
        Ok((table, beats))
    }

    /// Carries out an order, and lets the computer move until a human is needed again.
    pub(super) fn obey(&mut self, order: ArenaOrder) -> Result<Beats, Refusal> {
        let mut beats = Vec::new();
        match order {
            ArenaOrder::Undo => {
                self.game = self.before_move.take().ok_or(Refusal::NothingToUndo)?;
                beats.push(Beat::undone(self.turn(), self.game.picture()));
            }
            ArenaOrder::Command(command) => self.execute(command, &mut beats)?,
            ArenaOrder::Advance => loop {
                self.execute(computer::decide(&self.game), &mut beats)?;
                if self.game.is_between_turns() {
                    break;
                }
            },
        }
        self.let_the_computer_play(&mut beats);
        Ok(beats)
    }

    pub(super) fn can_undo(&self) -> bool {
        self.before_move.is_some()
    }

    fn let_the_computer_play(&mut self, beats: &mut Beats) {
        while let Some(unit) = self.game.active()
            && self.game.seat(unit.id).player == Player::Computer
        {
            self.execute(computer::decide(&self.game), beats)
                .expect("the computer only gives orders that it has checked");
        }
    }

    fn execute(&mut self, command: Command, beats: &mut Beats) -> Result<(), Refusal> {
        let opens_turn = matches!(command, Command::Move(_)) && self.game.is_between_turns();
        let before = opens_turn.then(|| self.game.clone());
        let events = self.game.execute(command)?;
        self.before_move = before;
        beats.extend(film(&events, &self.game));
        Ok(())
    }
}

impl Table for ArenaTable {
    fn is_sound(&self) -> bool {
        self.game.is_sound()
    }

    fn is_live(&self) -> bool {
        self.game.outcome().is_none()
    }

    fn turn(&self) -> u32 {
        self.game.clock().round
    }
}
