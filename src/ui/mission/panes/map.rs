//! A scene as a board.

use std::collections::HashSet;

use ratatui::style::Modifier;

use super::glyphs::{self, KeyEntry};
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

pub fn board(scene: &Scene, focus: Pos) -> Board {
    let mut board = Board::new(Grid::from_fn(scene.map.size(), |pos| ground(scene, pos)), focus);
    populate(&mut board, scene);
    board
}

/// Lists the air and the ground that are on the map, the rarest first.
pub fn key_to_the_ground(scene: &Scene) -> Vec<KeyEntry> {
    let present: HashSet<Option<Terrain>> = scene.map.rows().flatten().copied().collect();
    let shows = |square: Option<Terrain>| present.contains(&square);
    let is_no_lead = |pos| !scene.leads.contains(&pos);
    let has_a_plain_cabinet =
        || scene.map.squares_where(|it| it == Some(Terrain::CABINET)).any(is_no_lead);
    let air = [(Air::Fire, "fire"), (Air::Smoke, "smoke"), (Air::Dark, "darkness")].into_iter();
    let air = air.filter(|&(air, _)| scene.air.iter().any(|(_, it)| it == air));
    // The rarer ground has the later codes.
    let ground = Terrain::all().rev().filter(|&terrain| terrain != Terrain::EXIT);
    let ground = [Terrain::EXIT].into_iter().chain(ground).filter(|&terrain| {
        shows(Some(terrain))
            && terrain.about().is_some()
            && (terrain != Terrain::CABINET || has_a_plain_cabinet())
    });
    air.map(|(air, name)| KeyEntry(glyphs::air(air), name))
        .chain(ground.map(|terrain| KeyEntry(glyphs::terrain(terrain), &terrain.spec().name)))
        .chain(shows(None).then_some(KeyEntry(glyphs::FOG, "not yet seen")))
        .collect()
}

fn populate(board: &mut Board, scene: &Scene) {
    for &pos in &scene.searched {
        if scene.map.get(pos) == Some(Some(Terrain::CABINET)) {
            board.touch(pos, |tile| tile.mark.symbol = glyphs::SEARCHED);
        }
    }
    for &pos in &scene.leads {
        board.touch(pos, |tile| tile.put(glyphs::LEAD));
    }
    for &(pos, kind) in scene.marks.iter().filter(|(_, kind)| !kind.is_exact()) {
        // A rough mark must not make a gap in the plan.
        if kind == MarkKind::Blip
            || scene.map.get(pos).flatten().and_then(Terrain::on_floor_plan).is_none()
        {
            board.touch(pos, |tile| tile.put(glyphs::mark(kind)));
        }
    }
    // The dead lie under their kit, and the living are drawn over it.
    let draw = |board: &mut Board, is_drawn: fn(&&Piece) -> bool| {
        for piece in scene.pieces.iter().filter(is_drawn) {
            board.touch(piece.pos, |tile| tile.put(person(piece)));
        }
    };
    draw(board, |piece| piece.life == Life::Dead);
    for &(pos, kind) in &scene.piles {
        board.touch(pos, |tile| {
            let (sign, _) = glyphs::item(kind);
            tile.annotate(sign);
            if kind == ItemKind::CARD {
                tile.subject = Subject::Goal;
            }
        });
    }
    draw(board, |piece| piece.life == Life::Unconscious);
    draw(board, |piece| piece.is_conscious() && piece.trace != Trace::InView);
    for &(pos, kind) in scene.marks.iter().filter(|(_, kind)| kind.is_exact()) {
        board.touch(pos, |tile| tile.put(glyphs::mark(kind)));
    }
    draw(board, |piece| piece.is_conscious() && piece.trace == Trace::InView);
    for &(pos, _) in scene.marks.iter().filter(|(_, kind)| matches!(kind, MarkKind::Peril(_))) {
        let is_a_friend = |it: &&Piece| it.role.side() == Side::Squad && it.life != Life::Dead;
        let friend = scene.pieces.iter().filter(is_a_friend).rfind(|it| it.pos == pos);
        board.touch(pos, |tile| {
            friend
                .into_iter()
                .for_each(|it| tile.put(Tile { mark: glyphs::IN_PERIL, ..person(it) }));
            tile.wash = Wash::Danger;
        });
    }
}

fn ground(scene: &Scene, pos: Pos) -> Tile {
    let Some(terrain) = scene.map[pos] else { return glyphs::FOG };
    let tile =
        if terrain == Terrain::WALL { glyphs::wall(scene.site) } else { glyphs::terrain(terrain) };
    let in_ink = |ink| Tile::new([tile.glyph.symbol, tile.mark.symbol], ink);
    let (air, is_visible) = (scene.air.at(pos), scene.visible.contains(pos));
    match terrain {
        // Walls are not relit as they pass in and out of view, which would cost many bytes a step.
        Terrain::WALL if scene.seen.contains(pos) => tile,
        Terrain::WALL => in_ink(Ink::PlannedWall),
        Terrain::FLOOR if is_visible || air >= Air::Smoke => glyphs::air(air),
        _ if air >= Air::Smoke => {
            Tile { glyph: tile.glyph, subject: tile.subject, ..glyphs::air(air) }
        }
        _ if is_visible => Tile { wash: glyphs::air(air).wash, ..tile },
        Terrain::FLOOR => Tile::new([' ', ' '], Ink::Faint),
        _ if terrain.is_doorway() || tile.subject == Subject::Goal => tile,
        _ => in_ink(Ink::Faint),
    }
}

pub fn person(piece: &Piece) -> Tile {
    let (symbol, hostile) = (piece.label.symbol(), piece.role.side() == Side::Enemy);
    match piece.life {
        Life::Dead if piece.statuses.contains(Status::Turned) => {
            Tile::new([symbol, glyphs::status(Status::Turned)], Ink::Friend)
        }
        Life::Dead => glyphs::DEAD,
        Life::Unconscious if hostile => Tile::new([symbol, glyphs::UNCONSCIOUS], Ink::Faint),
        Life::Unconscious => {
            Tile::new([symbol, glyphs::UNCONSCIOUS], Ink::Warning).of(Subject::Goal)
        }
        Life::Conscious if hostile && piece.trace != Trace::InView => {
            Tile::new([symbol, glyphs::LAST_SEEN], Ink::Bad)
        }
        Life::Conscious => {
            let usual = if hostile && piece.awareness == Awareness::Alerted {
                piece.class.spec().sign
            } else {
                ' '
            };
            let status = piece.statuses.iter().next().map(glyphs::status);
            let is_urgent = [Status::Poised, Status::Warded, Status::Held]
                .iter()
                .any(|&it| piece.statuses.contains(it));
            let facing = piece.facing.filter(|_| !is_urgent);
            let mark = facing.map(glyphs::facing).or(status).unwrap_or(usual);
            let (health, most) = (piece.health.now() as u8, piece.health.max() as u8);
            let mut tile = Tile::new([symbol, mark], glyphs::role_ink(piece.role));
            tile.emphasis.set(Modifier::UNDERLINED, piece.role == Role::Target);
            tile.emphasis.set(Modifier::REVERSED, piece.awareness == Awareness::Suspicious);
            tile.of(Subject::Person { health, most })
        }
    }
}
