//! What the squad knows to be on a square, as bots get it.

use serde::Serialize;

use super::units::NextMove;
use crate::{
    grid::{Facing, Pos},
    mission::{Air, Class, ItemKind, MarkKind, Peril, Status, View, Work},
    text::json_terms::Coordinates,
};

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct AirOnSquare {
    /// What the air is like there.
    kind: Air,
    #[serde(flatten)]
    at: Coordinates,
}

pub fn air(view: &View) -> Vec<AirOnSquare> {
    view.known.air.iter().map(|(at, kind)| AirOnSquare { kind, at: at.into() }).collect()
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct ItemOnSquare {
    /// The item that lies there.
    item: ItemKind,
    #[serde(flatten)]
    at: Coordinates,
}

pub fn items(view: &View) -> Vec<ItemOnSquare> {
    let mut items = Vec::new();
    for (&at, pile) in &view.known.items {
        items.extend(pile.iter().map(|item| ItemOnSquare { item: item.kind, at: at.into() }));
    }
    items
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct MarkedSquare {
    #[serde(flatten)]
    mark: Mark,
    #[serde(flatten)]
    at: Coordinates,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "snake_case")]
enum Mark {
    /// Something was heard near the square.
    Noise,
    /// A scanner has found somebody on the square.
    Blip,
    /// The objective is said to be near the square.
    Lead,
    /// Command has radioed that an enemy is near the square.
    Bearing,
    /// A guard can be heard through a door.
    Guard {
        /// The way that the guard faces, if that matters.
        facing: Option<Facing>,
        /// Where the guard will be after its turn, if that is known.
        next: Option<NextMove>,
        /// The guard's class, if its sound gives that away.
        class: Option<Class>,
    },
    /// A hostage can be heard through a door.
    Hostage,
    /// A mine lies on the square.
    Mine,
}

pub fn marks(view: &View) -> Vec<MarkedSquare> {
    let mut squares = Vec::new();
    for (at, kind) in view.marks() {
        let mark = match kind {
            MarkKind::Noise(_) => Mark::Noise,
            MarkKind::Blip => Mark::Blip,
            MarkKind::Lead => Mark::Lead,
            MarkKind::Bearing => Mark::Bearing,
            MarkKind::Overheard(facing) => {
                Mark::Guard { facing, next: NextMove::of(view, at), class: class_by_ear(view, at) }
            }
            MarkKind::Captive => Mark::Hostage,
            MarkKind::Mine => Mark::Mine,
            MarkKind::Work
            | MarkKind::Wave
            | MarkKind::Breach
            | MarkKind::Peril(_)
            | MarkKind::Ambush => continue,
        };
        squares.push(MarkedSquare { mark, at: at.into() });
    }
    squares
}

fn class_by_ear(view: &View, at: Pos) -> Option<Class> {
    let guard = view.lookouts().find(|guard| guard.gaze.from == at)?;
    guard.class.is_exotic().then_some(guard.class)
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Telegraph {
    /// What is about to happen there.
    kind: TelegraphKind,
    #[serde(flatten)]
    at: Coordinates,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
enum TelegraphKind {
    Wave,
    Breach,
    Flame,
    Shot,
    Blast,
    Hold,
}

pub fn telegraphs(view: &View) -> Vec<Telegraph> {
    let mut telegraphs = Vec::new();
    for (at, mark) in view.marks() {
        let kind = match mark {
            MarkKind::Wave => TelegraphKind::Wave,
            MarkKind::Breach => TelegraphKind::Breach,
            MarkKind::Peril(Peril::Flame) => TelegraphKind::Flame,
            MarkKind::Peril(Peril::Shot) => TelegraphKind::Shot,
            MarkKind::Peril(Peril::Blast) => TelegraphKind::Blast,
            _ => continue,
        };
        telegraphs.push(Telegraph { kind, at: at.into() });
    }
    for unit in view.active().filter(|unit| unit.is(Status::Held)) {
        telegraphs.push(Telegraph { kind: TelegraphKind::Hold, at: unit.pos.into() });
    }
    telegraphs
}

#[derive(Serialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct WorkOnSquare {
    #[serde(flatten)]
    at: Coordinates,
    /// The turns of work that it has had.
    done: u8,
    /// The turns of work that it needs in all.
    needed: u8,
}

pub fn work(view: &View) -> Vec<WorkOnSquare> {
    let on_square = |work: Work| WorkOnSquare {
        at: work.at.into(),
        done: work.turns_done,
        needed: work.turns_needed,
    };
    view.work().map(on_square).collect()
}
