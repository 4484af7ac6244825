//! Whose turn it is, what happens between turns, and who wins.

use std::cmp::Reverse;

use super::{Match, Outcome, Tenure, Turn};
use crate::{
    arena::{
        ARENA, Condition, Event, Feature, Fighter, FighterId, Goal, SeatId, Side,
        event::Cause,
        talents::blocks::{Change, Groundwork},
    },
    grid::Pos,
};

/// Whoever has yet to go at all, and after that whoever has waited longest for its pace.
fn most_due(queue: impl Iterator<Item = (Option<u32>, i32)>) -> Option<usize> {
    let due = |(waited, pace): (Option<u32>, i32)| {
        waited.map_or(u64::MAX, |it| (u64::from(it) + 1) * pace as u64)
    };
    queue.map(due).enumerate().min_by_key(|&(_, due)| Reverse(due)).map(|(index, _)| index)
}

impl Match {
    /// The turns after this one, if nobody's inertia were to change.
    pub fn coming_order(&self, count: usize) -> Vec<FighterId> {
        let mut queue: Vec<_> = self.fighters.iter().map(|it| (it.waited, it.pace())).collect();
        let mut last = self.fighters.iter().position(|it| it.id == self.turn.unit);
        let next = || {
            for (index, (waited, _)) in queue.iter_mut().enumerate() {
                *waited = if Some(index) == last {
                    Some(0)
                } else {
                    waited.map(|it| it.saturating_add(1))
                };
            }
            last = most_due(queue.iter().copied());
            Some(self.fighters[last?].id)
        };
        std::iter::from_fn(next).take(count).collect()
    }

    /// Takes a seat's units off the board, whoever's turn it is.
    pub fn resign(&mut self, seat: SeatId) -> Vec<Event> {
        let (mut events, round) = (Vec::new(), self.clock().round);
        if self.outcome.is_none()
            && self.fighters.extract_if(.., |unit| unit.id.seat == seat).count() > 0
        {
            events.push(Event::Resigned(seat));
            self.ledger.resigned.push(seat);
            self.judge(&mut events);
            if self.turn.unit.seat == seat {
                self.find_next_turn(&mut events);
            }
        }
        events.iter().for_each(|event| self.ledger.note(event, &self.seats, round));
        events
    }

    /// Begins turns until one needs a command.
    pub(super) fn find_next_turn(&mut self, events: &mut Vec<Event>) {
        while self.outcome.is_none()
            && let Some(index) = most_due(self.fighters.iter().map(|it| (it.waited, it.pace())))
        {
            let unit = self.fighters[index].clone();
            self.turn = Turn { unit: unit.id, moved: false, acted: false };
            for row in unit.turn_start_rows() {
                self.change(unit.id, Cause::Talent(row.source), row.change, events);
            }
            if unit.condition == Some(Condition::Incapacitated) {
                events.push(Event::Skipped(unit.id));
            } else if !unit.holding || self.is_threatened(&unit) {
                self.fighters[index].holding = false;
                return events.push(Event::TurnBegan(unit.id));
            }
            self.end_turn(events);
        }
    }

    fn is_threatened(&self, unit: &Fighter) -> bool {
        self.clock.shrunk > 0
            || self.opponents(unit).any(|it| it.pos.distance(unit.pos) <= ARENA.threat_range)
    }

    pub(super) fn end_turn(&mut self, events: &mut Vec<Event>) {
        let (Turn { unit: id, moved, acted }, round) = (self.turn, self.clock.round);
        for unit in &mut self.fighters {
            unit.waited =
                if unit.id == id { Some(0) } else { unit.waited.map(|it| it.saturating_add(1)) };
        }
        self.alter(id, |unit| {
            // A unit that acted had no condition, so any that it has now is for its next turn.
            if !acted {
                unit.condition = None;
            }
            unit.inertia = (unit.inertia - if moved { 0 } else { ARENA.calm_by }).max(0);
        });
        if self.fighter(id).is_some_and(|it| self.board[it.pos].feature == Feature::Fire) {
            self.change(id, Cause::Fire, Change { hp: -1, inertia: 1 }, events);
        }
        self.clock.turns_this_round += 1;
        if self.clock.turns_this_round >= self.fighters.len() {
            self.end_round(events);
        }
        self.clear_the_fallen(events);
        self.judge(events);
        if self.outcome.is_some() {
            // No round follows the one that decided it.
            self.clock.round = round;
        }
    }

    fn end_round(&mut self, events: &mut Vec<Event>) {
        (self.clock.round, self.clock.turns_this_round) = (self.clock.round.saturating_add(1), 0);
        self.spread_fire();
        let total = self.fighters.iter().map(|it| it.hp).sum();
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
                let burns = self.board.get(next).is_some_and(|it| it.feature.burns());
                if burns && self.dice.percent(ARENA.fire_spread) {
                    self.board[next] = self.board[next].worked(Groundwork::Ignite);
                }
            }
            if self.dice.percent(ARENA.fire_dies) {
                self.board[pos].feature = Feature::Open;
            }
        }
    }

    /// The void hurts those that it has already swallowed, and then takes another ring.
    fn shrink(&mut self, events: &mut Vec<Event>) {
        let outside = self.fighters.iter().filter(|it| self.board[it.pos].feature == Feature::Void);
        for id in outside.map(|it| it.id).collect::<Vec<_>>() {
            self.change(
                id,
                Cause::Void,
                Change { hp: -i32::from(self.clock.shrunk), inertia: 0 },
                events,
            );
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

    fn sides_standing(&self) -> Vec<Side> {
        self.sides_of(|_| true)
    }

    fn sides_of(&self, test: impl Fn(&Fighter) -> bool) -> Vec<Side> {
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

    fn judge(&mut self, events: &mut Vec<Event>) {
        let on_top = self.sides_of(|it| self.goal == Goal::Summit && self.board.is_summit(it.pos));
        self.clock.summit = match (&on_top[..], self.clock.summit) {
            (&[side], Some(tenure)) if side == tenure.side => Some(tenure),
            (&[side], _) => {
                events.push(Event::SummitTaken(side));
                Some(Tenure { side, since: self.clock.round })
            }
            _ => None,
        };
        let held = self
            .clock
            .summit
            .filter(|it| self.clock.round.saturating_sub(it.since) >= ARENA.summit_rounds);
        self.outcome = match self.sides_standing()[..] {
            [] => Some(Outcome::Draw),
            [side] => Some(Outcome::Won(side)),
            _ => held.map(|it| Outcome::Won(it.side)),
        };
        events.extend(self.outcome.map(Event::Ended));
    }
}
