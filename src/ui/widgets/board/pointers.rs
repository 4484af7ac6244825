//! Signs on the frame for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::{
    layout::{Position, Rect},
    text::Span,
};

use super::{Board, Subject, window::MapWindow};
use crate::{grid::Pos, ui::style::inked};

/// Places a pointer for each square of note that is outside the window, people first. Where two would
/// share a place, the later one takes the nearest that is free.
pub fn pointers(
    board: &Board,
    window: &MapWindow,
    pane: Rect,
    title_width: u16,
) -> Vec<(Position, Span<'static>)> {
    let of_note = board.tiles.squares_where(|tile| tile.subject != Subject::Ground);
    let mut off_screen: Vec<Pos> = of_note.filter(|&pos| window.overshoot(pos) != (0, 0)).collect();
    off_screen.sort_by_key(|&pos| (!board.tiles[pos].is_person(), pos.y, pos.x));

    let mut top = Edge::across(pane.x + title_width + 5..pane.right() - 2, pane.y, "▴");
    let mut bottom = Edge::across(pane.x + 1..pane.right() - 2, pane.bottom() - 1, "▾");
    let mut left = Edge::down(pane.x, pane);
    let mut right = Edge::down(pane.right() - 1, pane);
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
            None
        };
        // The right edge also takes what a full edge cannot.
        if let Some((at, arrow)) = place.or_else(|| right.take_nearest(near)) {
            let sign = board.tiles[pos].glyph;
            pointers.push((at, inked(format!("{}{arrow}", sign.symbol), sign.ink)));
        }
    }
    pointers
}

/// One side of the frame.
struct Edge {
    free: Vec<Position>,
    /// This follows each sign. The left and right sides have no room for one.
    arrow: &'static str,
}

impl Edge {
    fn across(columns: Range<u16>, y: u16, arrow: &'static str) -> Self {
        Self { free: columns.step_by(2).map(|x| Position::new(x, y)).collect(), arrow }
    }

    fn down(x: u16, pane: Rect) -> Self {
        let rows = pane.y + 1..pane.bottom() - 1;
        Self { free: rows.map(|y| Position::new(x, y)).collect(), arrow: "" }
    }

    fn take_nearest(&mut self, to: Position) -> Option<(Position, &'static str)> {
        let distance = |at: Position| at.x.abs_diff(to.x) + at.y.abs_diff(to.y);
        let nearest = (0..self.free.len()).min_by_key(|&index| distance(self.free[index]))?;
        Some((self.free.remove(nearest), self.arrow))
    }
}
