//! Arena events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    arena::{Cause, Event, Fight, FighterId, Match, SeatId},
    controller::{
        Entry, Facts, Flash, Frame, GamePicture, Tone, Weight, Who, history::StoredFrame,
    },
};

/// `round` is the one in which the order was given.
pub fn frames_of(events: &[Event], game: &Match, round: u32) -> Vec<StoredFrame> {
    let (picture, mut frames) = (GamePicture::Arena(game.picture()), Vec::new());
    let mut add = |entry, flash| frames.push(Frame { entry, flash, picture: picture.clone() });
    for event in events {
        let round = if let Event::TurnBegan(_) | Event::Ended(_) = event {
            game.clock().round
        } else {
            round
        };
        let entry = Entry::new(event.into(), game.tell(event), round);
        add(
            Entry { tone: tone(event, game), weight: weight(event), facts: facts(event), ..entry },
            flash(event),
        );
        if let Event::Fought(fight) = event {
            for line in fight.lines() {
                add(
                    Entry {
                        weight: Weight::Detail,
                        ..Entry::new("transform", line.to_string(), round)
                    },
                    None,
                );
            }
            // A bot is told of each unit after the first in an event of its own.
            for facts in exchanges(fight).skip(1) {
                let entry = Entry::new("also_touched", "The action touches another unit.", round);
                add(Entry { weight: Weight::Trivial, facts, ..entry }, None);
            }
        }
    }
    frames
}

/// It is another human's turn.
pub fn handover(game: &Match, seat: SeatId) -> StoredFrame {
    let is_shared = game.seats[seat.index()].member.is_some();
    let entry = Entry::new(
        "seat_changed",
        format!(
            "{} {}.",
            if is_shared { "Your move, for" } else { "Over to" },
            game.seat_name(seat)
        ),
        game.clock().round,
    );
    let entry = Entry { tone: Tone::Warning, weight: Weight::Routine, ..entry };
    Frame { entry, flash: None, picture: GamePicture::Arena(game.picture()) }
}

fn facts(event: &Event) -> Facts {
    let by = |unit| Facts { actor: Some(Who::Fighter(unit)), ..Facts::default() };
    match *event {
        Event::Moved { unit, to } | Event::Pushed { unit, to } => {
            Facts { at: Some(to), ..by(unit) }
        }
        Event::Fought(ref fight) => exchanges(fight).next().unwrap_or(by(fight.attacker)),
        Event::Changed(shift, cause) => Facts {
            target: Some(Who::Fighter(shift.unit)),
            damage: Some(-shift.hp_gained()),
            ..by(if let Cause::Impact(pusher) = cause { pusher } else { shift.unit })
        },
        Event::TurnBegan(unit)
        | Event::Afflicted(unit, _)
        | Event::Skipped(unit)
        | Event::Holding(unit)
        | Event::Fell(unit) => by(unit),
        Event::Resigned(_)
        | Event::Ignited
        | Event::SummitTaken(_)
        | Event::Shrank
        | Event::Ended(_) => Facts::default(),
    }
}

fn exchanges(fight: &Fight) -> impl Iterator<Item = Facts> {
    fight.exchanges.iter().map(|exchange| Facts {
        actor: Some(Who::Fighter(fight.attacker)),
        target: Some(Who::Fighter(exchange.unit)),
        at: Some(exchange.pos),
        chance: Some(exchange.chance),
        damage: fight.shift(exchange.unit).map(|shift| -shift.hp_gained()),
    })
}

fn flash(event: &Event) -> Option<Flash> {
    match event {
        Event::Moved { to, .. } => Some(Flash::Stir(*to)),
        Event::Fought(Fight { is_kind: true, from, .. }) => Some(Flash::Stir(*from)),
        Event::Fought(Fight { from, squares, exchanges, .. }) => Some(match squares[..] {
            [to] => Flash::Bolt { from: *from, to, hit: exchanges.iter().any(|it| it.hit) },
            _ => Flash::Blast(squares.clone()),
        }),
        _ => None,
    }
}

fn weight(event: &Event) -> Weight {
    match event {
        Event::TurnBegan(_) | Event::Moved { .. } => Weight::Routine,
        Event::Changed(shift, _) if shift.hp_gained() == 0 => Weight::Detail,
        Event::Fell(_)
        | Event::Resigned(_)
        | Event::SummitTaken(_)
        | Event::Shrank
        | Event::Ended(_) => Weight::TurningPoint,
        _ => Weight::Normal,
    }
}

/// Good and bad are as the humans see it, unless they are on different sides.
fn tone(event: &Event, game: &Match) -> Tone {
    let suffered_by = |unit: FighterId| match game.human_sides()[..] {
        [side] if game.seat(unit).side == side => Tone::Bad,
        [_] => Tone::Good,
        _ => Tone::Warning,
    };
    match event {
        Event::Fought(fight) => {
            let wounded = fight.shifts.iter().rfind(|it| it.after.hp < it.before.hp);
            wounded.map_or(Tone::Plain, |it| suffered_by(it.unit))
        }
        Event::Changed(shift, _) if shift.hp_gained() < 0 => suffered_by(shift.unit),
        Event::Fell(unit) | Event::Afflicted(unit, _) => suffered_by(*unit),
        Event::Shrank | Event::SummitTaken(_) | Event::Ended(_) => Tone::Warning,
        _ => Tone::Plain,
    }
}
