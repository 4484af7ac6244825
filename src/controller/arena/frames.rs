//! Arena events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    arena::{Event, Fight, FighterId, Match},
    controller::{Entry, Flash, Frame, GamePicture, Tone, Weight, history::StoredFrame},
};

pub fn frames_of(events: &[Event], game: &Match) -> Vec<StoredFrame> {
    let (round, mut frames) = (game.clock().round, Vec::new());
    let mut add = |entry, flash| {
        frames.push(Frame { entry, flash, picture: GamePicture::Arena(game.picture()) })
    };
    for event in events {
        let entry = Entry::new(event.into(), event.to_string(), round);
        add(Entry { tone: tone(event, game), weight: weight(event), ..entry }, flash(event));
        if let Event::Fought(fight) = event {
            for line in fight.lines() {
                let entry = Entry::new("transform", line.to_string(), round);
                add(Entry { weight: Weight::Detail, ..entry }, None);
            }
        }
    }
    frames
}

fn flash(event: &Event) -> Option<Flash> {
    match event {
        Event::Moved { to, .. } => Some(Flash::Stir(*to)),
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
        Event::Fell(_) | Event::SummitTaken(_) | Event::Shrank | Event::Ended(_) => {
            Weight::TurningPoint
        }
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
        Event::Fell(unit) | Event::Afflicted(unit, _) => suffered_by(*unit),
        Event::Shrank | Event::SummitTaken(_) | Event::Ended(_) => Tone::Warning,
        _ => Tone::Plain,
    }
}
