//! The parts that screens are made of. Both games use them.

mod board;
mod field;
mod form;
mod layout;
mod log;
mod menu;
mod picker;
mod reader;

pub use board::{Board, Scroll, Tile};
pub use field::TextField;
pub use form::Form;
pub use layout::Panes;
pub use log::{log_pane, log_rows};
pub use menu::{Choice, Menu};
pub use picker::{Deed, Picker, deed};
pub use reader::{Notice, Page, Reader};

use ratatui::{layout::Rect, style::Modifier};

use super::{
    App,
    canvas::{Canvas, Row, inked, wrapped},
    keys::{Hint, Verb},
    theme::Ink,
};

/// The hint line, with any message or lasting warning above it.
pub fn bottom_lines(app: &App, canvas: &mut Canvas, hints: &[Hint]) {
    let line = Rect { y: canvas.stage().height, height: 1, ..canvas.whole() };
    let name = |verb| match (verb, app.keys.name(verb).as_str()) {
        (Verb::North, "Up") => "arrows".into(),
        (_, name) => name.to_string(),
    };
    // The last hint is kept, whichever others there is no room for.
    let mut row: Row = Vec::new();
    let mut room = usize::from(line.width);
    for (index, &(verb, what)) in
        hints.iter().rev().take(1).chain(hints.iter().rev().skip(1).rev()).enumerate()
    {
        let pieces = [
            inked(format!(" {}", name(verb)), Ink::Accent),
            inked(format!(" {what} "), Ink::Faint),
        ];
        let Some(left) = room.checked_sub(pieces.iter().map(|it| it.0.chars().count()).sum())
        else {
            break;
        };
        let place = if index == 0 { 0 } else { row.len() - 2 };
        room = left;
        row.splice(place..place, pieces);
    }
    canvas.rows(line, [&row]);

    if let Some(message) = &app.message {
        let rows = wrapped(message, Ink::Warning, line.width - 2);
        let height = (rows.len() as u16).min(4);
        banner(canvas, Rect { y: line.y - height, height, ..line }, &rows);
    }
    if let Some(trouble) = app.session.trouble() {
        let width = (trouble.chars().count() as u16 + 2).min(line.width - 8);
        let area = Rect::new(line.width - width, line.y - 5, width, 1);
        banner(canvas, area, &[vec![inked(trouble, Ink::Bad)]]);
    }
}

fn banner(canvas: &mut Canvas, area: Rect, rows: &[Row]) {
    canvas.clear(area);
    let ink = rows.iter().flatten().next().map_or(Ink::Text, |piece| piece.1);
    canvas.rows(Rect { x: area.x + 1, width: area.width - 1, ..area }, rows);
    canvas.buffer.set_style(area, canvas.theme.ink(ink).add_modifier(Modifier::REVERSED));
}
