//! The bottom line of keys, with any message or lasting warning above it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Block, Padding, Paragraph, Widget},
};

use super::Wipe;
use crate::{
    controller::{Attention, Club},
    terminal::Key,
    ui::{
        App,
        keys::Hint,
        style::{Ink, Row, inked, joined, label, wrapped},
    },
};

pub struct StatusLines<'a> {
    pub app: &'a App,
    pub hints: Vec<Hint>,
    pub attention: Attention,
}

impl Widget for StatusLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let line = Rect { y: area.bottom() - 1, height: 1, ..area };
        let keyed = |&(verb, what): &Hint| Some((*self.app.keys.keys(verb).first()?, what));
        let session = &self.app.session;
        let keys = KeyLine {
            hints: self.hints.iter().filter_map(keyed).collect(),
            watchers: session.club.as_ref().map_or(0, Club::watchers),
            awaiting: session.matches_awaiting(self.attention),
        };
        keys.render(line, buf);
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
struct KeyLine {
    hints: Vec<(Key, &'static str)>,
    watchers: usize,
    /// Shared matches that await the player, besides any on screen.
    awaiting: usize,
}

impl Widget for KeyLine {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let club = [(self.awaiting, "waiting in Club"), (self.watchers, "watching")];
        let club = club
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| inked(format!(" {count} {what} "), Ink::Warning));
        let club = Row::from_iter(club).right_aligned();
        let room = usize::from(area.width).saturating_sub(club.width());
        club.render(area, buf);
        let mut hints = self.hints.into_iter().map(|(key, what)| {
            let key = if key == Key::Up { " arrows".into() } else { format!(" {key}") };
            inked(key, Ink::Accent) + label(format!(" {what} "))
        });
        let (mut row, last) = (Row::default(), hints.next_back().unwrap_or_default());
        for hint in hints {
            if row.width() + hint.width() + last.width() <= room {
                row.extend(hint);
            }
        }
        joined([row, last]).render(area, buf);
    }
}

struct Banner<'a>(&'a str, Ink);

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (Self(text, ink), block) = (self, Block::new().padding(Padding::horizontal(1)));
        let rows = wrapped(text, ink, block.inner(area).width);
        Wipe.render(area, buf);
        Paragraph::new(rows).block(block).style(Style::from(ink).reversed()).render(area, buf);
    }
}
