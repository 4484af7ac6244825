//! The boards, a page for each kind.

use ratatui::macros::line;

use crate::{
    controller::{Leaderboard, Leaderboards},
    ui::{
        style::{Ink, Row, fitted, hanging, inked, label},
        widgets::{Page, Reader},
    },
};

const NAME_WIDTH: usize = 16;

/// `me` is marked wherever it stands.
pub fn reader(boards: &Leaderboards, me: &str) -> Reader {
    let page = |(title, boards): (&str, &[Leaderboard])| {
        let tables: Vec<_> = boards.iter().map(|board| table(board, me)).collect();
        Page { title: title.into(), rows: tables.join(&Row::default()) }
    };
    Reader::new(boards.pages().map(page).into())
}

fn table(board: &Leaderboard, me: &str) -> Vec<Row> {
    let by = board.measure.map(|measure| format!(", by {measure}")).unwrap_or_default();
    let mut rows = vec![line![inked(board.title.clone(), Ink::Strong), label(by)]];
    for row in &board.rows {
        let (mark, ink) = if row.member == me { ('▸', Ink::Accent) } else { (' ', Ink::Text) };
        let name = fitted(&row.member, NAME_WIDTH);
        let head = match row.place.zip(row.score) {
            Some((place, score)) => format!("{mark}{place:3} {name}{score:6}  "),
            None => format!("{mark}{name} "),
        };
        rows.extend(hanging(inked(head, ink), &row.detail, Ink::Faint, Reader::WIDTH));
    }
    rows.extend(board.rows.is_empty().then(|| label("  Nobody yet.").into()));
    rows
}
