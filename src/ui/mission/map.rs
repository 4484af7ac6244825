//! How a scene looks: the glyph for every kind of square, item and person.

use ratatui::style::Modifier;

use crate::{
    grid::{Grid, Pos},
    mission::*,
    ui::{
        theme::{Ink, Wash},
        widgets::{Board, Tile},
    },
};

pub type Glyph = ([char; 2], Ink);

pub const FOG: Glyph = (['░', '░'], Ink::Fog);
pub const LEAD: Glyph = (['&', '?'], Ink::Prize);
pub const SEARCHED: char = '-';
pub const LAST_SEEN: char = '\'';
pub const UNCONSCIOUS: char = 'z';
pub const DEAD: Glyph = (['%', ' '], Ink::Faint);

pub fn terrain_glyph(terrain: Terrain) -> Glyph {
    let plain = [terrain.symbol(), ' '];
    match terrain {
        Terrain::Floor => (['·', ' '], Ink::Faint),
        Terrain::Wall => (['█', '█'], Ink::Wall),
        Terrain::Table => (['=', '='], Ink::Furniture),
        Terrain::ClosedDoor | Terrain::OpenDoor => (plain, Ink::Door),
        Terrain::Cabinet | Terrain::Chair | Terrain::Rubble => (plain, Ink::Furniture),
        Terrain::Terminal => (plain, Ink::Accent),
        Terrain::Exit => (['>', '>'], Ink::Good),
    }
}

pub fn item_glyph(kind: ItemKind) -> (char, Ink) {
    match (kind, kind.spec()) {
        (ItemKind::Card, _) => ('$', Ink::Prize),
        (_, spec) if spec.weapon.is_some() => (')', Ink::Accent),
        (_, spec) if spec.armour.is_some() => ('[', Ink::Accent),
        _ => ('(', Ink::Accent),
    }
}

pub fn mark_glyph(kind: MarkKind) -> Glyph {
    match kind {
        MarkKind::Noise(_) | MarkKind::Ambush => (['?', '?'], Ink::Warning),
        MarkKind::Blip => (['<', '>'], Ink::Foe),
        MarkKind::Bearing => (['>', '<'], Ink::Warning),
    }
}

pub fn status_mark(status: Status) -> char {
    match status {
        Status::Bound => '"',
        Status::Panicked => 'P',
        Status::Stunned => '@',
        Status::Surprised => '*',
        Status::Suppressed => '|',
        Status::Overwatch => '^',
        Status::Overloaded => '+',
        Status::Shaken => ';',
        Status::Turret => ']',
        Status::Carrying => '&',
        Status::Crouching => ',',
        Status::Sneaking => '~',
    }
}

pub fn awareness_mark(awareness: Awareness) -> char {
    match awareness {
        Awareness::Calm => ' ',
        Awareness::Suspicious => '?',
        Awareness::Alerted => '!',
    }
}

pub fn role_ink(role: Role) -> Ink {
    match role {
        Role::Trooper => Ink::Friend,
        Role::Hostage | Role::Target => Ink::Prize,
        Role::Enemy => Ink::Foe,
    }
}

pub fn board(scene: &Scene, focus: Pos) -> Board {
    let tiles = Grid::from_fn(scene.map.size(), |pos| ground(scene, pos));
    let mut board = Board { tiles, focus };
    for &pos in
        scene.searched.iter().filter(|&&pos| scene.map.get(pos) == Some(Some(Terrain::Cabinet)))
    {
        board.touch(pos, |tile| tile.mark.0 = SEARCHED);
    }
    for &pos in &scene.leads {
        board.touch(pos, |tile| tile.put(LEAD.0, LEAD.1));
    }
    for mark in &scene.marks {
        let (symbols, ink) = mark_glyph(mark.kind);
        board.touch(mark.pos, |tile| tile.put(symbols, ink));
    }
    for &(pos, kind) in &scene.piles {
        let on_floor = scene.map.get(pos).flatten().is_none_or(|it| it == Terrain::Floor);
        board.touch(pos, |tile| {
            *if on_floor { &mut tile.glyph } else { &mut tile.mark } = item_glyph(kind)
        });
    }
    let mut pieces = scene.pieces.clone();
    pieces.sort_by_key(|it| {
        (it.figure.is_conscious(), it.trace == Trace::InView, it.figure.life == Life::Unconscious)
    });
    for piece in pieces {
        let pile =
            scene.piles.iter().find(|it| it.0 == piece.figure.pos).map(|it| item_glyph(it.1));
        board.touch(piece.figure.pos, |tile| person(tile, piece, pile));
    }
    board
}

fn ground(scene: &Scene, pos: Pos) -> Tile {
    let Some(terrain) = scene.map[pos] else { return Tile::new(FOG.0, FOG.1) };
    let (symbols, ink) = terrain_glyph(terrain);
    match terrain {
        // Walls are not relit as they pass in and out of view, which would cost many bytes a step.
        Terrain::Wall => {
            Tile::new(symbols, if scene.seen.contains(pos) { ink } else { Ink::PlannedWall })
        }
        _ if scene.visible.contains(pos) => Tile { wash: Wash::Lit, ..Tile::new(symbols, ink) },
        Terrain::Floor => Tile::new([' ', ' '], ink),
        Terrain::ClosedDoor | Terrain::OpenDoor | Terrain::Exit => Tile::new(symbols, ink),
        _ => Tile::new(symbols, Ink::Faint),
    }
}

fn person(tile: &mut Tile, Piece { label, figure, trace }: Piece, pile: Option<(char, Ink)>) {
    let (symbol, ink) = (label.symbol(), role_ink(figure.role));
    let hostile = figure.role.side() == Side::Enemy;
    match figure.life {
        Life::Dead => {
            tile.put(DEAD.0, DEAD.1);
            tile.mark = pile.unwrap_or(tile.mark);
        }
        Life::Unconscious => {
            tile.put([symbol, UNCONSCIOUS], if hostile { Ink::Faint } else { Ink::Warning })
        }
        Life::Conscious if trace != Trace::InView && hostile => {
            tile.put([symbol, LAST_SEEN], Ink::Bad);
        }
        Life::Conscious => {
            let mood = if hostile { awareness_mark(figure.awareness) } else { ' ' };
            tile.put([symbol, figure.statuses().next().map_or(mood, status_mark)], ink);
            tile.health = Some((figure.health.now(), figure.health.max()));
            tile.emphasis.set(Modifier::UNDERLINED, figure.role == Role::Target);
        }
    }
}
