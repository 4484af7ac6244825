//! A scene as a board.

use ratatui::style::Modifier;

use super::glyphs;
use crate::{
    grid::{Grid, Pos, Region},
    mission::{
        Air, Atmosphere, Awareness, ItemKind, Life, MarkKind, Piece, Role, Scene, Side, Status,
        Terrain, Trace,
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

/// A board that is kept from frame to frame, since a step changes few of a large site's squares.
pub struct Chart {
    board: Board,
    map: Grid<Option<Terrain>>,
    seen: Region,
    visible: Region,
    air: Atmosphere,
}

impl Chart {
    pub fn of(scene: &Scene) -> Self {
        let Scene { map, seen, visible, air, .. } = scene;
        let board = board(scene, Pos::default());
        Self {
            board,
            map: map.clone(),
            seen: seen.clone(),
            visible: visible.clone(),
            air: air.clone(),
        }
    }

    /// The board of another scene of the same site.
    pub fn showing(&mut self, scene: &Scene, focus: Pos) -> &mut Board {
        let lit =
            self.seen.differences(&scene.seen).chain(self.visible.differences(&scene.visible));
        let changed =
            self.map.differences(&scene.map).chain(lit).chain(self.air.differences(&scene.air));
        self.board.wipe(changed.map(|pos| (pos, ground(scene, pos))));
        (self.map, self.seen, self.visible) =
            (scene.map.clone(), scene.seen.clone(), scene.visible.clone());
        (self.air, self.board.focus) = (scene.air.clone(), focus);
        populate(&mut self.board, scene);
        &mut self.board
    }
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
    let (exact, rough): (Vec<_>, Vec<_>) =
        scene.marks.iter().copied().partition(|(_, kind)| kind.is_exact());
    for (pos, kind) in rough {
        // A rough mark must not make a gap in the plan.
        if kind == MarkKind::Blip
            || scene.map.get(pos).flatten().and_then(Terrain::on_floor_plan).is_none()
        {
            board.touch(pos, |tile| tile.put(glyphs::mark(kind)));
        }
    }
    // The dead lie under their kit, and the living are drawn over it.
    let (dead, mut living): (Vec<&Piece>, Vec<_>) =
        scene.pieces.iter().partition(|it| it.life == Life::Dead);
    living.sort_by_key(|it| it.is_conscious());
    for piece in dead {
        board.touch(piece.pos, |tile| tile.put(person(piece)));
    }
    for &(pos, kind) in &scene.piles {
        board.touch(pos, |tile| {
            let (sign, _) = glyphs::item(kind);
            tile.annotate(sign);
            if kind == ItemKind::CARD {
                tile.subject = Subject::Goal;
            }
        });
    }
    let (in_view, others): (Vec<_>, Vec<_>) =
        living.into_iter().partition(|it| it.is_conscious() && it.trace == Trace::InView);
    let people = |pieces: Vec<&Piece>| {
        pieces.into_iter().map(|piece| (piece.pos, person(piece))).collect::<Vec<_>>()
    };
    let exact = exact.into_iter().map(|(pos, kind)| (pos, glyphs::mark(kind)));
    for (pos, top) in people(others).into_iter().chain(exact).chain(people(in_view)) {
        board.touch(pos, |tile| tile.put(top));
    }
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
            let (health, most) = (piece.health.now(), piece.health.max());
            let mut tile = Tile::new([symbol, mark], glyphs::role_ink(piece.role));
            tile.emphasis.set(Modifier::UNDERLINED, piece.role == Role::Target);
            tile.emphasis.set(Modifier::REVERSED, piece.awareness == Awareness::Suspicious);
            tile.of(Subject::Person { health, most })
        }
    }
}
