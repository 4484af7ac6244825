//! A board in a titled box, scrolled to its focus.

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    widgets::{StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Board, Viewport, pointers::pointers, window::MapWindow};
use crate::ui::widgets::{boxed, inside};

pub struct MapPane<'a> {
    pub board: &'a Board,
    pub title: String,
}

impl StatefulWidget for MapPane<'_> {
    type State = Viewport;

    fn render(self, area: Rect, buf: &mut Buffer, viewport: &mut Viewport) {
        let Self { board, title } = self;
        let window = MapWindow::new(inside(area), board, viewport);
        for pos in window.squares() {
            board.tiles[pos].render(window.area_of(pos), buf);
        }
        boxed(&title).render(area, buf);
        for (at, pointer) in pointers(board, &window, area, title.width() as u16) {
            buf.set_span(at.x, at.y, &pointer, 2);
        }
        let focus = window.area_of(board.focus);
        viewport.cursor = Position::new(focus.x + focus.width.div_ceil(2) - 1, focus.y);
    }
}
