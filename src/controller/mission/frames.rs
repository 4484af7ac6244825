//! Mission events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    controller::{Entry, Flash, Frame, GamePicture, Tone, Weight, history::StoredFrame},
    mission::{
        Awareness, Cause, Deed, Event, ItemKind, Report, Scene, Side, Status, Verdict, View,
    },
};

pub fn frames_of(reports: Vec<Report>, view: &View) -> Vec<StoredFrame> {
    let frame = |Report { event, scenes }: Report| {
        let scenes = scenes?;
        let entry = Entry {
            tone: tone(&event, view),
            weight: weight(&event),
            ..Entry::new(event.kind(), event.narrate(view), view.clock.turn)
        };
        let flash = flash(&event, view, &scenes.seen);
        Some(Frame { entry, flash, picture: GamePicture::Mission(scenes) })
    };
    reports.into_iter().filter_map(frame).collect()
}

fn flash(event: &Event, view: &View, scene: &Scene) -> Option<Flash> {
    match event {
        Event::Unit(id, Deed::Stepped(_) | Deed::Spotted) if view.clock.side == Side::Enemy => {
            scene.piece(*id).map(|piece| Flash::Stir(piece.pos))
        }
        Event::DoorOpened { at, by: None } => Some(Flash::Stir(*at)),
        Event::Attacked(blow) => {
            Some(Flash::Bolt { from: blow.from, to: blow.to, hit: blow.harm.is_some() })
        }
        Event::Blast { squares, .. } => Some(Flash::Blast(squares.clone())),
        _ => None,
    }
}

fn weight(event: &Event) -> Weight {
    match event {
        Event::Unit(_, Deed::Stepped(_)) => Weight::Trivial,
        Event::SecurityRose(Cause::Time, _)
        | Event::Unit(_, Deed::Turned(_) | Deed::StatusEnded(Status::Winded)) => Weight::Routine,
        Event::Listened { guards: 0, hostages: 0, .. } => Weight::Detail,
        Event::TurnBegan(_) | Event::Unit(_, Deed::Vanished) => Weight::Routine,
        Event::Unit(
            _,
            Deed::StatusBegan(Status::Overwatch)
            | Deed::StatusEnded(Status::Overwatch | Status::Surprised),
        ) => Weight::Detail,
        Event::Unit(
            _,
            Deed::Fell(_)
            | Deed::GaveUp
            | Deed::Woke
            | Deed::Left
            | Deed::Untied(_)
            | Deed::Took(ItemKind::Card),
        )
        | Event::AlarmRaised
        | Event::WaveArrived
        | Event::TargetDown
        | Event::Ended(_) => Weight::TurningPoint,
        _ => Weight::Normal,
    }
}

fn tone(event: &Event, view: &View) -> Tone {
    let suffered_by = |id| if view.is_friend(id) { Tone::Bad } else { Tone::Good };
    match event {
        Event::Attacked(blow) if blow.harm.is_some() => suffered_by(blow.target),
        Event::Unit(id, Deed::Hurt(_) | Deed::Fell(_) | Deed::Unnerved { .. }) => suffered_by(*id),
        Event::Unit(
            id,
            Deed::StatusBegan(
                Status::Panicked | Status::Stunned | Status::Suppressed | Status::Surprised,
            ),
        ) => suffered_by(*id),
        Event::Unit(_, Deed::Stirred(Awareness::Calm))
        | Event::SecurityRose(Cause::Time, _)
        | Event::Listened { guards: 0, .. } => Tone::Plain,
        Event::Listened { .. }
        | Event::Called { .. }
        | Event::SecurityRose(..)
        | Event::SecurityTightened(_)
        | Event::WaveMarked { .. } => Tone::Warning,
        Event::Unit(_, Deed::Spotted | Deed::Stirred(_))
        | Event::Heard { .. }
        | Event::Bearing { .. } => Tone::Warning,
        Event::Unit(
            _,
            Deed::GaveUp | Deed::Woke | Deed::Left | Deed::Untied(_) | Deed::Took(ItemKind::Card),
        )
        | Event::CardSeen(_)
        | Event::TargetDown
        | Event::Ended(Verdict::Won) => Tone::Good,
        Event::AlarmRaised | Event::WaveArrived | Event::Ended(_) => Tone::Bad,
        _ => Tone::Plain,
    }
}
