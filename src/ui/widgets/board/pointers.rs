//! Signs on the frame for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::Widget,
};

use super::{Tile, camera::Camera};
use crate::{grid::Pos, ui::style::inked};

pub struct Pointers<'a> {
    pub camera: &'a Camera,
    /// Where two would share a place, the later one takes the nearest that is free.
    pub beyond: Vec<(Pos, Tile)>,
    /// The top edge is used only past this.
    pub title_width: u16,
}

impl Widget for Pointers<'_> {
    fn render(self, pane: Rect, buf: &mut Buffer) {
        let Self { camera, beyond, title_width } = self;
        let mut taken: Vec<Position> = Vec::new();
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
            let free = edge.into_iter().filter(|at| !taken.contains(at));
            if let Some(at) = free.min_by_key(|at| at.x.abs_diff(near.x) + at.y.abs_diff(near.y)) {
                let pointer = inked(format!("{}{arrow}", tile.glyph.symbol), tile.glyph.ink);
                pointer.render(Rect::new(at.x, at.y, 2, 1), buf);
                taken.push(at);
            }
        }
    }
}
