//! The log: its latest lines in a pane, or all of it to scroll through.

use ratatui::{buffer::Buffer, layout::Rect, macros::line, text::Span, widgets::Widget};

use super::{Reader, ruled};
use crate::{
    controller::{Entry, Game, Tone, Weight},
    ui::{
        App,
        keys::{KeyMap, Verb},
        style::{Ink, Row, inked, pack, wrapped},
    },
};

const ROOMY: usize = 7;

pub fn log_rows(entry: &Entry, width: u16) -> Vec<Row> {
    let ink = match entry.tone {
        _ if entry.weight == Weight::Detail => Ink::Faint,
        Tone::Plain => Ink::Text,
        Tone::Good => Ink::Good,
        Tone::Bad => Ink::Bad,
        Tone::Warning => Ink::Warning,
    };
    wrapped(&entry.text, ink, width)
}

pub struct LogPane<'a> {
    pub heading: Span<'static>,
    /// The latest entries, newest first.
    entries: Entries<'a>,
    /// About the choice in hand. They go under the log, and dim it unless there is news.
    pub remarks: Vec<Span<'static>>,
    /// Why the last key came to nothing.
    pub refusal: Option<&'a str>,
    /// For a newcomer, on whatever lines the remarks leave.
    pub advice: Option<Advice>,
    /// What the last order brought, oldest first. If it does not all fit, what matters most does.
    pub news: &'a [Entry],
    keys: &'a KeyMap,
}

/// Verbs in braces become their keys, but only when it is drawn.
#[derive(Clone, Copy)]
pub enum Advice {
    Hint(&'static str),
    Opening(&'static str),
    Aside(&'static str),
}

struct Entries<'a>(Vec<&'a Entry>);

impl Entries<'_> {
    /// The rows of as many of the latest turns as it takes to fill the room.
    fn latest_rows(&self, room: usize, width: u16) -> Vec<Row> {
        let (latest, mut rows) = (&self.0[..self.0.len().min(4 * room)], Vec::new());
        for turn in latest.chunk_by(|a, b| a.turn == b.turn) {
            rows.splice(..0, laid_out(&Vec::from_iter(turn.iter().rev().copied()), room, width));
            if rows.len() >= room {
                break;
            }
        }
        rows
    }
}

impl<'a> LogPane<'a> {
    pub fn new(app: &'a App, newest_first: impl IntoIterator<Item = &'a Entry>) -> Self {
        Self {
            heading: inked("Log", Ink::Frame),
            entries: Entries(newest_first.into_iter().collect()),
            remarks: Vec::new(),
            advice: None,
            news: &[],
            refusal: None,
            keys: &app.keys,
        }
    }

    /// For its heading and its remarks.
    pub fn rows_needed(&self, width: u16) -> u16 {
        self.said(width - 2).len() as u16 + 1
    }

    fn said(&self, width: u16) -> Vec<Row> {
        let remarks = self.remarks.iter().flat_map(|it| wrapped(&it.content, it.style, width));
        remarks
            .chain(self.refusal.iter().flat_map(|why| wrapped(why, Ink::Warning, width)))
            .collect()
    }

    fn foot(&self, width: u16, room: usize) -> Vec<Row> {
        let mut foot = self.said(width);
        let advice = match self.advice {
            None => Vec::new(),
            Some(Advice::Hint(text)) => {
                wrapped(&format!("Hint: {}", self.keys.fill(text)), Ink::Accent, width)
            }
            Some(Advice::Opening(text)) => wrapped(&self.keys.fill(text), Ink::Accent, width),
            Some(Advice::Aside(text)) => wrapped(text, Ink::Faint, width),
        };
        if foot.len() + advice.len() <= room {
            foot.extend(advice);
        }
        foot
    }

    /// The news that fits, if not all of it does.
    fn digest(&self, width: u16, room: usize) -> Option<Vec<&'a Entry>> {
        let overflows = |news: &[&Entry]| laid_out(news, room, width).len() > room;
        let mut news = Some(Vec::from_iter(self.news)).filter(|news| overflows(news))?;
        while news.len() > 1 && overflows(&news) {
            news.remove(least_important(&news));
        }
        Some(news)
    }
}

impl Widget for LogPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let (width, usual) = (area.width - 2, usize::from(area.height - 1));
        let foot = self.foot(width, usual);
        let room = usual.saturating_sub(foot.len());
        let mut block = ruled(&self.heading.content, self.heading.style);
        let digest = self.digest(width, room);
        if let (Some(digest), Some(key)) = (&digest, self.keys.keys(Verb::Log).first())
            && digest.len() < self.news.len()
        {
            let hidden = self.news.len() - digest.len();
            let more = inked(format!(" ▴ {hidden} more: {key} "), Ink::Accent) + "─".into();
            block = block.title(more.right_aligned());
        }
        let mut rows = match digest {
            Some(digest) => laid_out(&digest, room, width),
            None => self.entries.latest_rows(room, width),
        };
        rows.drain(..rows.len().saturating_sub(room));
        let opening = rows.first().and_then(|row| row.spans.first());
        if opening.is_some_and(|span| !span.content.starts_with(char::is_uppercase)) {
            buf.set_span(area.x, area.y + 1, &inked("…", Ink::Faint), 1);
        }
        if !self.remarks.is_empty() && self.news.is_empty() {
            rows.iter_mut()
                .flat_map(|row| &mut row.spans)
                .for_each(|span| span.style = Ink::Faint.into());
        }
        rows.extend(foot);
        for (row, line) in rows.iter().zip(block.inner(area).rows()) {
            buf.set_line(line.x, line.y, row, line.width);
        }
        block.render(Rect { height: 1, ..area }, buf);
    }
}

/// Where rows are scarce, short entries of one turn share one, so that four can tell a whole
/// exchange of fire.
fn laid_out(entries: &[&Entry], room: usize, width: u16) -> Vec<Row> {
    let (mut rows, mut turn) = (Vec::new(), None);
    for entry in &Entry::merging_repeats(entries.iter().copied()) {
        let may_share = turn.replace(entry.turn) == Some(entry.turn) && room < ROOMY;
        for row in log_rows(entry, width) {
            if may_share { pack(&mut rows, row, " ", width) } else { rows.push(row) }
        }
    }
    rows
}

/// Of equals, the oldest.
fn least_important(entries: &[&Entry]) -> usize {
    let importance = |&index: &usize| {
        let Entry { weight, tone, .. } = entries[index];
        (*weight, *tone != Tone::Plain, *tone == Tone::Bad)
    };
    (0..entries.len()).min_by_key(importance).unwrap_or(0)
}

pub fn whole_log(app: &App, game: Game) -> Reader {
    let mut rows = Vec::new();
    for turn in app.session.games.whole_log(game).chunk_by(|a, b| a.turn == b.turn) {
        rows.push(line![inked(format!("· {} {} ·", game.period(), turn[0].turn), Ink::Accent)]);
        rows.extend(
            Entry::merging_repeats(turn).iter().flat_map(|entry| log_rows(entry, Reader::WIDTH)),
        );
    }
    if rows.is_empty() {
        rows.push(line![inked("Nothing has happened yet.", Ink::Faint)]);
    }
    Reader::of("Log", rows).scrolled_to_end()
}

/// The last that fit, since a player should be able to say why it ended as it did.
pub fn turning_points(entries: &[Entry], width: u16, room: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for mut entry in entries.iter().rev().cloned() {
        entry.text = format!("Turn {}: {}", entry.turn, entry.text);
        let told = log_rows(&entry, width);
        if rows.len() + told.len() > room {
            break;
        }
        rows.splice(..0, told);
    }
    rows
}
