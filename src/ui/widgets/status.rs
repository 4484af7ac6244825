//! The bottom line of keys, with any message or lasting warning above it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Block, Clear, Padding, Paragraph, Widget},
};

use crate::ui::{
    App,
    keys::{Hint, KeyMap, Verb},
    style::{Ink, Row, inked, wrapped},
};

pub struct StatusLines<'a> {
    pub app: &'a App,
    pub hints: Vec<Hint>,
}

impl Widget for StatusLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line = Rect { y: area.bottom() - 1, height: 1, ..area };
        key_row(&self.app.keys, &self.hints, line.width.into()).render(line, buf);
        if let Some(message) = &self.app.message {
            let height = wrapped(message, Ink::Text, line.width - 2).len().min(4) as u16;
            Banner(message, Ink::Warning).render(Rect { y: line.y - height, height, ..line }, buf);
        }
        if let Some(warning) = self.app.session.warning() {
            let room = (warning.chars().count() as u16 + 2).min(line.width - 8);
            Banner(&warning, Ink::Bad).render(Rect::new(line.width - room, area.y, room, 1), buf);
        }
    }
}

/// As many hints as fit. The last is always kept, since it is the way out or the way to help.
fn key_row(keys: &KeyMap, hints: &[Hint], room: usize) -> Row {
    let told = |&(verb, what): &Hint| {
        let key = keys.name(verb);
        let key = if verb == Verb::North && key == "Up" { "arrows" } else { &key };
        inked(format!(" {key}"), Ink::Accent) + inked(format!(" {what} "), Ink::Faint)
    };
    let Some((last, others)) = hints.split_last() else { return Row::default() };
    let (mut row, last) = (Row::default(), told(last));
    for hint in others.iter().filter(|&&(verb, _)| !keys.keys(verb).is_empty()).map(told) {
        if row.width() + hint.width() + last.width() <= room {
            row.extend(hint);
        }
    }
    row.extend(last);
    row
}

struct Banner<'a>(&'a str, Ink);

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Self(text, ink), block) = (self, Block::new().padding(Padding::horizontal(1)));
        let rows = wrapped(text, ink, block.inner(area).width);
        Clear.render(area, buf);
        Paragraph::new(rows).block(block).style(Style::from(ink).reversed()).render(area, buf);
    }
}
