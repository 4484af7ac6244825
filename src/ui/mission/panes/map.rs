//! A scene as a board.

use ratatui::style::Modifier;

use super::glyphs;
use crate::{
    grid::{Grid, Pos},
    mission::{
        Air, Awareness, ItemKind, Life, MarkKind, Piece, Role, Scene, Side, Status, Terrain, Trace,
    },
    ui::{
        style::{Ink, Wash},
        widgets::{Board, Subject, Tile},
    },
};

/// Each layer is drawn over those before it, so the dead lie under their kit and the living over it.
pub fn board(scene: &Scene, focus: Pos) -> Board {
    let mut board = Board::new(Grid::from_fn(scene.map.size(), |pos| ground(scene, pos)), focus);
    draw_cabinets(&mut board, scene);
    draw_rough_marks(&mut board, scene);
    draw_people(&mut board, scene, |piece| piece.life == Life::Dead);
    draw_items(&mut board, scene);
    draw_people(&mut board, scene, |piece| piece.life == Life::Unconscious);
    draw_people(&mut board, scene, |piece| piece.is_conscious() && piece.trace != Trace::InView);
    draw_exact_marks(&mut board, scene);
    draw_people(&mut board, scene, |piece| piece.is_conscious() && piece.trace == Trace::InView);
    draw_perils(&mut board, scene);
    board
}

fn ground(scene: &Scene, pos: Pos) -> Tile {
    let Some(terrain) = scene.map[pos] else { return glyphs::FOG };
    if terrain == Terrain::WALL {
        // Walls are not relit as they pass in and out of view, which would cost many bytes a step.
        let wall = glyphs::wall(scene.site);
        return if scene.seen.contains(pos) { wall } else { in_ink(wall, Ink::PlannedWall) };
    }
    let air = scene.air.at(pos);
    let is_visible = scene.visible.contains(pos);
    let is_smoke_or_fire = air >= Air::Smoke;
    if terrain == Terrain::FLOOR {
        let is_shown = is_visible || is_smoke_or_fire;
        return if is_shown { glyphs::air(air) } else { Tile::new([' ', ' '], Ink::Faint) };
    }
    let tile = glyphs::terrain(terrain);
    if is_smoke_or_fire {
        Tile { glyph: tile.glyph, subject: tile.subject, ..glyphs::air(air) }
    } else if is_visible {
        Tile { wash: glyphs::air(air).wash, ..tile }
    } else if terrain.is_doorway() || tile.subject == Subject::Goal {
        tile
    } else {
        in_ink(tile, Ink::Faint)
    }
}

fn in_ink(tile: Tile, ink: Ink) -> Tile {
    Tile::new([tile.glyph.symbol, tile.mark.symbol], ink)
}

fn draw_cabinets(board: &mut Board, scene: &Scene) {
    for &pos in &scene.searched {
        if scene.map.get(pos).flatten() == Some(Terrain::CABINET) {
            board.touch(pos, |tile| tile.mark.symbol = glyphs::SEARCHED);
        }
    }
    for &pos in &scene.leads {
        board.touch(pos, |tile| tile.put(glyphs::LEAD));
    }
}

fn draw_rough_marks(board: &mut Board, scene: &Scene) {
    for &(pos, kind) in scene.marks.iter().filter(|(_, kind)| !kind.is_exact()) {
        // A rough mark must not make a gap in the floor plan.
        let is_on_the_plan =
            scene.map.get(pos).flatten().and_then(Terrain::on_floor_plan).is_some();
        if kind == MarkKind::Blip || !is_on_the_plan {
            board.touch(pos, |tile| tile.put(glyphs::mark(kind)));
        }
    }
}

fn draw_exact_marks(board: &mut Board, scene: &Scene) {
    for &(pos, kind) in scene.marks.iter().filter(|(_, kind)| kind.is_exact()) {
        board.touch(pos, |tile| tile.put(glyphs::mark(kind)));
    }
}

fn draw_people(board: &mut Board, scene: &Scene, is_drawn: fn(&Piece) -> bool) {
    for piece in scene.pieces.iter().filter(|piece| is_drawn(piece)) {
        board.touch(piece.pos, |tile| tile.put(person(piece)));
    }
}

fn draw_items(board: &mut Board, scene: &Scene) {
    for &(pos, kind) in &scene.piles {
        let (sign, _) = glyphs::item(kind);
        board.touch(pos, |tile| {
            tile.annotate(sign);
            if kind == ItemKind::CARD {
                tile.subject = Subject::Goal;
            }
        });
    }
}

/// Washes the squares that are about to be hit, and marks any of the squad who are on them.
fn draw_perils(board: &mut Board, scene: &Scene) {
    for &(pos, _) in scene.marks.iter().filter(|(_, kind)| matches!(kind, MarkKind::Peril(_))) {
        let friend = scene.pieces.iter().rfind(|piece| {
            piece.pos == pos && piece.role.side() == Side::Squad && piece.life != Life::Dead
        });
        board.touch(pos, |tile| {
            if let Some(friend) = friend {
                tile.put(Tile { mark: glyphs::IN_PERIL, ..person(friend) });
            }
            tile.wash = Wash::Danger;
        });
    }
}

pub fn person(piece: &Piece) -> Tile {
    let symbol = piece.label.symbol();
    let is_hostile = piece.role.side() == Side::Enemy;
    match piece.life {
        Life::Dead if piece.statuses.contains(Status::Turned) => {
            Tile::new([symbol, glyphs::status(Status::Turned)], Ink::Friend)
        }
        Life::Dead => glyphs::DEAD,
        Life::Unconscious if is_hostile => Tile::new([symbol, glyphs::UNCONSCIOUS], Ink::Faint),
        Life::Unconscious => {
            Tile::new([symbol, glyphs::UNCONSCIOUS], Ink::Warning).of(Subject::Goal)
        }
        Life::Conscious if is_hostile && piece.trace != Trace::InView => {
            Tile::new([symbol, glyphs::LAST_SEEN], Ink::Bad)
        }
        Life::Conscious => {
            let mut tile = Tile::new([symbol, mark_beside(piece)], glyphs::role_ink(piece.role));
            tile.emphasis.set(Modifier::UNDERLINED, piece.role == Role::Target);
            tile.emphasis.set(Modifier::REVERSED, piece.awareness == Awareness::Suspicious);
            let health = piece.health;
            tile.of(Subject::Person { health: health.now() as u8, most: health.max() as u8 })
        }
    }
}

/// Picks the one thing about a conscious person that their second column shows.
fn mark_beside(piece: &Piece) -> char {
    let has_an_urgent_status = [Status::Poised, Status::Warded, Status::Held]
        .into_iter()
        .any(|status| piece.statuses.contains(status));
    if !has_an_urgent_status && let Some(facing) = piece.facing {
        glyphs::facing(facing)
    } else if let Some(status) = piece.statuses.iter().next() {
        glyphs::status(status)
    } else if piece.role.side() == Side::Enemy && piece.awareness == Awareness::Alerted {
        piece.class.spec().sign
    } else {
        ' '
    }
}
