//! Signs on the frame for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::Span,
    widgets::{Block, Widget},
};

use super::{Board, camera::Camera};
use crate::{grid::Pos, ui::style::inked};

/// The map's box, with pointers on it.
#[derive(Hash)]
pub struct Surround {
    pub block: Block<'static>,
    pub pointers: Vec<(Position, Span<'static>)>,
}

impl Widget for Surround {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.block.render(area, buf);
        for (at, pointer) in self.pointers {
            let width = pointer.width() as u16;
            pointer.render(Rect::new(at.x, at.y, width, 1), buf);
        }
    }
}

/// The top edge is used only past `title_width`. Where two would share a place, people come first
/// and the later one takes the nearest that is free.
pub fn place(
    board: &Board,
    camera: &Camera,
    pane: Rect,
    title_width: u16,
) -> Vec<(Position, Span<'static>)> {
    let is_beyond = |&pos: &Pos| camera.overshoot(pos) != (0, 0);
    let mut beyond: Vec<_> =
        board.subjects().filter(is_beyond).map(|pos| (pos, board.tiles[pos])).collect();
    beyond.sort_by_key(|(pos, tile)| (!tile.is_person(), pos.y, pos.x));
    beyond.dedup();
    let mut pointers: Vec<(Position, Span)> = Vec::new();
    for (pos, tile) in beyond {
        let near = camera.square(pos);
        let across = |xs: Range<u16>, y| xs.step_by(2).map(|x| Position::new(x, y)).collect();
        let down = |x| (pane.y + 1..pane.bottom() - 1).map(|y| Position::new(x, y)).collect();
        let (edge, arrow): (Vec<_>, _) = match camera.overshoot(pos) {
            (_, ..=-1) => (across(pane.x + title_width + 5..pane.right() - 2, pane.y), "▴"),
            (_, 1..) => (across(pane.x + 1..pane.right() - 2, pane.bottom() - 1), "▾"),
            (..=-1, _) => (down(pane.x), ""),
            _ => (down(pane.right() - 1), ""),
        };
        let nearest_free = |edge: Vec<Position>| {
            let free = edge.into_iter().filter(|at| pointers.iter().all(|(taken, _)| taken != at));
            free.min_by_key(|at| at.x.abs_diff(near.x) + at.y.abs_diff(near.y))
        };
        let on_the_side = || Some((nearest_free(down(pane.right() - 1))?, ""));
        if let Some((at, arrow)) = nearest_free(edge).map(|at| (at, arrow)).or_else(on_the_side) {
            pointers.push((at, inked(format!("{}{arrow}", tile.glyph.symbol), tile.glyph.ink)));
        }
    }
    pointers
}
