//! What only a match between members of a club has: a clock, stakes, and players who go out early.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{RunningMatch, frames::frames_of};
use crate::{
    arena::{BoardSize, FighterId, MoveClock, Player, Seat, SeatId, Setup},
    clock::Timestamp,
    controller::{Entry, EventKind, Frame, GamePicture, Tone, Weight, history::StoredFrame},
    dice::fresh_seed,
};

/// Who has done what in a shared match.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct SharedProgress {
    /// How many changes the club's log has had.
    #[serde(rename = "orders")]
    pub changes: u32,
    pub challenger: String,
    /// The members who have accepted the challenge, or given an order.
    pub players: BTreeSet<String>,
    /// Each member chose a team, or was dealt one, without seeing the others'.
    #[serde(default)]
    pub has_own_teams: bool,
    /// A match that release 2 began has none.
    #[serde(default)]
    pub clock: Option<MoveClock>,
    /// How many tokens each team could spend. Release 2 did not keep this either.
    #[serde(default)]
    pub tokens: Option<usize>,
    /// The clock has been running since this moment.
    #[serde(default)]
    pub moved_at: Timestamp,
}

#[derive(Clone, Copy, PartialEq, Eq, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Stakes {
    Ranked,
    Friendly,
}

impl Stakes {
    /// A match is ranked if each seat is a different member's, and the sides are of a size. Each team has
    /// another that it fears, so if the challenger has picked the teams, they must be the same too.
    pub fn of(seats: &[Seat], has_own_teams: bool) -> Self {
        let members: BTreeSet<_> = seats.iter().map(|seat| &seat.member).collect();
        let allies = |seat: &Seat| seats.iter().filter(|other| other.side == seat.side).count();
        let is_even = |seat: &Seat| {
            seat.player != Player::Computer
                && (has_own_teams || seat.team == seats[0].team)
                && allies(seat) == allies(&seats[0])
        };
        if members.len() == seats.len() && seats.iter().all(is_even) {
            Self::Ranked
        } else {
            Self::Friendly
        }
    }
}

impl RunningMatch {
    pub(in crate::controller) fn stakes(&self) -> Stakes {
        let has_own_teams = self.shared.as_ref().is_some_and(|progress| progress.has_own_teams);
        Stakes::of(&self.game.seats, has_own_teams)
    }

    /// Says whether the match counts on the club's board. It must be fair, and everyone must have agreed to it.
    pub(in crate::controller) fn is_ranked(&self) -> bool {
        let have_all_agreed =
            |progress: &SharedProgress| progress.players.len() == self.game.seats.len();
        self.shared.as_ref().is_some_and(have_all_agreed) && self.stakes() == Stakes::Ranked
    }

    /// Returns when the time of the player who is to move runs out.
    pub(in crate::controller) fn deadline(&self) -> Option<Timestamp> {
        if self.game.outcome().is_some() {
            return None;
        }
        let progress = self.shared.as_ref()?;
        Some(progress.moved_at + progress.clock?.time_for_a_move())
    }

    /// Names the turn that the clock is timing. A unit's move and its action share one allowance.
    pub(in crate::controller) fn turn_in_play(&self) -> (u32, FighterId) {
        (self.game.clock().round, self.game.turn().unit)
    }

    /// Says whether this player still has a unit on the board.
    pub(in crate::controller) fn has_own_units(&self) -> bool {
        self.game.fighters().iter().any(|unit| self.game.seat(unit.id).player == Player::Human)
    }

    pub(in crate::controller) fn has_resigned(&self) -> bool {
        let is_ours = |seat: &SeatId| self.game.seats[seat.index()].player == Player::Human;
        !self.has_own_units()
            && self.game.seat_ids().filter(is_ours).any(|seat| self.game.has_resigned(seat))
    }

    /// Says whether this player has lost a shared match that goes on between the others.
    pub(in crate::controller) fn is_out(&self) -> bool {
        self.shared.is_some() && self.game.outcome().is_none() && self.game.is_home_side_out()
    }

    /// Takes every unit of the player who is to move off the board.
    pub(in crate::controller) fn time_out(&mut self) -> Vec<StoredFrame> {
        let slow = self.game.turn().unit.seat;
        let round = self.game.clock().round;
        let text = format!(
            "{} has run out of time, which counts as resigning.",
            self.game.seat_name(slow)
        );
        let entry =
            Entry { weight: Weight::TurningPoint, ..Entry::new(EventKind::TimedOut, text, round) };
        let mut frames =
            vec![Frame { entry, flash: None, picture: GamePicture::Arena(self.game.picture()) }];

        let member = self.game.seats[slow.index()].member.clone();
        let is_theirs = |seat: &SeatId| self.game.seats[seat.index()].member == member;
        for seat in self.game.seat_ids().filter(is_theirs).collect::<Vec<_>>() {
            let events = self.game.resign(seat);
            frames.extend(frames_of(&events, &self.game, round));
        }
        self.let_the_computer_play(Some(slow), &mut frames);
        frames
    }

    /// Makes the frame that tells a player that their last unit has gone.
    pub(in crate::controller) fn farewell(&self) -> StoredFrame {
        let text = if self.is_out() {
            "You have no units left, so you have lost. You can stay and watch."
        } else {
            "You have no units left, but your side fights on, and its result will be yours. You can stay and watch."
        };
        let entry = Entry {
            tone: Tone::Bad,
            ..Entry::new(EventKind::Notice, text, self.game.clock().round)
        };
        Frame { entry, flash: None, picture: GamePicture::Arena(self.game.picture()) }
    }

    /// Sets up another match between the same players, on a new board.
    pub(in crate::controller) fn rematch(&self) -> Setup {
        let game = &self.game;
        let clock = self.shared.as_ref().and_then(|progress| progress.clock).unwrap_or_default();
        let bank = self.shared.as_ref().and_then(|progress| progress.tokens);
        let most_spent = game.seats.iter().map(|seat| seat.team.spent()).max();
        Setup {
            size: BoardSize::of(game.board().size()),
            bank: bank.or(most_spent).unwrap_or(Setup::USUAL_BANK),
            goal: game.goal,
            seats: game.seats.to_vec(),
            clock,
            ..Setup::new(fresh_seed())
        }
    }
}
