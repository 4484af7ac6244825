//! Arena events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    arena::{Cause, Event, Fight, FighterId, Match, SeatId},
    controller::{
        Entry, EventKind, Facts, Flash, Frame, GamePicture, Tone, Weight, Who, history::StoredFrame,
    },
    grid::Pos,
    mission::AttackLook,
};

/// Makes the frames of some events, whose order was given in `order_round`. They all show the board
/// as it stands afterwards.
pub fn frames_of(events: &[Event], game: &Match, order_round: u32) -> Vec<StoredFrame> {
    let picture = GamePicture::Arena(game.picture());
    let mut frames = Vec::new();
    for event in events {
        let round = match event {
            Event::TurnBegan(_) | Event::Ended(_) => game.clock().round,
            _ => order_round,
        };
        let entry = Entry {
            tone: tone(event, game),
            weight: weight(event),
            facts: facts(event),
            ..Entry::new(event.into(), game.tell(event), round)
        };
        frames.push(Frame { entry, flash: flash(event, events), picture: picture.clone() });
        if let Event::Fought(fight) = event {
            for entry in details(fight, round) {
                let Facts { at, damage, .. } = entry.facts;
                let flash = if damage > Some(0) { at.map(Flash::Harm) } else { None };
                frames.push(Frame { entry, flash, picture: picture.clone() });
            }
        }
    }
    frames
}

/// Returns an entry for each transform of a fight, and then, for bots, one for each unit that it
/// touched after the first.
fn details(fight: &Fight, round: u32) -> Vec<Entry> {
    let mut entries = Vec::new();
    for line in fight.lines() {
        let entry = Entry::new(EventKind::Transform, line.to_string(), round);
        entries.push(Entry { weight: Weight::Detail, ..entry });
    }
    for facts in exchanges(fight).skip(1) {
        let entry = Entry::new(EventKind::AlsoTouched, "The action touches another unit.", round);
        entries.push(Entry { weight: Weight::Trivial, facts, ..entry });
    }
    entries
}

/// Makes the frame which says that it is another human's turn.
pub fn handover(game: &Match, seat: SeatId) -> StoredFrame {
    let name = game.seat_name(seat);
    let is_shared = game.seats[seat.index()].member.is_some();
    let text =
        if is_shared { format!("Your move, for {name}.") } else { format!("Over to {name}.") };
    let entry = Entry {
        tone: Tone::Warning,
        weight: Weight::Routine,
        ..Entry::new(EventKind::SeatChanged, text, game.clock().round)
    };
    Frame { entry, flash: None, picture: GamePicture::Arena(game.picture()) }
}

impl From<&Event> for EventKind {
    fn from(event: &Event) -> Self {
        match event {
            Event::TurnBegan(..) => Self::TurnBegan,
            Event::Moved { .. } => Self::Moved,
            Event::Fought(..) => Self::Fought,
            Event::Changed(..) => Self::Changed,
            Event::Pushed { .. } => Self::Pushed,
            Event::Afflicted(..) => Self::Afflicted,
            Event::Skipped(..) => Self::Skipped,
            Event::Holding(..) => Self::Holding,
            Event::Fell(..) => Self::Fell,
            Event::Resigned(..) => Self::Resigned,
            Event::Ignited => Self::Ignited,
            Event::SummitTaken(..) => Self::SummitTaken,
            Event::Shrank => Self::Shrank,
            Event::Ended(..) => Self::Ended,
        }
    }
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
        damage: fight.change_for(exchange.unit).map(|shift| -shift.hp_gained()),
    })
}

fn flash(event: &Event, all_events: &[Event]) -> Option<Flash> {
    match event {
        Event::Moved { to, .. } => Some(Flash::Stir(*to)),
        Event::Fought(Fight { is_friendly: true, squares, .. }) => {
            Some(Flash::Cloud(squares.clone()))
        }
        Event::Fought(Fight { from, squares, exchanges, .. }) => Some(match squares[..] {
            [to] => {
                let hit = exchanges.iter().any(|exchange| exchange.hit);
                let look = if from.is_next_to(to) { AttackLook::Blow } else { AttackLook::Bolt };
                Flash::Bolt { from: *from, to, hit, look }
            }
            _ => Flash::Blast(squares.clone()),
        }),
        Event::Fell(unit) => {
            Some(Flash::Fall { at: last_square(*unit, all_events)?, is_dead: true })
        }
        _ => None,
    }
}

/// A unit that has fallen is off the board, so only the events can say where it was.
fn last_square(fallen: FighterId, events: &[Event]) -> Option<Pos> {
    events.iter().rev().find_map(|event| match event {
        Event::Moved { unit, to } | Event::Pushed { unit, to } if *unit == fallen => Some(*to),
        Event::Fought(fight) if fight.attacker == fallen => Some(fight.from),
        Event::Fought(fight) => fight
            .exchanges
            .iter()
            .find(|exchange| exchange.unit == fallen)
            .map(|exchange| exchange.pos),
        _ => None,
    })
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

/// News is good or bad for the humans. If they are on different sides, it is only a warning.
fn tone(event: &Event, game: &Match) -> Tone {
    let suffered_by = |unit: FighterId| match game.human_sides()[..] {
        [side] if game.seat(unit).side == side => Tone::Bad,
        [_] => Tone::Good,
        _ => Tone::Warning,
    };
    match event {
        Event::Fought(fight) => {
            let wounded = fight.changes.iter().rfind(|shift| shift.after.hp < shift.before.hp);
            wounded.map_or(Tone::Plain, |shift| suffered_by(shift.unit))
        }
        Event::Changed(shift, _) if shift.hp_gained() < 0 => suffered_by(shift.unit),
        Event::Fell(unit) | Event::Afflicted(unit, _) => suffered_by(*unit),
        Event::Shrank | Event::SummitTaken(_) | Event::Ended(_) => Tone::Warning,
        _ => Tone::Plain,
    }
}
