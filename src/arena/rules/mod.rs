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
pub use encounter::Prospect;
pub use odds::Odds;
pub use refusal::ArenaRefusal;

use super::{
    ARENA, Deeds, Event, Fighter, FighterId, Goal, MOST_INERTIA, MOST_TOKENS, Outcome, Player,
    Seat, SeatId, Setup, SetupFault, Side, board::Board, deeds::DeedBook, deployment::deploy,
};
use crate::{dice::Dice, grid::Pos};

/// Far more than any release has let a unit have.
const MOST_HP: i32 = 99;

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
    #[serde(default)]
    ledger: DeedBook,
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
    /// Those in a row with no net loss of HP.
    pub quiet_rounds: u32,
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
        let mut dice = Dice::new(setup.seed, "arena");
        let board = Board::raise(setup.size.get(), &mut dice);
        let mut fighters = deploy(&board, &setup.seats, &mut dice);
        // Or a team that was built around its captain would beat any that was not.
        for captain in
            fighters.iter_mut().filter(|unit| setup.goal == Goal::Captain && unit.id.number == 1)
        {
            (captain.hp, captain.max_hp) = (ARENA.most_hp, ARENA.most_hp);
        }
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
            ledger: DeedBook::default(),
        };
        let mut events = Vec::new();
        game.find_next_turn(&mut events);
        (game, events)
    }

    /// From now on, its seed tells nothing of what will be rolled.
    pub fn change_dice(&mut self, seed: u64) {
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

    /// The unit whose turn it is, if it takes its orders at this keyboard.
    pub fn at_hand(&self) -> Option<&Fighter> {
        self.active().filter(|unit| self.seat(unit.id).player == Player::Human)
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

    /// Whether its fall would put its whole seat out.
    pub fn is_captain(&self, id: FighterId) -> bool {
        self.goal == Goal::Captain && id.number == 1
    }

    /// The sides that humans play on, in the order of their seats.
    pub fn human_sides(&self) -> Vec<Side> {
        let humans = self.seats.iter().filter(|seat| seat.player == Player::Human);
        let mut sides = Vec::new();
        for seat in humans {
            sides.extend(Some(seat.side).filter(|side| !sides.contains(side)));
        }
        sides
    }

    /// The side that the match is told for: the first human's, or else the first seat's.
    pub fn home_side(&self) -> Side {
        self.human_sides().first().copied().unwrap_or(self.seats[0].side)
    }

    /// Whether a match from a file can be trusted by the rules.
    pub fn is_sound(&self) -> bool {
        let in_order = |it: &Fighter| {
            it.id.seat.index() < self.seats.len()
                && self.board.size().contains(it.pos)
                && it.kit.talents().len() <= MOST_TOKENS
                && (it.hp..=MOST_HP).contains(&it.max_hp)
                && it.hp > 0
                && (0..=MOST_INERTIA).contains(&it.inertia)
        };
        Setup::SEATS.contains(&self.seats.len())
            && self.fighters.iter().all(in_order)
            && (self.outcome.is_some() || self.active().is_some())
    }

    fn alter(&mut self, id: FighterId, change: impl FnOnce(&mut Fighter)) {
        if let Some(fighter) = self.fighters.iter_mut().find(|it| it.id == id) {
            change(fighter);
        }
    }
}
