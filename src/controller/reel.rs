//! Mission events as they are shown and replayed: words, a picture, and a flash.

use serde::{Deserialize, Serialize};

use super::{Entry, Tone};
use crate::{
    grid::Pos,
    mission::{Awareness, Deed, Event, ItemKind, Report, Scene, Side, Status, Verdict, View},
};

/// One event of either game, with the picture `S` that goes with it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Beat<S> {
    pub entry: Entry,
    pub flash: Option<Flash>,
    pub scene: S,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flash {
    /// Someone who is not the player's own has moved or appeared here.
    Stir(Pos),
    Bolt {
        from: Pos,
        to: Pos,
        hit: bool,
    },
    Blast(Vec<Pos>),
}

impl<S> Beat<[S; 2]> {
    /// Drops the picture with the fog lifted.
    pub(super) fn into_seen(self) -> Beat<S> {
        let [scene, _] = self.scene;
        Beat { entry: self.entry, flash: self.flash, scene }
    }
}

pub(super) fn film(reports: Vec<Report>, view: &View) -> Vec<Beat<[Scene; 2]>> {
    let beat = |Report { event, scenes }: Report| {
        let scene: [Scene; 2] = *scenes?;
        let entry =
            Entry::new(event.kind(), event.narrate(view), tone(&event, view), view.clock.turn);
        Some(Beat { entry, flash: flash(&event, view, &scene[0]), scene })
    };
    reports.into_iter().filter_map(beat).collect()
}

fn flash(event: &Event, view: &View, scene: &Scene) -> Option<Flash> {
    match event {
        Event::Unit(id, Deed::Stepped(_) | Deed::Spotted) if view.unit(*id).is_none() => {
            let piece = scene.pieces.iter().find(|piece| piece.figure.id == *id)?;
            (view.clock.side == Side::Enemy).then_some(Flash::Stir(piece.figure.pos))
        }
        Event::DoorOpened { at, by: None } => Some(Flash::Stir(*at)),
        Event::Attacked(blow) => {
            Some(Flash::Bolt { from: blow.from, to: blow.to, hit: blow.harm.is_some() })
        }
        Event::Blast { squares, .. } => Some(Flash::Blast(squares.clone())),
        _ => None,
    }
}

fn tone(event: &Event, view: &View) -> Tone {
    let suffered_by = |id| if view.unit(id).is_some() { Tone::Bad } else { Tone::Good };
    match event {
        _ if event.is_routine() => Tone::Routine,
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
