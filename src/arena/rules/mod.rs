//! The state of a match, and everything that changes it.

mod aftermath;
mod aim;
mod command;
mod encounter;
mod movement;
mod odds;
mod refusal;
mod resolve;
mod threats;
mod turns;

use serde::{Deserialize, Serialize};

pub use aim::Area;
pub use command::Command;
pub use encounter::Possibility;
pub use odds::Odds;
pub use refusal::ArenaRefusal;

use super::{
    ARENA, Deeds, Event, Fighter, FighterId, Goal, MAX_INERTIA, MAX_TOKENS, Outcome, Player, Seat,
    SeatId, Setup, SetupError, Side, board::Board, deeds::Ledger, deployment::deploy,
};
use crate::{dice::Dice, grid::Pos};

/// A save with more HP than this is damaged. No release has let a unit come near it.
const MAX_SOUND_HP: i32 = 99;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Match {
    pub seed: u64,
    pub goal: Goal,
    pub seats: Vec<Seat>,
    board: Board,
    /// These are the units still standing, in the order of their first turns.
    fighters: Vec<Fighter>,
    turn: Turn,
    clock: MatchClock,
    outcome: Option<Outcome>,
    dice: Dice,
    #[serde(default)]
    ledger: Ledger,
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
pub struct MatchClock {
    pub round: u32,
    turns_this_round: usize,
    /// The HP of all the units together has been no lower than this at the end of a round.
    least_hp: i32,
    /// This many rounds in a row have ended without a new lowest total of HP.
    pub quiet_rounds: u32,
    /// This many rings of the board have gone.
    pub shrunk: i16,
    pub summit: Option<SummitHold>,
}

/// The side that is alone on the summit, and the round in which it got there.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename = "Tenure")]
pub struct SummitHold {
    pub side: Side,
    pub since: u32,
}

impl Match {
    pub fn begin(setup: Setup) -> Result<(Self, Vec<Event>), SetupError> {
        setup.check()?;
        let mut dice = Dice::new(setup.seed, "arena");
        let board = Board::generate(setup.size.get(), &mut dice);
        let mut fighters = deploy(&board, &setup.seats, &mut dice);
        if setup.goal == Goal::Captain {
            // All captains have the same HP, or a team built around its captain would beat any other.
            for captain in fighters.iter_mut().filter(|unit| unit.id.number == 1) {
                captain.max_hp = ARENA.hp_cap;
                captain.hp = ARENA.hp_cap;
            }
        }
        Ok(Self::begin_on(board, fighters, setup, dice))
    }

    /// Begins a match with units that are already in place.
    pub(super) fn begin_on(
        board: Board,
        fighters: Vec<Fighter>,
        setup: Setup,
        dice: Dice,
    ) -> (Self, Vec<Event>) {
        let Setup { seed, goal, seats, .. } = setup;
        let turn = Turn { unit: fighters[0].id, moved: false, acted: false };
        let clock = MatchClock {
            round: 1,
            least_hp: fighters.iter().map(|unit| unit.hp).sum(),
            ..MatchClock::default()
        };
        let mut game = Self {
            seed,
            goal,
            seats,
            board,
            fighters,
            turn,
            clock,
            outcome: None,
            dice,
            ledger: Ledger::default(),
        };
        let mut events = Vec::new();
        game.find_next_turn(&mut events);
        (game, events)
    }

    /// Replaces the dice, so that the match's seed tells nothing of what will be rolled.
    pub fn reseed_dice(&mut self, seed: u64) {
        self.dice = Dice::new(seed, "arena");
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

    /// Says whether the last command ended a turn.
    pub fn is_between_turns(&self) -> bool {
        self.outcome.is_some() || !(self.turn.moved || self.turn.acted)
    }

    pub fn clock(&self) -> MatchClock {
        self.clock
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// Returns the unit whose turn it is, unless the match is over.
    pub fn active(&self) -> Option<&Fighter> {
        if self.outcome.is_some() { None } else { self.fighter(self.turn.unit) }
    }

    /// Returns the unit whose turn it is, if it takes its orders at this keyboard.
    pub fn active_local_unit(&self) -> Option<&Fighter> {
        self.active().filter(|unit| self.seat(unit.id).player == Player::Human)
    }

    pub fn fighter(&self, id: FighterId) -> Option<&Fighter> {
        self.fighters.iter().find(|unit| unit.id == id)
    }

    pub fn fighter_at(&self, pos: Pos) -> Option<&Fighter> {
        self.fighters.iter().find(|unit| unit.pos == pos)
    }

    pub fn seat(&self, id: FighterId) -> &Seat {
        &self.seats[id.seat.index()]
    }

    pub fn seat_ids(&self) -> impl Iterator<Item = SeatId> + use<> {
        SeatId::all().take(self.seats.len())
    }

    pub fn side(&self, id: FighterId) -> Side {
        self.seat(id).side
    }

    pub fn deeds(&self, id: FighterId) -> Deeds {
        self.ledger.of(id)
    }

    pub fn has_resigned(&self, seat: SeatId) -> bool {
        self.ledger.resigned.contains(&seat)
    }

    pub fn opponents(&self, unit: &Fighter) -> impl Iterator<Item = &Fighter> + Clone {
        let side = self.side(unit.id);
        self.fighters.iter().filter(move |other| self.side(other.id) != side)
    }

    pub fn are_friends(&self, a: &Fighter, b: &Fighter) -> bool {
        self.side(a.id) == self.side(b.id)
    }

    /// Says whether the unit's fall would put its whole seat out.
    pub fn is_captain(&self, id: FighterId) -> bool {
        self.goal == Goal::Captain && id.number == 1
    }

    /// Returns the sides that are played at this keyboard, in the order of their seats.
    pub fn human_sides(&self) -> Vec<Side> {
        let humans = self.seats.iter().filter(|seat| seat.player == Player::Human);
        let mut sides = Vec::new();
        for seat in humans {
            if !sides.contains(&seat.side) {
                sides.push(seat.side);
            }
        }
        sides
    }

    /// Says whether the side that the match is told for has no unit left.
    pub fn is_home_side_out(&self) -> bool {
        self.fighters.iter().all(|unit| self.side(unit.id) != self.home_side())
    }

    /// Returns the side that the match is told for: the first human's, or else the first seat's.
    pub fn home_side(&self) -> Side {
        self.human_sides().first().copied().unwrap_or(self.seats[0].side)
    }

    /// Says whether a match from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        let is_unit_sound = |unit: &Fighter| {
            unit.id.seat.index() < self.seats.len()
                && self.board.size().contains(unit.pos)
                && unit.kit.talents().len() <= MAX_TOKENS
                && (unit.hp..=MAX_SOUND_HP).contains(&unit.max_hp)
                && unit.hp > 0
                && (0..=MAX_INERTIA).contains(&unit.inertia)
        };
        Setup::SEATS.contains(&self.seats.len())
            && self.fighters.iter().all(is_unit_sound)
            && (self.outcome.is_some() || self.active().is_some())
    }

    fn update_fighter(&mut self, id: FighterId, change: impl FnOnce(&mut Fighter)) {
        if let Some(fighter) = self.fighters.iter_mut().find(|unit| unit.id == id) {
            change(fighter);
        }
    }
}
