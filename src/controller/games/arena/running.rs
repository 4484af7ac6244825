//! The turn controller for the arena.

use serde::{Deserialize, Serialize};

use super::{
    DrillStep, SharedProgress,
    frames::{frames_of, handover},
};
use crate::{
    arena::{ArenaRefusal, Command, Match, Player, SeatId, Setup, SetupError, computer},
    controller::{Frame, GamePicture, history::StoredFrame},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArenaOrder {
    Command(Command),
    /// The computer plays the rest of this unit's turn.
    Advance,
    /// A move that opened a turn is taken back, since it rolled no dice and showed nothing.
    Undo,
    /// Every seat at this keyboard resigns.
    Resign,
}

/// A match, with the computer in some of the seats.
#[derive(Clone, Serialize, Deserialize)]
pub struct RunningMatch {
    pub(in crate::controller) game: Match,
    /// The match as it stood before a move that can still be undone.
    #[serde(skip)]
    before_move: Option<Match>,
    /// This is present in one member's copy of a shared match.
    #[serde(default)]
    pub(in crate::controller) shared: Option<SharedProgress>,
    /// This is present in the drill.
    #[serde(default)]
    pub(in crate::controller) drill: Option<DrillStep>,
}

impl RunningMatch {
    fn of(game: Match) -> Self {
        Self { game, before_move: None, shared: None, drill: None }
    }

    pub(in crate::controller) fn begin(
        setup: Setup,
    ) -> Result<(Self, Vec<StoredFrame>), SetupError> {
        let (game, events) = Match::begin(setup)?;
        let mut frames = frames_of(&events, &game, 1);
        let mut running = Self::of(game);
        running.let_the_computer_play(None, &mut frames);
        Ok((running, frames))
    }

    pub(in crate::controller) fn begin_drill(
        setup: Setup,
    ) -> Result<(Self, Vec<StoredFrame>), SetupError> {
        let (game, events) = Match::begin(setup)?;
        let mut frames = frames_of(&events, &game, 1);
        let mut running = Self { drill: Some(DrillStep::Move), ..Self::of(game) };
        running.let_the_computer_play(None, &mut frames);
        Ok((running, frames))
    }

    /// Carries out an order, and lets the computer move until a human is needed again.
    pub(in crate::controller) fn obey(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<StoredFrame>, ArenaRefusal> {
        let seat = self.game.turn().unit.seat;
        let is_anothers_turn =
            self.game.active().is_some() && self.game.active_local_unit().is_none();
        if is_anothers_turn && order != ArenaOrder::Resign {
            return Err(ArenaRefusal::NotYours(seat));
        }
        if self.game.active().is_some() && self.drill.is_some_and(|step| !step.allows(order)) {
            return Err(ArenaRefusal::NotTaughtYet);
        }
        let mut frames = Vec::new();
        match order {
            ArenaOrder::Command(command) => self.execute(command, &mut frames)?,
            ArenaOrder::Advance => self.advance(&mut frames)?,
            ArenaOrder::Undo => frames.push(self.undo()?),
            ArenaOrder::Resign => frames.extend(self.resign()),
        }
        self.drill = self.drill.map(|step| step.after(order));
        self.let_the_computer_play(Some(seat), &mut frames);
        Ok(frames)
    }

    fn advance(&mut self, frames: &mut Vec<StoredFrame>) -> Result<(), ArenaRefusal> {
        if self.game.active().is_none() {
            return Err(ArenaRefusal::Over);
        }
        loop {
            self.play_the_computers_order(frames);
            if self.game.is_between_turns() {
                return Ok(());
            }
        }
    }

    fn undo(&mut self) -> Result<StoredFrame, ArenaRefusal> {
        if self.shared.is_some() {
            return Err(ArenaRefusal::Final);
        }
        self.game = self.before_move.take().ok_or(ArenaRefusal::NothingToUndo)?;
        Ok(Frame::undone(self.game.clock().round, GamePicture::Arena(self.game.picture())))
    }

    fn resign(&mut self) -> Vec<StoredFrame> {
        let mut events = Vec::new();
        for seat in self.human_seats() {
            events.extend(self.game.resign(seat));
        }
        frames_of(&events, &self.game, self.game.clock().round)
    }

    /// Returns the seats that are played at this keyboard.
    fn human_seats(&self) -> Vec<SeatId> {
        let is_human = |seat: &SeatId| self.game.seats[seat.index()].player == Player::Human;
        self.game.seat_ids().filter(is_human).collect()
    }

    pub(in crate::controller) fn can_undo(&self) -> bool {
        self.before_move.is_some()
            && self.shared.is_none()
            && self.drill.is_none_or(|step| step.allows(ArenaOrder::Undo))
    }

    /// Plays until a human is needed, and announces their seat if `last_seat` was another.
    pub(super) fn let_the_computer_play(
        &mut self,
        last_seat: Option<SeatId>,
        frames: &mut Vec<StoredFrame>,
    ) {
        while let Some(unit) = self.game.active()
            && self.game.seat(unit.id).player == Player::Computer
        {
            self.play_the_computers_order(frames);
        }
        if let Some(unit) = self.game.active_local_unit()
            && Some(unit.id.seat) != last_seat
            && self.human_seats().len() > 1
        {
            frames.push(handover(&self.game, unit.id.seat));
        }
    }

    fn play_the_computers_order(&mut self, frames: &mut Vec<StoredFrame>) {
        let is_waiting = self.drill.is_some_and(DrillStep::is_opponent_waiting);
        let command = if is_waiting { Command::End } else { computer::decide(&self.game) };
        let refusal = self.execute_or_end_turn(command, frames);
        // A player's match goes on, but a test must not pass over a fault in the computer's play.
        assert!(!cfg!(test) || refusal.is_none(), "the computer was refused: {refusal:?}");
    }

    /// Ends the unit's turn if the command is refused, and returns why it was. Turns that only end
    /// cannot go on for ever, since the board then shrinks until the match is decided.
    fn execute_or_end_turn(
        &mut self,
        command: Command,
        frames: &mut Vec<StoredFrame>,
    ) -> Option<ArenaRefusal> {
        let refusal = self.execute(command, frames).err()?;
        // This is refused only once the match is over, when there is no turn to end.
        _ = self.execute(Command::End, frames);
        Some(refusal)
    }

    fn execute(
        &mut self,
        command: Command,
        frames: &mut Vec<StoredFrame>,
    ) -> Result<(), ArenaRefusal> {
        let opens_turn = matches!(command, Command::Move(_)) && self.game.is_between_turns();
        let before = opens_turn.then(|| self.game.clone());
        let round = self.game.clock().round;
        let events = self.game.execute(command)?;
        let has_turn_ended = self.game.is_between_turns();
        self.before_move = if has_turn_ended { None } else { before };
        frames.extend(frames_of(&events, &self.game, round));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::Pos;

    #[test]
    fn each_refused_order_ends_a_turn_and_a_match_of_nothing_else_still_ends() {
        let mut setup = Setup::new(1);
        setup.seat(Player::Computer);
        setup.seat(Player::Computer);
        let mut running = RunningMatch::of(Match::begin(setup).unwrap().0);
        let off_the_board = Command::Move(Pos::new(-5, -5));
        for _ in 0..2000 {
            if running.game.active().is_none() {
                break;
            }
            assert!(running.execute_or_end_turn(off_the_board, &mut Vec::new()).is_some());
        }
        assert!(running.game.outcome().is_some());
    }
}
