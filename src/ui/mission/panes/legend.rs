//! A key to the glyphs that are on the map just now.

use std::collections::HashSet;

use super::{glyphs, map};
use crate::{
    grid::Facing,
    mission::{Air, Life, MarkKind, Piece, Role, Scene, Terrain, Trace},
    ui::{
        style::{Row, label},
        widgets::Tile,
    },
};

/// Gives a row for each glyph of a scene, starting with those that matter most.
pub fn legend(scene: &Scene) -> Vec<Row> {
    let mut entries = of_people_and_things(scene);
    entries.extend(of_the_ground(scene));
    entries.into_iter().map(|(tile, name)| tile.sample() + label(format!(" {name}"))).collect()
}

/// A glyph, and what it stands for.
type LegendEntry = (Tile, &'static str);

fn of_people_and_things(scene: &Scene) -> Vec<LegendEntry> {
    let marks = scene.marks.iter().map(|&(_, kind)| kind);
    let (urgent, others): (Vec<_>, Vec<_>) = marks
        .partition(|kind| matches!(kind, MarkKind::Peril(_) | MarkKind::Breach | MarkKind::Wave));
    let mut entries: Vec<LegendEntry> = urgent.into_iter().map(of_a_mark).collect();
    entries.extend(scene.pieces.iter().flat_map(of_a_person));
    entries.extend(others.into_iter().map(of_a_mark));
    if !scene.leads.is_empty() {
        entries.push((glyphs::LEAD, "search here"));
    }
    for &(_, kind) in &scene.piles {
        let (sign, group) = glyphs::item(kind);
        entries.push((sign.into(), group));
    }
    let mut named = HashSet::new();
    entries.retain(|&(_, name)| named.insert(name));
    entries
}

fn of_a_person(piece: &Piece) -> Vec<LegendEntry> {
    let tile = map::person(piece);
    if piece.life == Life::Dead {
        vec![(glyphs::DEAD, "dead")]
    } else if piece.life == Life::Unconscious {
        vec![(tile, "unconscious")]
    } else if piece.role == Role::Hostage {
        vec![(tile, "hostage")]
    } else if piece.role == Role::Reinforcement && piece.trace == Trace::InView {
        vec![(tile, "of a wave")]
    } else if piece.trace == Trace::LastSeen {
        vec![(tile, "last seen")]
    } else if piece.facing.is_some() {
        vec![(tile, "its facing"), (glyphs::next_move(Facing::East), "its next turn")]
    } else if matches!(piece.role, Role::Enemy | Role::Target) {
        vec![(tile, piece.class.name())]
    } else {
        Vec::new()
    }
}

fn of_a_mark(kind: MarkKind) -> LegendEntry {
    let name = match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => "a noise",
        MarkKind::Overheard(_) => "guard heard",
        MarkKind::Captive => "hostage heard",
        MarkKind::Wave => "wave enters",
        MarkKind::Breach => "breach next",
        MarkKind::Peril(_) => "about to land",
        MarkKind::Mine => "your mine",
        MarkKind::Blip => "on scanner",
        MarkKind::Lead => "look here",
        MarkKind::Bearing => "a bearing",
    };
    (glyphs::mark(kind), name)
}

/// Lists the air, then the exit, and then the other ground from the rarest on.
fn of_the_ground(scene: &Scene) -> Vec<LegendEntry> {
    let mut entries = Vec::new();
    for (air, name) in [(Air::Fire, "fire"), (Air::Smoke, "smoke"), (Air::Dark, "darkness")] {
        if scene.air.iter().any(|(_, found)| found == air) {
            entries.push((glyphs::air(air), name));
        }
    }

    let mut on_the_map = HashSet::new();
    for (pos, square) in scene.map.iter() {
        // A cabinet that is a lead has a glyph of its own.
        if !(square == Some(Terrain::CABINET) && scene.leads.contains(&pos)) {
            on_the_map.insert(square);
        }
    }
    // The rarer ground has the later codes.
    let rarest_first = Terrain::all().rev().filter(|&terrain| terrain != Terrain::EXIT);
    for terrain in [Terrain::EXIT].into_iter().chain(rarest_first) {
        if on_the_map.contains(&Some(terrain)) && terrain.about().is_some() {
            entries.push((glyphs::terrain(terrain), terrain.spec().name.as_str()));
        }
    }
    if on_the_map.contains(&None) {
        entries.push((glyphs::FOG, "not yet seen"));
    }
    entries
}
