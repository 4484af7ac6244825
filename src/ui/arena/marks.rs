//! These functions mark the board while a unit waits for its order.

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

/// Marks the threats of the opponent under the cursor, or else of them all. They are drawn over the
/// unit's own moves, so that any move left in view is safe.
pub fn threats(board: &mut Board, game: &Match, unit: &Fighter, cursor: Pos) {
    let threats = match game.opponents(unit).find(|opponent| opponent.pos == cursor) {
        Some(pointed_at) => game.threats([pointed_at]),
        None => game.threats(game.opponents(unit)),
    };
    for pos in game.board().size().squares() {
        let (sign, wash) = if threats.moves.contains(pos) {
            (map::OPPONENTS_MOVE, Wash::Danger)
        } else if threats.strikes.contains(pos) {
            (map::OPPONENTS_STRIKE, Wash::Scant)
        } else {
            continue;
        };
        board.touch(pos, |tile| {
            // Far squares keep their shade, as strikes may cover most of the board.
            if wash == Wash::Danger || tile.wash == Wash::Ample || tile.is_person() {
                tile.wash = wash;
            }
            if tile.mark == map::IN_REACH {
                tile.mark = sign;
            } else if tile.glyph != map::PATH {
                tile.annotate(sign);
            }
        });
    }
}

/// Marks the squares that can be hit, and what an aim at the cursor would touch or is blocked by.
pub fn aim(board: &mut Board, game: &Match, unit: &Fighter, action: &Action, cursor: Pos) {
    if unit.can_use(action).is_ok() {
        for pos in game.board().size().squares().filter(|&pos| game.can_hit(unit, action, pos)) {
            mark(board, pos, map::IN_REACH, Wash::Scant);
        }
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
                tile.wash = Wash::Danger;
                tile.glyph.ink = Ink::Bad;
                tile.annotate(map::OBSTACLE);
            });
        }
        Err(_) => {}
    }
}
