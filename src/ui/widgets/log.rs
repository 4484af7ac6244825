//! The log pane.

use ratatui::layout::Rect;

use crate::{
    controller::{Entry, Tone},
    ui::{
        canvas::{Canvas, Piece, Row, wrapped},
        theme::Ink,
    },
};

pub fn log_rows(entry: &Entry, width: u16) -> Vec<Row> {
    let ink = match entry.tone {
        Tone::Plain => Ink::Text,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
        Tone::Warning => Ink::Warning,
    };
    wrapped(&entry.text, ink, width)
}

/// Draws the latest entries, given newest first, and under them the `remarks` of the moment.
/// Short entries of one turn share a line, so that four lines can tell a whole exchange of fire.
pub fn log_pane<'a>(
    canvas: &mut Canvas,
    pane: Rect,
    heading: Piece,
    entries: impl Iterator<Item = &'a Entry>,
    remarks: &[Piece],
) {
    let area = canvas.rule(pane, &heading.0, heading.1);
    let height = usize::from(area.height);
    let mut entries: Vec<_> = entries.take(3 * height).collect();
    entries.reverse();
    let (mut rows, mut turn): (Vec<Row>, _) = (Vec::new(), None);
    let length = |row: &Row| row.iter().map(|piece| piece.0.chars().count()).sum::<usize>();
    for entry in entries {
        let same_turn = turn.replace(entry.turn) == Some(entry.turn);
        for row in log_rows(entry, area.width) {
            match rows.last_mut() {
                Some(last) if same_turn && length(last) + length(&row) < area.width.into() => {
                    last.extend([(" ".into(), Ink::Text)].into_iter().chain(row));
                }
                _ => rows.push(row),
            }
        }
    }
    if !remarks.is_empty() {
        rows.iter_mut().flatten().for_each(|piece| piece.1 = Ink::Faint);
    }
    rows.extend(
        remarks.iter().flat_map(|(text, ink)| wrapped(text, *ink, area.width)).take(height),
    );
    canvas.rows(area, &rows[rows.len().saturating_sub(height)..]);
}
