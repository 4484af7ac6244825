//! The bottom line of keys, with any message or lasting warning above it.

use ratatui::{
    layout::{Margin, Rect},
    style::Modifier,
};

use crate::ui::{
    App,
    keys::{Hint, Verb},
    paint::{Canvas, Ink, Row, inked, width, wrapped},
};

pub fn status_lines(app: &App, canvas: &mut Canvas, hints: &[Hint]) {
    let line = Rect { y: canvas.stage().height, height: 1, ..canvas.whole() };
    canvas.rows(line, [&key_row(app, hints, line.width)]);
    if let Some(message) = &app.message {
        let height = wrapped(message, Ink::Text, line.width - 2).len().min(4) as u16;
        banner(canvas, Rect { y: line.y - height, height, ..line }, message, Ink::Warning);
    }
    if let Some(warning) = app.session.warning() {
        let room = (warning.chars().count() as u16 + 2).min(line.width - 8);
        banner(canvas, Rect::new(line.width - room, line.y - 5, room, 1), &warning, Ink::Bad);
    }
}

/// As many hints as fit. The last is always kept, since it is the way out or the way to help.
fn key_row(app: &App, hints: &[Hint], room: u16) -> Row {
    let told = |&(verb, what): &Hint| {
        let key = app.keys.name(verb);
        let key = if verb == Verb::North && key == "Up" { "arrows" } else { &key };
        [inked(format!(" {key}"), Ink::Accent), inked(format!(" {what} "), Ink::Faint)]
    };
    let Some((last, others)) = hints.split_last() else { return Row::new() };
    let (mut row, last) = (Row::new(), told(last));
    for hint in others.iter().map(told) {
        if width(&row) + width(&hint) + width(&last) <= room {
            row.extend(hint);
        }
    }
    row.extend(last);
    row
}

fn banner(canvas: &mut Canvas, area: Rect, text: &str, ink: Ink) {
    canvas.clear(area);
    canvas.prose(area.inner(Margin::new(1, 0)), text, ink);
    canvas.buffer.set_style(area, canvas.theme.ink(ink).add_modifier(Modifier::REVERSED));
}
