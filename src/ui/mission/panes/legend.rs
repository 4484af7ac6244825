//! A key to what is on the map just now.

use std::collections::HashSet;

use super::{map, signs};
use crate::{
    grid::Facing,
    mission::{Air, Awareness, Life, MarkKind, Piece, Scene, Side, Terrain, Trace},
    ui::{
        paint::Tint,
        widgets::{KeyEntry, Light, Sign, Tile},
    },
};

/// Gives an entry for each thing in a scene, starting with those that matter most.
pub fn legend(scene: &Scene) -> Vec<KeyEntry> {
    let marks = scene.marks.iter().map(|&(_, kind)| kind);
    let (urgent, others): (Vec<_>, Vec<_>) = marks.partition(|kind| kind.is_telegraph());
    let mut entries: Vec<KeyEntry> = urgent.into_iter().map(of_a_mark).collect();
    if !scene.leads.is_empty() {
        entries.push((marked(signs::LEAD), "may hold card"));
    }
    entries.extend(stood_on(scene));
    entries.extend(scene.pieces.iter().filter_map(of_a_person));
    entries.extend(others.into_iter().map(of_a_mark));
    entries.extend(scene.pieces.iter().filter_map(of_a_state));
    entries.extend(of_the_ground(scene));
    for &(_, kind) in &scene.piles {
        let (sign, group) = signs::item(kind);
        entries.push((marked(sign), group));
    }
    let mut named = HashSet::new();
    entries.retain(|&(_, name)| named.insert(name));
    entries
}

pub fn floor() -> Tile {
    Tile::of(signs::ground(Terrain::FLOOR))
}

pub fn marked(sign: Sign) -> Tile {
    Tile { mark: Some(sign), ..floor() }
}

pub fn tinted(tint: Tint) -> Tile {
    Tile { tint: Some(tint), ..floor() }
}

pub fn in_air(air: Air) -> Tile {
    let light = if air == Air::Dark { Light::Dark } else { Light::Near };
    Tile { haze: map::haze(air), light, ..Tile::of(signs::floor_in(air)) }
}

/// Those who are in view are explained by the lists beside the map.
fn of_a_person(piece: &Piece) -> Option<KeyEntry> {
    if !map::is_standing(piece) {
        let name = if piece.life == Life::Dead { "dead" } else { "knocked out" };
        Some((Tile { fallen: Some(map::fallen(piece)), ..floor() }, name))
    } else if piece.trace != Trace::InView {
        Some((Tile { token: Some(map::token(piece)), ..floor() }, "last seen"))
    } else if piece.facing.is_some()
        && piece.role.side() == Side::Enemy
        && piece.awareness != Awareness::Alerted
    {
        Some((marked(signs::next_move(Facing::East)), "guard goes here"))
    } else {
        None
    }
}

fn of_a_state(piece: &Piece) -> Option<KeyEntry> {
    let name = match signs::state(piece)? {
        signs::SNEAKING => "sneaking",
        signs::BOUND => "tied up",
        signs::ASLEEP => "asleep",
        _ => return None,
    };
    map::is_standing(piece).then(|| (Tile { token: Some(map::token(piece)), ..floor() }, name))
}

fn stood_on(scene: &Scene) -> Option<KeyEntry> {
    let (standing, fallen): (Vec<&Piece>, Vec<&Piece>) =
        scene.pieces.iter().partition(|piece| map::is_standing(piece));
    fallen.into_iter().find_map(|below| {
        let above = standing.iter().find(|above| above.pos == below.pos)?;
        let tile =
            Tile { token: Some(map::token(above)), fallen: Some(map::fallen(below)), ..floor() };
        Some((tile, "on a body"))
    })
}

pub fn of_a_mark(kind: MarkKind) -> KeyEntry {
    let (sign, name) = signs::mark(kind);
    (if matches!(kind, MarkKind::Peril(_)) { tinted(Tint::Peril) } else { marked(sign) }, name)
}

/// Lists the air, then the exit and any open door, and then the other ground from the rarest on.
fn of_the_ground(scene: &Scene) -> Vec<KeyEntry> {
    let mut entries = Vec::new();
    for (air, name) in [(Air::Fire, "fire"), (Air::Smoke, "smoke"), (Air::Dark, "darkness")] {
        if scene.air.iter().any(|(_, found)| found == air) {
            entries.push((in_air(air), name));
        }
    }
    let on_the_map: HashSet<Terrain> = scene.map.iter().filter_map(|(_, square)| square).collect();
    let first = [Terrain::EXIT, Terrain::SEALED_EXIT, Terrain::OPEN_DOOR];
    // The rarer ground has the later codes.
    for terrain in first.into_iter().chain(Terrain::all().rev()) {
        if on_the_map.contains(&terrain) && terrain.about().is_some() {
            entries.push((Tile::of(signs::ground(terrain)), terrain.spec().name.as_str()));
        }
    }
    entries
}
