//! The numbers of the columns and rows, for a game whose text names its squares.

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
};

use super::window::MapWindow;
use crate::{
    grid::Pos,
    ui::style::{Ink, inked},
};

/// The rows' numbers take columns on the left, and the columns' numbers a row underneath.
pub const ROOM: Size = Size::new(2, 1);

/// Returns what is left of a pane for the board. An axis gives way where it alone would make the board scroll.
pub fn inside(pane: Rect, board: Size) -> Rect {
    let room = |has: u16, needs: u16, axis: u16| {
        if (needs..needs + axis).contains(&has) { 0 } else { axis.min(has) }
    };
    let left = room(pane.width, board.width, ROOM.width);
    let bottom = room(pane.height, board.height, ROOM.height);
    Rect::new(pane.x + left, pane.y, pane.width - left, pane.height - bottom)
}

pub fn draw(window: &MapWindow, focus: Pos, pane: Rect, buf: &mut Buffer) {
    let board = window.area();
    let number = |value: i16, focused: i16| {
        inked(format!("{value:2}"), if value == focused { Ink::Accent } else { Ink::Frame })
    };
    for pos in window.squares() {
        let square = window.area_of(pos);
        if pos.x == window.corner.x && board.x >= pane.x + ROOM.width {
            buf.set_span(
                board.x - ROOM.width,
                square.y + (square.height - 1) / 2,
                &number(pos.y, focus.y),
                ROOM.width,
            );
        }
        if pos.y == window.corner.y && board.bottom() < pane.bottom() {
            buf.set_span(
                square.x + (square.width - 2) / 2,
                board.bottom(),
                &number(pos.x, focus.x),
                2,
            );
        }
    }
}
