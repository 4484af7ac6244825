//! Signs on the frame for whoever and whatever matters off screen.

use std::ops::Range;

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    text::Span,
    widgets::Widget,
};
use unicode_width::UnicodeWidthStr;

use super::{Board, Sign, Subject, window::MapWindow};
use crate::{
    grid::Pos,
    ui::{style::inked, widgets::boxed},
};

/// The map's box, with pointers on it.
pub struct Surround {
    title: String,
    /// People first.
    beyond: Vec<Beyond>,
}

struct Beyond {
    sign: Sign,
    /// The square on screen that is nearest to it.
    near: Rect,
    /// How far east and south of the window it is.
    overshoot: (i32, i32),
}

impl Surround {
    pub fn new(title: String, board: &Board, window: &MapWindow) -> Self {
        let mut squares = Vec::from_iter(
            board
                .tiles
                .squares_where(|tile| tile.subject != Subject::Ground)
                .filter(|&pos| window.overshoot(pos) != (0, 0)),
        );
        squares.sort_by_key(|&pos| (!board.tiles[pos].is_person(), pos.y, pos.x));
        let beyond = |pos: Pos| Beyond {
            sign: board.tiles[pos].glyph,
            near: window.square(pos),
            overshoot: window.overshoot(pos),
        };
        Self { title, beyond: squares.into_iter().map(beyond).collect() }
    }
}

impl Widget for Surround {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let title = self.title;
        boxed(&title).render(area, buf);
        for (at, pointer) in place(self.beyond, area, title.width() as u16) {
            buf.set_span(at.x, at.y, &pointer, 2);
        }
    }
}

/// Where two would share a place, the later one takes the nearest that is free.
fn place(beyond: Vec<Beyond>, pane: Rect, title_width: u16) -> Vec<(Position, Span<'static>)> {
    let mut pointers: Vec<(Position, Span)> = Vec::new();
    for Beyond { sign, near, overshoot } in beyond {
        let across = |xs: Range<u16>, y| xs.step_by(2).map(|x| Position::new(x, y)).collect();
        let down = |x| (pane.y + 1..pane.bottom() - 1).map(|y| Position::new(x, y)).collect();
        let (edge, arrow): (Vec<_>, _) = match overshoot {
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
            pointers.push((at, inked(format!("{}{arrow}", sign.symbol), sign.ink)));
        }
    }
    pointers
}
