//! The log: its latest lines in a pane, or all of it to scroll through.

use ratatui::layout::Rect;

use super::Reader;
use crate::{
    controller::{Entry, Game, Tone, Weight},
    ui::{
        App,
        keys::Verb,
        paint::{Canvas, Ink, Row, Run, inked, pack, wrapped},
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
    pub heading: Run,
    /// About the choice in hand. They go under the log, and dim it unless there is news.
    pub remarks: Vec<Run>,
    /// For a newcomer, on whatever lines the remarks leave.
    pub advice: Option<Run>,
    /// What the last order brought, oldest first. If it does not all fit, what matters most does.
    pub news: &'a [Entry],
}

impl Default for LogPane<'_> {
    fn default() -> Self {
        Self { heading: inked("Log", Ink::Frame), remarks: Vec::new(), advice: None, news: &[] }
    }
}

impl LogPane<'_> {
    /// Draws the latest entries, given newest first. Remarks are never cut: if they need more
    /// room, the pane grows over what is above it.
    pub fn draw<'a>(
        &self,
        app: &App,
        canvas: &mut Canvas,
        pane: Rect,
        entries: impl Iterator<Item = &'a Entry>,
    ) {
        let (width, usual) = (pane.width - 2, usize::from(pane.height - 1));
        let wrap = |run: &Run| wrapped(&run.text, run.ink, width);
        let mut foot: Vec<_> = self.remarks.iter().flat_map(wrap).collect();
        let advice = self.advice.as_ref().map_or_else(Vec::new, wrap);
        if foot.len() + advice.len() <= usual {
            foot.extend(advice);
        }
        let growth = (foot.len().saturating_sub(usual) as u16).min(pane.y / 2);
        let pane = Rect { y: pane.y - growth, height: pane.height + growth, ..pane };
        canvas.clear(Rect { height: growth + 1, ..pane });
        let area = canvas.rule(pane, &self.heading.text, self.heading.ink);

        let room = usual.saturating_sub(foot.len());
        let mut news: Vec<_> = self.news.iter().collect();
        let mut shown: Vec<_> = entries.take(4 * room).collect();
        shown.reverse();
        if laid_out(&news, room, width).len() > room {
            while news.len() > 1 && laid_out(&news, room, width).len() > room {
                news.remove(least_important(&news));
            }
            let more =
                format!(" ▴ {} more: {} ", self.news.len() - news.len(), app.keys.name(Verb::Log));
            canvas.tag(Rect { y: pane.y, ..area }, inked(more, Ink::Accent));
            shown = news;
        }
        let mut rows = laid_out(&shown, room, width);
        if !self.remarks.is_empty() && self.news.is_empty() {
            rows.iter_mut().flatten().for_each(|run| run.ink = Ink::Faint);
        }
        canvas.rows(area, rows[rows.len().saturating_sub(room)..].iter().chain(&foot));
    }
}

/// Where rows are scarce, short entries of one turn share one, so that four can tell a whole
/// exchange of fire.
fn laid_out(entries: &[&Entry], room: usize, width: u16) -> Vec<Row> {
    let (mut rows, mut turn) = (Vec::new(), None);
    for entry in entries {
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
    for turn in app.session.whole_log(game).chunk_by(|a, b| a.turn == b.turn) {
        rows.push(vec![inked(format!("· {} {} ·", game.period(), turn[0].turn), Ink::Accent)]);
        rows.extend(turn.iter().flat_map(|entry| log_rows(entry, Reader::WIDTH)));
    }
    if rows.is_empty() {
        rows.push(vec![inked("Nothing has happened yet.", Ink::Faint)]);
    }
    Reader::of("Log", rows).scrolled_to_end()
}
