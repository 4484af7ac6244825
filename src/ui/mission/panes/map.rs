//! A scene as a board. Its light comes from the scene alone, and so can tell nothing that is hidden.

use super::signs;
use crate::{
    grid::{Grid, Pos},
    mission::{Air, ItemKind, Life, MarkKind, Piece, Role, Scene, Side, Status, Terrain, Trace},
    ui::{
        paint::Tint,
        style::Ink,
        widgets::{Board, Fallen, Ground, Haze, Light, Place, Shape, Tile, Token},
    },
};

/// These are the percentages of a fire's colour on its own square, and then on those farther from it.
const GLOW: [u8; 3] = [50, 34, 16];

pub fn board(scene: &Scene, focus: Pos) -> Board {
    let is_looking = |piece: &&Piece| piece.role.side() == Side::Squad && piece.is_conscious();
    let eyes: Vec<Pos> = scene.pieces.iter().filter(is_looking).map(|piece| piece.pos).collect();
    let tiles = Grid::from_fn(scene.map.size(), |pos| tile(scene, &eyes, pos));
    let mut board = Board::new(tiles, Place::Site(scene.site), focus);
    board.is_alarm_raised = scene.is_alarm_raised;
    add_glow(&mut board, scene);
    add_cabinets(&mut board, scene);
    add_items(&mut board, scene);
    add_marks(&mut board, scene);
    add_people(&mut board, scene);
    board
}

fn tile(scene: &Scene, eyes: &[Pos], pos: Pos) -> Tile {
    let Some(terrain) = scene.map[pos] else {
        return Tile { light: Light::Planned, ..Tile::of(Ground::UNKNOWN) };
    };
    let air = scene.air.at(pos);
    let ground =
        if terrain == Terrain::FLOOR { signs::floor_in(air) } else { signs::ground(terrain) };
    Tile {
        light: light(scene, eyes, pos),
        haze: if ground.shape == Shape::Wall { None } else { haze(air) },
        is_goal: terrain == Terrain::EXIT || terrain.spec().briefed,
        ..Tile::of(ground)
    }
}

pub fn haze(air: Air) -> Option<Haze> {
    match air {
        Air::Smoke => Some(Haze::Smoke),
        Air::Fire => Some(Haze::Fire),
        Air::Clear | Air::Dark | Air::Glow => None,
    }
}

/// Light comes in a few bands, so that a step changes few squares.
fn light(scene: &Scene, eyes: &[Pos], pos: Pos) -> Light {
    if !scene.visible.contains(pos) {
        return if scene.seen.contains(pos) { Light::Remembered } else { Light::Planned };
    }
    match (scene.air.at(pos), eyes.iter().map(|eye| eye.distance(pos)).min()) {
        (Air::Dark, _) => Light::Dark,
        (Air::Glow | Air::Fire, _) | (_, Some(..=2)) => Light::Near,
        (_, Some(3..=5)) => Light::Middling,
        _ => Light::Far,
    }
}

/// Fire and flares colour what is in view around them.
fn add_glow(board: &mut Board, scene: &Scene) {
    for (source, air) in scene.air.iter().filter(|&(pos, _)| scene.visible.contains(pos)) {
        let glow = match air {
            Air::Fire => &GLOW[..],
            Air::Glow => &GLOW[1..2],
            Air::Clear | Air::Dark | Air::Smoke => continue,
        };
        let around = source.neighbours().flat_map(Pos::neighbours);
        for pos in around.filter(|&pos| scene.visible.contains(pos)) {
            if let Some(&strength) = glow.get(source.distance(pos) as usize) {
                board.touch(pos, |tile| tile.glow = tile.glow.max(strength));
            }
        }
    }
}

fn add_cabinets(board: &mut Board, scene: &Scene) {
    for &pos in &scene.searched {
        if scene.map.get(pos).flatten() == Some(Terrain::CABINET) {
            board.touch(pos, |tile| tile.ground = searched_cabinet());
        }
    }
    for &pos in &scene.leads {
        board.mark(pos, signs::LEAD);
        board.touch(pos, |tile| tile.is_goal = true);
    }
}

pub fn searched_cabinet() -> Ground {
    Ground::new(Shape::Thing("searched_cabinet"), signs::SEARCHED)
}

fn add_items(board: &mut Board, scene: &Scene) {
    for &(pos, kind) in &scene.piles {
        board.touch(pos, |tile| {
            tile.item = Some(signs::item(kind).0);
            tile.is_goal |= kind == ItemKind::CARD;
        });
    }
}

/// A rough mark gives way to anything that is known exactly, and makes no gap in the floor plan.
fn add_marks(board: &mut Board, scene: &Scene) {
    for &(pos, kind) in &scene.marks {
        if let MarkKind::Peril(_) = kind {
            board.tint(pos, Tint::Peril);
            continue;
        }
        let is_on_the_plan =
            scene.map.get(pos).flatten().and_then(Terrain::on_floor_plan).is_some();
        board.touch(pos, |tile| {
            let is_free =
                tile.signs().next().is_none() && (kind == MarkKind::Blip || !is_on_the_plan);
            if kind.is_exact() || is_free {
                tile.mark = Some(signs::mark(kind).0);
                tile.is_goal |= kind.is_telegraph()
                    || matches!(
                        kind,
                        MarkKind::Overheard(_)
                            | MarkKind::Work
                            | MarkKind::Lead
                            | MarkKind::Bearing
                    );
            }
        });
    }
}

fn add_people(board: &mut Board, scene: &Scene) {
    for piece in &scene.pieces {
        board.touch(piece.pos, |tile| {
            if is_standing(piece) {
                // Where someone was last seen gives way to whoever, or whatever, is known to be there now.
                let is_taken = tile.token.is_some() || tile.mark.is_some() && tile.is_goal;
                // A trooper can share a square with a hacked gun, and must not vanish behind it.
                if (piece.trace == Trace::InView && piece.is_conscious()) || !is_taken {
                    tile.token = Some(token(piece));
                }
            } else if tile.fallen.is_none_or(|fallen| fallen.is_dead) {
                tile.fallen = Some(fallen(piece));
                tile.is_goal |= piece.life == Life::Unconscious && piece.role.side() == Side::Squad;
            }
        });
    }
}

/// A gun that has been turned on its owners counts as dead to them, but still stands.
pub fn is_standing(piece: &Piece) -> bool {
    piece.is_conscious() || piece.statuses.contains(Status::Turned)
}

pub fn fallen(piece: &Piece) -> Fallen {
    let ink = signs::role_ink(piece.role);
    Fallen { label: piece.label.symbol(), ink, is_dead: piece.life == Life::Dead }
}

pub fn token(piece: &Piece) -> Token {
    let is_turned = piece.statuses.contains(Status::Turned);
    let is_hostile = piece.role.side() == Side::Enemy && !is_turned;
    Token {
        label: [piece.label.symbol(), ' '],
        ink: if is_turned { Ink::Friend } else { signs::role_ink(piece.role) },
        state: signs::state(piece),
        facing: piece.facing,
        symbol: None,
        tag: piece.class.tag_on(piece.role.side()),
        figure: piece.class.id(),
        health: piece.health.now(),
        full_health: piece.health.max(),
        highlight: None,
        is_underlined: piece.role == Role::Target,
        is_hostile,
        is_only_remembered: is_hostile && piece.trace != Trace::InView,
    }
}
