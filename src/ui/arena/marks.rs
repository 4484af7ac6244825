//! These functions mark the board while a unit waits for its order.

use super::panes::map;
use crate::{
    arena::{Action, ArenaRefusal, Fighter, Match},
    grid::Pos,
    ui::{
        paint::Tint,
        style::Ink,
        widgets::{Board, KeyEntry, Tile},
    },
};

pub fn moves(board: &mut Board, game: &Match, unit: &Fighter, cursor: Pos) {
    for (pos, _) in game.destinations(unit) {
        board.tint(pos, Tint::Reach);
    }
    for pos in game.path_to(unit, cursor).unwrap_or_default() {
        board.tint(pos, Tint::Route);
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
        if threats.moves.contains(pos) {
            board.tint(pos, Tint::Watched);
        } else if threats.strikes.contains(pos) {
            board.tint(pos, Tint::SoonWatched);
        }
    }
}

pub fn key_to_threats() -> Vec<KeyEntry> {
    let tinted = |tint| Tile { tint: Some(tint), ..map::open_ground() };
    vec![(tinted(Tint::Watched), "they can move"), (tinted(Tint::SoonWatched), "they can attack")]
}

/// Marks the squares that can be hit, and what an aim at the cursor would touch or is blocked by.
pub fn aim(board: &mut Board, game: &Match, unit: &Fighter, action: &Action, cursor: Pos) {
    if unit.can_use(action).is_ok() {
        for pos in game.board().size().squares().filter(|&pos| game.can_hit(unit, action, pos)) {
            board.tint(pos, Tint::FarReach);
        }
    }
    match game.preview(unit, action, cursor) {
        Ok(fight) => {
            if let [struck] = fight.squares[..] {
                board.trace(unit.pos, struck);
            }
            for &pos in &fight.squares {
                board.tint(pos, if fight.is_friendly { Tint::Reach } else { Tint::Peril });
            }
            if !fight.is_friendly {
                for exchange in &fight.exchanges {
                    board.call_out(exchange.pos, format!("{}%", exchange.chance), Ink::Strong);
                }
            }
        }
        Err(ArenaRefusal::Blocked { at, .. }) => {
            board.trace(unit.pos, at);
            board.mark(at, map::OBSTACLE);
        }
        Err(_) => {}
    }
}
