//! Signs on the frame for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::layout::{Position, Rect};

use super::{Tile, camera::Camera};
use crate::{
    grid::Pos,
    ui::paint::{Canvas, inked},
};

/// The top edge is used only past `title_width`. Where two would share a place, the later one
/// takes the nearest that is free.
pub fn draw(
    canvas: &mut Canvas,
    pane: Rect,
    title_width: u16,
    camera: &Camera,
    beyond: &[(Pos, Tile)],
) {
    let mut taken: Vec<Position> = Vec::new();
    for &(pos, tile) in beyond {
        let near = camera.place(pos);
        let across = |xs: Range<u16>, y| xs.step_by(2).map(|x| Position::new(x, y)).collect();
        let down = |x| (pane.y + 1..pane.bottom() - 1).map(|y| Position::new(x, y)).collect();
        let (edge, arrow): (Vec<_>, _) = match camera.overshoot(pos) {
            (_, ..=-1) => (across(pane.x + title_width + 5..pane.right() - 2, pane.y), "▴"),
            (_, 1..) => (across(pane.x + 1..pane.right() - 2, pane.bottom() - 1), "▾"),
            (..=-1, _) => (down(pane.x), ""),
            _ => (down(pane.right() - 1), ""),
        };
        let free = edge.into_iter().filter(|at| !taken.contains(at));
        if let Some(at) = free.min_by_key(|at| at.x.abs_diff(near.x) + at.y.abs_diff(near.y)) {
            let pointer = inked(format!("{}{arrow}", tile.glyph.symbol), tile.glyph.ink);
            canvas.rows(Rect::new(at.x, at.y, 2, 1), [&vec![pointer]]);
            taken.push(at);
        }
    }
}
