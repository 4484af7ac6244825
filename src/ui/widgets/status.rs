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
        keys::{Hint, Verb},
        style::{Ink, Row, Wash, abridged, inked, joined, label, wrapped},
    },
};

const MOST_MESSAGE_ROWS: usize = 4;
const LONGEST_WATCHERS: usize = 24;
/// On a narrower screen, the club's news would push out keys that the player needs.
const ROOM_FOR_LONG_NEWS: u16 = 100;

pub struct StatusLines<'a> {
    pub app: &'a App,
    pub hints: Vec<Hint>,
    pub attention: Attention,
}

impl Widget for StatusLines<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
        let club_news = self.club_news(bottom.width);
        let room = usize::from(bottom.width).saturating_sub(club_news.width());
        Wipe.render(bottom, buf);
        buf.set_style(bottom, Wash::Bar);
        club_news.right_aligned().render(bottom, buf);
        self.key_hints(room).render(bottom, buf);
        if let Some(message) = &self.app.message {
            let rows = wrapped(message, Ink::Text, area.width - 2).len();
            let height = rows.min(MOST_MESSAGE_ROWS) as u16;
            let above_bottom = Rect { y: bottom.y - height, height, ..bottom };
            Banner { text: message, ink: Ink::Warning }.render(above_bottom, buf);
        }
        if let Some(warning) = self.app.session.warning() {
            let width = (warning.chars().count() as u16 + 2).min(area.width - 8);
            let top_right = Rect::new(area.width - width, area.y + 1, width, 1);
            Banner { text: &warning, ink: Ink::Bad }.render(top_right, buf);
        }
    }
}

impl StatusLines<'_> {
    /// Counts the shared games that await the player, besides any on screen, and names the watchers.
    fn club_news(&self, width: u16) -> Row {
        let session = &self.app.session;
        let mut row = Row::default();
        if let waiting @ 1.. = session.games_awaiting(self.attention) {
            let count = if width < ROOM_FOR_LONG_NEWS {
                format!(" Club: {waiting} ")
            } else {
                format!(" {waiting} waiting in Club ")
            };
            row.push_span(inked(count, Ink::Warning));
        }
        if let Some(watchers) = session.club.as_ref().and_then(Club::describe_watchers) {
            row.push_span(inked(
                format!(" {} watching ", abridged(&watchers, LONGEST_WATCHERS)),
                Ink::Warning,
            ));
        }
        row
    }

    /// Shows as many hints as fit. The last is always kept, since it is the way out or the way to help.
    fn key_hints(&self, room: usize) -> Row {
        let mut hints = self.hints.iter().filter_map(|&hint| self.key_hint(hint));
        let last = hints.next_back().unwrap_or_default();
        let mut row = Row::default();
        for hint in hints {
            if row.width() + hint.width() + last.width() <= room {
                row.extend(hint);
            }
        }
        joined([row, last])
    }

    /// Returns `None` for a verb that has no key.
    fn key_hint(&self, (verb, what): Hint) -> Option<Row> {
        let key = *self.app.keys.keys(verb).first()?;
        let name = match (verb, key) {
            (Verb::NorthWest, _) => format!(" {}", self.diagonal_keys()),
            (_, Key::Up) => " arrows".into(),
            _ => format!(" {key}"),
        };
        Some(inked(name, Style::from(Ink::Accent).bold()) + label(format!(" {what} ")))
    }

    /// Names a key for each of the four diagonals, preferring letters to keys that a laptop may lack.
    fn diagonal_keys(&self) -> String {
        let diagonals = [Verb::NorthWest, Verb::NorthEast, Verb::SouthWest, Verb::SouthEast];
        let keys = diagonals.iter().filter_map(|&verb| self.app.keys.keys(verb).last());
        let names: Vec<String> = keys.map(Key::to_string).collect();
        names.join("/")
    }
}

struct Banner<'a> {
    text: &'a str,
    ink: Ink,
}

impl Widget for Banner<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = Block::new().padding(Padding::horizontal(1));
        let rows = wrapped(self.text, self.ink, block.inner(area).width);
        Wipe.render(area, buf);
        Paragraph::new(rows).block(block).style(Style::from(self.ink).reversed()).render(area, buf);
    }
}
