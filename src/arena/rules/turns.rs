//! Whose turn it is, what happens between turns, and who wins.

use std::cmp::Reverse;

use super::{Match, Outcome, SummitHold, Turn};
use crate::{
    arena::{
        ARENA, Condition, Event, Feature, Fighter, FighterId, Goal, SeatId, Side,
        event::Cause,
        talents::effects::{Delta, TerrainEffect},
    },
    grid::Pos,
};

/// A unit's claim to the next turn.
#[derive(Clone, Copy)]
struct Claim {
    waited: Option<u32>,
    pace: i32,
}

impl Claim {
    fn of(unit: &Fighter) -> Self {
        Self { waited: unit.waited, pace: unit.pace() }
    }

    /// A unit that has yet to go at all comes first. After that, a claim grows with waiting and pace.
    fn strength(self) -> u64 {
        self.waited.map_or(u64::MAX, |waited| (u64::from(waited) + 1) * self.pace as u64)
    }
}

/// Returns the index of the strongest claim, or of the first among equals.
fn strongest(claims: impl Iterator<Item = Claim>) -> Option<usize> {
    claims.enumerate().min_by_key(|(_, claim)| Reverse(claim.strength())).map(|(index, _)| index)
}

/// Returns how long a unit has waited once a turn has ended.
fn waited_after_turn(waited: Option<u32>, was_own_turn: bool) -> Option<u32> {
    if was_own_turn { Some(0) } else { waited.map(|turns| turns.saturating_add(1)) }
}

impl Match {
    /// Returns who would have the turns after this one, if nobody's inertia were to change.
    pub fn coming_order(&self, count: usize) -> Vec<FighterId> {
        let mut claims: Vec<_> = self.fighters.iter().map(Claim::of).collect();
        let mut last = self.turn.unit;
        let mut order = Vec::new();
        while order.len() < count {
            for (claim, unit) in claims.iter_mut().zip(&self.fighters) {
                claim.waited = waited_after_turn(claim.waited, unit.id == last);
            }
            let Some(next) = strongest(claims.iter().copied()) else { break };
            last = self.fighters[next].id;
            order.push(last);
        }
        order
    }

    /// Takes a seat's units off the board, whoever's turn it is.
    pub fn resign(&mut self, seat: SeatId) -> Vec<Event> {
        if self.outcome.is_some() || self.fighters.iter().all(|unit| unit.id.seat != seat) {
            return Vec::new();
        }
        let round = self.clock.round;
        self.fighters.retain(|unit| unit.id.seat != seat);
        self.ledger.resigned.push(seat);
        let mut events = vec![Event::Resigned(seat)];
        self.check_victory(&mut events);
        if self.turn.unit.seat == seat {
            self.find_next_turn(&mut events);
        }
        for event in &events {
            self.ledger.note(event, &self.seats, round);
        }
        events
    }

    /// Begins turns until one needs a command.
    pub(super) fn find_next_turn(&mut self, events: &mut Vec<Event>) {
        while self.outcome.is_none()
            && let Some(index) = strongest(self.fighters.iter().map(Claim::of))
        {
            let unit = self.fighters[index].clone();
            self.turn = Turn { unit: unit.id, moved: false, acted: false };
            for row in unit.turn_start_rows() {
                self.change_vitals(unit.id, Cause::Talent(row.source), row.delta, events);
            }
            if unit.condition == Some(Condition::Incapacitated) {
                events.push(Event::Skipped(unit.id));
            } else if !unit.holding || self.is_threatened(&unit) {
                self.fighters[index].holding = false;
                events.push(Event::TurnBegan(unit.id));
                return;
            }
            self.end_turn(events);
        }
    }

    fn is_threatened(&self, unit: &Fighter) -> bool {
        self.clock.shrunk > 0
            || self.opponents(unit).any(|other| other.pos.distance(unit.pos) <= ARENA.threat_range)
    }

