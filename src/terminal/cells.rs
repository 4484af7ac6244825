//! Going through part of a buffer a row at a time, which is much quicker than indexing each cell.

use ratatui::{
    buffer::{Buffer, Cell, CellWidth},
    layout::Rect,
};

/// The cells of an area, in reading order.
pub fn cells(area: Rect, buf: &mut Buffer) -> impl Iterator<Item = &mut Cell> {
    let (area, width) = (area.intersection(buf.area), usize::from(buf.area.width.max(1)));
    let rows = buf.content.chunks_mut(width).skip(area.y.into()).take(area.height.into());
    rows.flat_map(move |row| &mut row[area.x.into()..area.right().into()])
}

/// As [`cells`], with their places, and without the second halves of wide characters.
pub(super) fn characters(area: Rect, buf: &Buffer) -> impl Iterator<Item = (u16, u16, &Cell)> {
    let (area, width) = (area.intersection(buf.area), usize::from(buf.area.width.max(1)));
    let rows = (area.top()..area.bottom()).zip(buf.content.chunks(width).skip(area.y.into()));
    rows.flat_map(move |(y, row)| {
        let cell = move |x: u16| &row[usize::from(x)];
        let is_shown =
            move |&x: &u16| x == 0 || cell(x).symbol() != " " || cell(x - 1).cell_width() < 2;
        (area.left()..area.right()).filter(is_shown).map(move |x| (x, y, cell(x)))
    })
}
