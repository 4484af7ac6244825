//! Signs at the edge of a map for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::{
    layout::{Position, Rect},
    text::Span,
};

use super::{Board, Tile, window::MapWindow};
use crate::{
    grid::Pos,
    ui::style::{Ink, inked},
};

/// Places a pointer for each square of note that is outside the window, people first. Where two would
/// share a place, the later one takes the nearest that is free.
pub fn pointers(board: &Board, window: &MapWindow, pane: Rect) -> Vec<(Position, Span<'static>)> {
    let of_note = board.tiles.squares_where(Tile::is_of_note);
    let mut off_screen: Vec<Pos> = of_note.filter(|&pos| window.overshoot(pos) != (0, 0)).collect();
    off_screen.sort_by_key(|&pos| (!board.has_token(pos), pos.y, pos.x));

    let map = window.area();
    let columns = pane.x..pane.right().saturating_sub(2);
    let mut top = Edge::across(columns.clone(), map.y.saturating_sub(1).max(pane.y), '▲');
    let mut bottom = Edge::across(columns, map.bottom().min(pane.bottom() - 1), '▼');
    let mut left = Edge::down(map.x.saturating_sub(2).max(pane.x), map, '◄');
    let mut right = Edge::down(map.right().min(pane.right() - 2), map, '►');
    let mut pointers = Vec::new();
    for pos in off_screen {
        let (east, south) = window.overshoot(pos);
        let near = window.area_of(pos).as_position();
        let place = if south < 0 {
            top.take_nearest(near)
        } else if south > 0 {
            bottom.take_nearest(near)
        } else if east < 0 {
            left.take_nearest(near)
        } else {
            right.take_nearest(near)
        };
        if let Some((at, arrow)) = place {
            let (symbol, ink) = stand_in(board.tiles[pos]);
            pointers.push((at, inked(format!("{symbol}{arrow}"), ink)));
        }
    }
    pointers
}

/// Returns the one character that stands for a square of note.
pub fn stand_in(tile: Tile) -> (char, Ink) {
    if let Some(token) = tile.token {
        return (token.label[0], token.ink);
    }
    let sign = tile.signs().last().unwrap_or(tile.ground.sign);
    (sign.symbols[0], sign.ink)
}

/// One side of the map.
struct Edge {
    free: Vec<Position>,
    /// This follows each sign.
    arrow: char,
}

impl Edge {
    fn across(columns: Range<u16>, y: u16, arrow: char) -> Self {
        Self { free: columns.step_by(3).map(|x| Position::new(x, y)).collect(), arrow }
    }

    fn down(x: u16, map: Rect, arrow: char) -> Self {
        Self { free: map.rows().map(|row| Position::new(x, row.y)).collect(), arrow }
    }

    fn take_nearest(&mut self, to: Position) -> Option<(Position, char)> {
        let distance = |at: Position| at.x.abs_diff(to.x) + at.y.abs_diff(to.y);
        let nearest = (0..self.free.len()).min_by_key(|&index| distance(self.free[index]))?;
        Some((self.free.remove(nearest), self.arrow))
    }
}
