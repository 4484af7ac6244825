//! The bottom line of keys, with any message or lasting warning above it.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{Block, Padding, Paragraph, StatefulWidget, Widget},
};

use super::Wipe;
use crate::{
    controller::{Attention, Club},
    terminal::Key,
    ui::{
        App, Hotspots,
        keys::{Hint, Verb},
        style::{Ink, Row, Wash, abridged, inked, label, wrapped},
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

impl StatefulWidget for StatusLines<'_> {
    type State = Hotspots;

    fn render(self, area: Rect, buf: &mut Buffer, hotspots: &mut Hotspots) {
        let bottom = Rect { y: area.bottom() - 1, height: 1, ..area };
        let club_news = self.club_news(bottom.width);
        let room = usize::from(bottom.width).saturating_sub(club_news.width());
        Wipe.render(bottom, buf);
        buf.set_style(bottom, Wash::Bar);
        club_news.right_aligned().render(bottom, buf);
        let mut x = bottom.x;
        for (verb, hint) in self.key_hints(room) {
            let place = Rect { x, width: hint.width() as u16, ..bottom };
            x = place.right();
            hint.render(place, buf);
            // A hint for the arrows stands for several keys, so a click could mean any of them.
            if verb.dir().is_none() {
                hotspots.add_keys(place, [verb]);
            }
        }
        if let Some(message) = &self.app.message {
            let rows = wrapped(message, Ink::Text, area.width - 2).len();
            let height = rows.min(MOST_MESSAGE_ROWS) as u16;
            let above_bottom = Rect { y: bottom.y - height, height, ..bottom };
            Banner { text: message, ink: Ink::Warning }.render(above_bottom, buf);
        }
        if let Some(warning) = self.app.warning() {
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
    fn key_hints(&self, room: usize) -> Vec<(Verb, Row)> {
        let is_of_use = |(verb, _): &&Hint| !self.app.is_touched || verb.dir().is_none();
        let useful = self.hints.iter().filter(is_of_use);
        let mut hints = useful.filter_map(|&hint| Some((hint.0, self.key_hint(hint)?)));
        let Some(last) = hints.next_back() else { return Vec::new() };
        let mut used = last.1.width();
        let mut shown = Vec::new();
        for (verb, hint) in hints {
            if used + hint.width() <= room {
                used += hint.width();
                shown.push((verb, hint));
            }
        }
        shown.push(last);
        shown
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
        if names.iter().all(|name| name.chars().count() == 1) {
            names.concat()
        } else {
            names.join("/")
        }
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
