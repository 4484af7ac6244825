//! The Arena's tests, and the [`Stage`] on which most of them lay out a match by hand.

mod computer_play;
mod improvements;
mod play;
mod rules;
mod talents;
mod words;

use super::{board::Board, talents::effects::ActionSpec, *};
use crate::{
    dice::Dice,
    grid::{Pos, Size},
};

const A1: FighterId = FighterId { seat: SeatId(0), number: 1 };
const B1: FighterId = FighterId { seat: SeatId(1), number: 1 };

fn talents(names: &str) -> Vec<Talent> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

fn talent(name: &str) -> Talent {
    name.parse().unwrap()
}

/// A match being laid out by hand on flat ground. Units take their first turns in this order.
#[derive(Clone)]
struct Stage {
    board: Board,
    fighters: Vec<Fighter>,
    goal: Goal,
}

impl Stage {
    /// Puts A1 at 3 3 and B1 so many squares east of it, each with the talents named.
    fn duel(a: &str, gap: i16, b: &str) -> Self {
        let board = Board::filled(Size::new(16, 8), Square { height: 1, feature: Feature::Open });
        let empty = Self { board, fighters: Vec::new(), goal: Goal::Elimination };
        empty.with(0, a, (3, 3)).with(1, b, (3 + gap, 3))
    }

    fn with(mut self, seat: u8, names: &str, pos: (i16, i16)) -> Self {
        let number = 1 + self.fighters.iter().filter(|unit| unit.id.seat.0 == seat).count() as u8;
        self.fighters.push(Fighter::new(
            FighterId { seat: SeatId(seat), number },
            talents(names).into(),
            pos.into(),
        ));
        self
    }

    /// Gives a unit more HP than talents could, so that it outlasts whatever is tried on it.
    fn sturdy(mut self, index: usize) -> Self {
        self.fighters[index].hp = 10;
        self.fighters[index].max_hp = 14;
        self
    }

    fn ground(mut self, pos: (i16, i16), height: u8, feature: Feature) -> Self {
        self.board[Pos::from(pos)] = Square { height, feature };
        self
    }

    fn begin(&self, seed: u64) -> Match {
        let seats =
            [1, 2].map(|side| Seat::new(Player::Computer, Side(side), Team::default())).into();
        let setup = Setup { seats, goal: self.goal, ..Setup::new(seed) };
        Match::begin_on(self.board.clone(), self.fighters.clone(), setup, Dice::new(seed, "test")).0
    }

    /// Has A1 use an action, on the first seed that gives a fight of the kind wanted.
    fn fight(
        &self,
        action: &str,
        at: (i16, i16),
        wanted: impl Fn(&Fight) -> bool,
    ) -> (Match, Fight) {
        let attempt = |seed| {
            let mut game = self.begin(seed);
            let events = game.execute(Command::Use(talent(action), at.into())).unwrap();
            let Event::Fought(fight) = events[0].clone() else { panic!("no fight") };
            wanted(&fight).then_some((game, fight))
        };
        (0..2000).find_map(attempt).unwrap_or_else(|| panic!("{action} never goes as wanted"))
    }
}

fn all_hit(fight: &Fight) -> bool {
    fight.exchanges.iter().all(|exchange| exchange.hit)
}

/// Says why an order would be refused, if it would.
fn check(game: &Match, command: Command) -> Result<(), ArenaRefusal> {
    game.clone().execute(command).map(drop)
}

fn using(name: &str, at: (i16, i16)) -> Command {
    Command::Use(talent(name), at.into())
}

/// Returns the unit whose turn it is, and one of its actions.
fn ready<'a>(game: &'a Match, name: &str) -> (&'a Fighter, &'a Action) {
    let unit = game.active().unwrap();
    (unit, unit.usable_action(talent(name)).unwrap())
}

/// Lists every talent that gives an action, with that action.
fn all_actions() -> impl Iterator<Item = (Talent, ActionSpec)> {
    Talent::all().filter_map(|talent| Some((talent, talent.spec().action?)))
}

/// Returns the names of a talent and of all that it needs, from the root down.
fn lineage(talent: Talent) -> Vec<String> {
    talent.lineage().into_iter().map(Talent::id).collect()
}