    pub(super) fn end_turn(&mut self, events: &mut Vec<Event>) {
        let Turn { unit: id, moved, acted } = self.turn;
        let round = self.clock.round;
        for unit in &mut self.fighters {
            unit.waited = waited_after_turn(unit.waited, unit.id == id);
        }
        self.update_fighter(id, |unit| {
            // A unit that acted had no condition, so any that it has now is for its next turn.
            if !acted {
                unit.condition = None;
            }
            if !moved {
                unit.inertia = (unit.inertia - ARENA.inertia_decay).max(0);
            }
        });
        if self.fighter(id).is_some_and(|unit| self.board[unit.pos].feature == Feature::Fire) {
            self.change_vitals(id, Cause::Fire, Delta { hp: -1, inertia: 1 }, events);
        }
        self.clock.turns_this_round += 1;
        if self.clock.turns_this_round >= self.fighters.len() {
            self.end_round(events);
        }
        self.remove_fallen(events);
        self.check_victory(events);
        if self.outcome.is_some() {
            // No round follows the one that decided it.
            self.clock.round = round;
        }
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        self.clock.round = self.clock.round.saturating_add(1);
        self.clock.turns_this_round = 0;
        self.spread_fire();
        let total = self.fighters.iter().map(|unit| unit.hp).sum();
        let clock = &mut self.clock;
        clock.quiet_rounds =
            if total < clock.least_hp { 0 } else { clock.quiet_rounds.saturating_add(1) };
        clock.least_hp = clock.least_hp.min(total);
        if clock.shrunk > 0 || clock.quiet_rounds >= ARENA.quiet_rounds {
            self.shrink(events);
        }
    }

    fn spread_fire(&mut self) {
        let squares = self.board.size().squares();
        let burning: Vec<_> =
            squares.filter(|&pos| self.board[pos].feature == Feature::Fire).collect();
        for pos in burning {
            for next in pos.neighbours() {
                let burns = self.board.get(next).is_some_and(|square| square.feature.burns());
                if burns && self.dice.percent(ARENA.fire_spread) {
                    self.board[next] = self.board[next].after(TerrainEffect::Ignite);
                }
            }
            if self.dice.percent(ARENA.fire_dies) {
                self.board[pos].feature = Feature::Open;
            }
        }
    }

    /// The void hurts those that it has already swallowed, and then takes another ring.
    fn shrink(&mut self, events: &mut Vec<Event>) {
        let outside =
            self.fighters.iter().filter(|unit| self.board[unit.pos].feature == Feature::Void);
        let outside: Vec<_> = outside.map(|unit| unit.id).collect();
        let harm = Delta { hp: -i32::from(self.clock.shrunk), inertia: 0 };
        for id in outside {
            self.change_vitals(id, Cause::Void, harm, events);
        }
        self.clock.shrunk = self.clock.shrunk.saturating_add(1);
        let size = self.board.size();
        let depth =
            |pos: Pos| pos.x.min(pos.y).min(size.width - 1 - pos.x).min(size.height - 1 - pos.y);
        for pos in size.squares().filter(|&pos| depth(pos) < self.clock.shrunk) {
            self.board[pos].feature = Feature::Void;
        }
        events.push(Event::Shrank);
    }

    /// Returns the sides that have a unit which passes a test.
    fn sides_with(&self, test: impl Fn(&Fighter) -> bool) -> Vec<Side> {
        let mut sides: Vec<_> = self
            .fighters
            .iter()
            .filter(|unit| test(unit))
            .map(|unit| self.seat(unit.id).side)
            .collect();
        sides.sort_unstable();
        sides.dedup();
        sides
    }

    fn check_victory(&mut self, events: &mut Vec<Event>) {
        if self.goal == Goal::Summit {
            self.update_summit_hold(events);
        }
        self.outcome = match self.sides_with(|_| true)[..] {
            [] => Some(Outcome::Draw),
            [side] => Some(Outcome::Won(side)),
            _ => self.summit_winner().map(Outcome::Won),
        };
        if let Some(outcome) = self.outcome {
            events.push(Event::Ended(outcome));
        }
    }

    fn update_summit_hold(&mut self, events: &mut Vec<Event>) {
        let [side] = self.sides_with(|unit| self.board.is_summit(unit.pos))[..] else {
            self.clock.summit = None;
            return;
        };
        if self.clock.summit.is_none_or(|hold| hold.side != side) {
            self.clock.summit = Some(SummitHold { side, since: self.clock.round });
            events.push(Event::SummitTaken(side));
        }
    }

    fn summit_winner(&self) -> Option<Side> {
        let hold = self.clock.summit?;
        let rounds_held = self.clock.round.saturating_sub(hold.since);
        (rounds_held >= ARENA.summit_rounds).then_some(hold.side)
    }
}
