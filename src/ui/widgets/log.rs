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

/// With this many rows, each entry starts a row of its own, as long as the news then fits.
const ROOMY: usize = 5;
/// No more entries than this are ever packed into a row.
const MOST_ENTRIES_IN_A_ROW: usize = 4;
const KEPT_FOR_NEWS: usize = 2;
const COACH: &str = "Coach:";

pub struct LogPane<'a> {
    pub heading: Span<'static>,
    newest_first: Vec<&'a Entry>,
    /// These are about the choice in hand. They go under the log, and dim it unless there is news.
    pub remarks: Vec<Span<'static>>,
    /// These take the place of the remarks, if there are any and the remarks would be cut.
    pub short_remarks: Vec<Span<'static>>,
    /// Why the last key came to nothing.
    pub refusal: Option<&'a str>,
    /// This is what the coach asks for. Verbs in braces become their keys.
    pub instruction: Option<String>,
    pub can_dismiss_the_coach: bool,
    /// This is shown only if the remarks leave room for it.
    pub advice: Option<Advice>,
    /// What the last order brought, oldest first. If it does not all fit, what matters most does.
    pub news: &'a [Entry],
    keys: &'a KeyMap,
}

/// A line for a newcomer. In a hint or an opening, verbs in braces become their keys.
#[derive(Clone, Copy)]
pub enum Advice {
    Hint(&'static str),
    /// How to make the first move.
    Opening(&'static str),
    /// A faint note on what the map shows.
    Aside(&'static str),
}

impl<'a> LogPane<'a> {
    pub fn new(app: &'a App, newest_first: impl IntoIterator<Item = &'a Entry>) -> Self {
        Self {
            heading: inked("Log", Ink::Frame),
            newest_first: newest_first.into_iter().collect(),
            remarks: Vec::new(),
            short_remarks: Vec::new(),
            advice: None,
            instruction: None,
            can_dismiss_the_coach: false,
            news: &[],
            refusal: None,
            keys: &app.keys,
        }
    }

    /// Counts the rows that it must have in a pane this wide. A remark, a hint or an instruction
    /// is about the news, so it must not crowd the news out.
    pub fn rows_needed(&self, width: u16) -> u16 {
        let width = width - 2;
        let hint = if matches!(self.advice, Some(Advice::Hint(_))) {
            self.advice_rows(width).len()
        } else {
            0
        };
        let teaching = hint + self.instruction_rows(width).len();
        let news: Vec<&Entry> = self.news.iter().collect();
        let kept_for_news = packed_rows(&news, width, true).len().min(KEPT_FOR_NEWS);
        (1 + self.remark_rows(&self.remarks, width).len() + teaching + kept_for_news) as u16
    }

    fn instruction_rows(&self, width: u16) -> Vec<Row> {
        let Some(instruction) = &self.instruction else { return Vec::new() };
        let mut rows =
            wrapped(&format!("{COACH} {}", self.keys.fill(instruction)), Ink::Strong, width);
        if let Some(first) = rows.first_mut() {
            let text = first.to_string();
            *first = inked(COACH, Ink::Accent.plate())
                + inked(text[COACH.len()..].to_string(), Ink::Strong);
        }
        rows
    }

    fn advice_rows(&self, width: u16) -> Vec<Row> {
        match self.advice {
            None => Vec::new(),
            Some(Advice::Hint(text)) => {
                wrapped(&format!("Hint: {}", self.keys.fill(text)), Ink::Accent, width)
            }
            Some(Advice::Opening(text)) => wrapped(&self.keys.fill(text), Ink::Accent, width),
            Some(Advice::Aside(text)) => wrapped(text, Ink::Faint, width),
        }
    }

    fn remark_rows(&self, remarks: &[Span], width: u16) -> Vec<Row> {
        let mut rows = Vec::new();
        for remark in remarks {
            rows.extend(wrapped(&remark.content, remark.style, width));
        }
        if let Some(why) = self.refusal {
            rows.extend(wrapped(why, Ink::Warning, width));
        }
        rows
    }

    /// Returns what goes under the entries.
    fn footer(&self, width: u16, room: usize) -> Vec<Row> {
        let mut footer = self.remark_rows(&self.remarks, width);
        if footer.len() > room && !self.short_remarks.is_empty() {
            footer = self.remark_rows(&self.short_remarks, width);
        }
        let advice = self.advice_rows(width);
        let instruction = self.instruction_rows(width);
        if footer.len() + advice.len() + instruction.len() <= room {
            footer.extend(advice);
        }
        footer.extend(instruction);
        footer
    }

    /// Picks the news that matters most, or returns `None` if all of it fits.
    fn digest(&self, width: u16, room: usize) -> Option<Vec<&'a Entry>> {
        let overflows = |news: &[&Entry]| packed_rows(news, width, true).len() > room;
        let mut news: Vec<&Entry> = self.news.iter().collect();
        if !overflows(&news) {
            return None;
        }
        while news.len() > 1 && overflows(&news) {
            news.remove(least_important(&news));
        }
        Some(news)
    }

    /// Returns the rows of as many of the latest turns as it takes to fill the room.
    fn latest_rows(&self, width: u16, room: usize) -> Vec<Row> {
        let count = self.newest_first.len().min(MOST_ENTRIES_IN_A_ROW * room);
        let news: Vec<&Entry> = self.news.iter().collect();
        let is_cramped = room < ROOMY || packed_rows(&news, width, false).len() > room;
        let mut rows = Vec::new();
        for turn in self.newest_first[..count].chunk_by(|a, b| a.turn == b.turn) {
            let oldest_first: Vec<&Entry> = turn.iter().rev().copied().collect();
            rows.splice(..0, packed_rows(&oldest_first, width, is_cramped));
            if rows.len() >= room {
                break;
            }
        }
        rows
    }
}

impl Widget for LogPane<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let mut block = ruled(&self.heading.content, self.heading.style);
        let inside = block.inner(area);
        let footer = self.footer(inside.width, inside.height.into());
        let room = usize::from(inside.height).saturating_sub(footer.len());
        let (mut rows, left_out) = match self.digest(inside.width, room) {
            Some(digest) => {
                (packed_rows(&digest, inside.width, true), self.news.len() - digest.len())
            }
            None => (self.latest_rows(inside.width, room), 0),
        };
        let is_cut = rows.len() > room;
        rows.drain(..rows.len().saturating_sub(room));

        if left_out > 0
            && let Some(key) = self.keys.keys(Verb::Log).first()
        {
            // A heading may be a question, which must not be covered.
            let room = usize::from(area.width).saturating_sub(self.heading.width() + 3);
            let wordings = [format!(" ▲ {left_out} more: press {key} "), format!(" ▲{left_out} ")];
            if let Some(more) = wordings.into_iter().find(|more| more.chars().count() <= room) {
                block = block.title((inked(more, Ink::Accent) + "─".into()).right_aligned());
            }
        }
        if self.can_dismiss_the_coach
            && left_out == 0
            && let Some(key) = self.keys.keys(Verb::Coach).first()
        {
            let dismiss = inked(format!(" {key}: dismiss the coach "), Ink::Faint) + "─".into();
            block = block.title(dismiss.right_aligned());
        }
        block.render(Rect { height: 1, ..area }, buf);
        if is_cut && rows.first().is_some_and(starts_in_mid_sentence) {
            buf.set_span(area.x, inside.y, &inked("…", Ink::Faint), 1);
        }
        if !self.remarks.is_empty() && self.news.is_empty() {
            for span in rows.iter_mut().flat_map(|row| &mut row.spans) {
                span.style = Ink::Faint.into();
            }
        }
        for (row, place) in rows.iter().chain(&footer).zip(inside.rows()) {
            row.render(place, buf);
        }
    }
}

