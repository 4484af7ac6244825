//! Mission events as they are shown and replayed: words, a picture, and a flash.

use crate::{
    controller::{Beat, Entry, Flash, Tone, Weight},
    mission::{
        Awareness, Deed, Event, ItemKind, Report, Scene, Scenes, Side, Status, Verdict, View,
    },
};

pub fn film(reports: Vec<Report>, view: &View) -> Vec<Beat<Scenes>> {
    let beat = |Report { event, scenes }: Report| {
        let scene = *scenes?;
        let entry = Entry {
            tone: tone(&event, view),
            weight: weight(&event),
            ..Entry::new(event.kind(), event.narrate(view), view.clock.turn)
        };
        Some(Beat { entry, flash: flash(&event, view, &scene.seen), scene })
    };
    reports.into_iter().filter_map(beat).collect()
}

fn flash(event: &Event, view: &View, scene: &Scene) -> Option<Flash> {
    match event {
        Event::Unit(id, Deed::Stepped(_) | Deed::Spotted) if view.clock.side == Side::Enemy => {
            scene.figure(*id).map(|figure| Flash::Stir(figure.pos))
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
        Event::TurnBegan(_) | Event::Unit(_, Deed::Vanished) => Weight::Routine,
        Event::Unit(
            _,
            Deed::StatusBegan(Status::Overwatch)
            | Deed::StatusEnded(Status::Overwatch | Status::Surprised),
        ) => Weight::Detail,
        Event::Unit(
            _,
            Deed::Fell(_) | Deed::Woke | Deed::Left | Deed::Untied(_) | Deed::Took(ItemKind::Card),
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
        Event::Unit(_, Deed::Stirred(Awareness::Calm)) => Tone::Plain,
        Event::Unit(_, Deed::Spotted | Deed::Stirred(_))
        | Event::Heard { .. }
        | Event::Bearing { .. } => Tone::Warning,
        Event::Unit(_, Deed::Woke | Deed::Left | Deed::Untied(_) | Deed::Took(ItemKind::Card))
        | Event::CardSeen(_)
        | Event::TargetDown
        | Event::Ended(Verdict::Won) => Tone::Good,
        Event::AlarmRaised | Event::WaveArrived | Event::Ended(_) => Tone::Bad,
        _ => Tone::Plain,
    }
}
