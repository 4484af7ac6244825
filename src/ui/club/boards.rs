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

/// The member called `own_name` is marked wherever they stand.
pub fn reader(boards: &Leaderboards, own_name: &str) -> Reader {
    let page = |(title, boards): (&str, &[Leaderboard])| {
        let tables: Vec<_> = boards.iter().map(|board| table(board, own_name)).collect();
        Page { title: title.into(), rows: tables.join(&Row::default()) }
    };
    Reader::new(boards.pages().map(page).into())
}

fn table(board: &Leaderboard, own_name: &str) -> Vec<Row> {
    let by = board.measure.map(|measure| format!(", ranked by {measure}")).unwrap_or_default();
    let mut rows = vec![line![inked(board.title.clone(), Ink::Strong), label(by)]];
    for row in &board.rows {
        let (mark, ink) =
            if row.member == own_name { ('►', Ink::Accent) } else { (' ', Ink::Text) };
        let name = fitted(&row.member, NAME_WIDTH);
        let head = match row.place.zip(row.score) {
            Some((place, score)) => format!("{mark}{place:3} {name}{score:6}  "),
            None => format!("{mark}{name} "),
        };
        rows.extend(hanging(inked(head, ink), &row.detail, Ink::Faint, Reader::WIDTH));
    }
    if board.rows.is_empty() {
        rows.push(label("  Nobody yet.").into());
    }
    rows
}
