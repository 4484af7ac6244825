//! What is marked on the board while a unit waits for its order.

use super::panes::map::{self, mark};
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match},
    grid::Pos,
    ui::{
        style::{Ink, Wash},
        widgets::{BLAST, Board},
    },
};

pub fn moves(board: &mut Board, game: &Match, unit: &Fighter, cursor: Pos) {
    for pos in game.path_to(unit, cursor).unwrap_or_default() {
        mark(board, pos, map::PATH, Wash::Ample);
    }
    for (pos, _) in game.destinations(unit) {
        mark(board, pos, map::IN_REACH, Wash::Ample);
    }
}

/// Those of the opponent under the cursor, or else of them all. They cover the unit's own moves,
/// so that those left in view are safe.
pub fn threats(board: &mut Board, game: &Match, unit: &Fighter, cursor: Pos) {
    let pointed_at = game.opponents(unit).find(|other| other.pos == cursor);
    let threats = game.threats(
        game.opponents(unit).filter(|other| pointed_at.is_none_or(|it| it.id == other.id)),
    );
    for pos in game.board().size().squares() {
        let (sign, wash) = match pos {
            _ if threats.moves.contains(pos) => (map::OPPONENTS_MOVE, Wash::Danger),
            _ if threats.strikes.contains(pos) => (map::OPPONENTS_STRIKE, Wash::Scant),
            _ => continue,
        };
        board.touch(pos, |tile| {
            // Far squares keep their shade, as strikes may cover most of the board.
            if wash == Wash::Danger || tile.wash == Wash::Ample || tile.is_person() {
                tile.wash = wash;
            }
            match (tile.mark == map::IN_REACH, tile.glyph == map::PATH) {
                (true, _) => tile.mark = sign,
                (_, true) => {}
                _ => tile.annotate(sign),
            }
        });
    }
}

/// The squares that can really be hit, and what the cursor's aim would touch or is blocked by.
pub fn aim(board: &mut Board, game: &Match, unit: &Fighter, action: &Action, cursor: Pos) {
    let squares = game.board().size().squares().filter(|_| unit.can_use(action).is_ok());
    for pos in squares.filter(|&pos| game.can_hit(unit, action, pos)) {
        mark(board, pos, map::IN_REACH, Wash::Scant);
    }
    match game.preview(unit, action, cursor) {
        Ok(fight) => {
            if let [struck] = fight.squares[..] {
                board.trace(unit.pos, struck);
            }
            for pos in fight.squares {
                board.touch(pos, |tile| {
                    tile.wash = if fight.is_friendly { Wash::Ample } else { Wash::Danger };
                    tile.annotate(BLAST);
                });
            }
        }
        Err(ArenaRefusal::Blocked { at, .. }) => {
            board.trace(unit.pos, at);
            board.touch(at, |tile| {
                (tile.wash, tile.glyph.ink) = (Wash::Danger, Ink::Bad);
                tile.annotate(map::OBSTACLE);
            });
        }
        Err(_) => {}
    }
}
