//! Picking a square, and the places that a key jumps between.

use super::Context;
use crate::{
    grid::Pos,
    mission::{Floorplan, Terrain, Trace},
    ui::keys::{Hint, Verb, cycle},
};

/// A long stride is about a room and its wall.
const LONG_STRIDE: usize = 4;

#[derive(Clone, Copy)]
pub struct Cursor {
    pub pos: Pos,
    /// How many squares a key moves it.
    stride: usize,
}

impl Cursor {
    pub fn at(pos: Pos) -> Self {
        Self { pos, stride: 1 }
    }

    /// Returns where a verb moves the cursor, or `None` for a verb that does not steer.
    pub fn steered(
        self,
        context: Context,
        verb: Verb,
        landmarks: impl Fn() -> Vec<Pos>,
    ) -> Option<Self> {
        let pos = match verb {
            Verb::Switch => {
                return Some(Self { stride: cycle(&[1, LONG_STRIDE], self.stride, 1), ..self });
            }
            Verb::Next => cycle(&landmarks(), self.pos, 1),
            Verb::Previous => cycle(&landmarks(), self.pos, -1),
            Verb::Exit => exit(context).unwrap_or(self.pos),
            _ => {
                let steps = std::iter::repeat_n(verb.dir()?, self.stride);
                context.view.extent().clamp(steps.fold(self.pos, |pos, dir| pos + dir))
            }
        };
        Some(self.moved_to(pos))
    }

    pub fn moved_to(self, pos: Pos) -> Self {
        Self { pos, ..self }
    }

    pub fn stride_hint(self) -> Hint {
        (Verb::Switch, if self.stride > 1 { "slow" } else { "fast" })
    }
}

pub fn exit(context: Context) -> Option<Pos> {
    context.view.exits().next()
}

/// Lists where strangers are, or were last seen.
pub fn strangers(context: Context) -> Vec<Pos> {
    let contacts = context.view.known.contacts.iter();
    let standing =
        contacts.filter(|contact| contact.trace != Trace::Lost && contact.figure.is_conscious());
    standing.map(|contact| contact.figure.pos).collect()
}

/// Lists each group in turn, nearest first, with no square twice.
pub fn landmarks(context: Context, groups: impl IntoIterator<Item = Vec<Pos>>) -> Vec<Pos> {
    let mut all = Vec::new();
    for mut group in groups {
        group.sort_by_key(|&pos| (context.unit.pos.distance(pos), pos));
        for pos in group {
            if !all.contains(&pos) {
                all.push(pos);
            }
        }
    }
    all
}

/// Lists where a unit may want to go.
pub fn places(context: Context) -> Vec<Pos> {
    let known = context.view.known;
    let is_worth_a_visit = |terrain: &Terrain| {
        terrain.is_shut()
            || terrain.spec().fixture.is_some()
            || [Terrain::EXIT, Terrain::SEALED_EXIT, Terrain::CABINET].contains(terrain)
    };
    let fixtures = Terrain::all()
        .filter(is_worth_a_visit)
        .flat_map(|terrain| context.view.squares_of(terrain))
        .filter(|pos| !known.searched.contains(pos));
    let rest = fixtures.chain(known.items.keys().copied()).collect();
    landmarks(context, [strangers(context), known.leads.clone(), rest])
}