fn starts_in_mid_sentence(row: &Row) -> bool {
    row.spans.first().is_some_and(|span| !span.content.starts_with(char::is_uppercase))
}

fn entry_rows(entry: &Entry, width: u16) -> Vec<Row> {
    let ink = match (entry.weight, entry.tone) {
        (Weight::Detail, _) => Ink::Faint,
        (_, Tone::Plain) => Ink::Text,
        (_, Tone::Good) => Ink::Good,
        (_, Tone::Bad) => Ink::Bad,
        (_, Tone::Warning) => Ink::Warning,
    };
    wrapped(&entry.text, ink, width)
}

/// Lays entries out. Where rows are scarce, short entries of one turn share one, so that four can
/// tell a whole exchange of fire.
fn packed_rows(entries: &[&Entry], width: u16, is_cramped: bool) -> Vec<Row> {
    let mut rows = Vec::new();
    let mut previous_turn = None;
    for entry in &Entry::merging_repeats(entries.iter().copied()) {
        let may_share = is_cramped && previous_turn == Some(entry.turn);
        previous_turn = Some(entry.turn);
        for row in entry_rows(entry, width) {
            if may_share { pack(&mut rows, row, " ", width) } else { rows.push(row) }
        }
    }
    rows
}

/// Returns the index of the entry that would be missed least. Among equals, that is the oldest.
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
        for entry in Entry::merging_repeats(turn) {
            rows.extend(entry_rows(&entry, Reader::WIDTH));
        }
    }
    if rows.is_empty() {
        rows.push(line![inked("Nothing has happened yet.", Ink::Faint)]);
    }
    Reader::of("Log", rows).scrolled_to_end()
}

/// Tells as many of the last entries as fit, so that a player can see why a game ended as it did.
pub fn turning_points(entries: &[Entry], width: u16, room: usize) -> Vec<Row> {
    let mut rows = Vec::new();
    for mut entry in entries.iter().rev().cloned() {
        entry.text = format!("Turn {}: {}", entry.turn, entry.text);
        let told = entry_rows(&entry, width);
        if rows.len() + told.len() > room {
            break;
        }
        rows.splice(..0, told);
    }
    rows
}
