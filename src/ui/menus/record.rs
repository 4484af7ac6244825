//! The record is shown as a table by type of mission, over a chart of recent scores.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::line,
    symbols::bar,
    widgets::{Bar, BarChart, Paragraph, Widget},
};
use strum::VariantArray;

use crate::{
    controller::{Ending, Record},
    mission::{Difficulty, MissionType, TUNING},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, inked, wrapped},
        widgets::{Reader, pop_up, ruled},
    },
};

const BAR_WIDTH: u16 = 4;

pub struct RecordScreen;

impl Screen for RecordScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let record = app.session.archive.record();
        let area = pop_up(frame, "Record", 76, 21);
        let note = note_of_other_games(record);
        let note_height = Constraint::Length(note.is_some().into());
        let [top, rest] = area.layout(&Layout::vertical([note_height, Constraint::Fill(1)]));
        if let Some(note) = note {
            frame.render_widget(Paragraph::new(inked(app.keys.fill(&note), Ink::Accent)), top);
        }
        frame.render_widget(RecordTable(record), rest);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Back | Verb::Confirm) => Flow::Pop,
            Some(Verb::Next) => Flow::push(other_games(app)),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Next, "tours, dailies and matches"), (Verb::Back, "back")]
    }
}

fn note_of_other_games(Record { tours, dailies, matches, .. }: &Record) -> Option<String> {
    if tours.is_empty() && dailies.is_empty() && matches.is_empty() {
        return None;
    }
    Some(format!(
        "Missions are below. {{next}} shows tours ({}), dailies ({}) and matches ({}).",
        tours.len(),
        dailies.len(),
        matches.len()
    ))
}

fn other_games(app: &App) -> Reader {
    let mut lines = app.session.archive.record().describe_other_games(app.session.today());
    if lines.is_empty() {
        lines.push("No tour, daily or match has ended yet.".into());
    }
    let rows = lines.iter().flat_map(|line| wrapped(line, Ink::Text, Reader::WIDTH));
    Reader::of("Tours, dailies and matches", rows.collect())
}

/// A table with a row for each type and difficulty, and the chart under it.
struct RecordTable<'a>(&'a Record);

impl Widget for RecordTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self(record) = self;
        let lines = record.table(MissionType::GENERATED, Difficulty::VARIANTS);
        let mut rows = Vec::new();
        for (index, text) in lines.iter().enumerate() {
            let is_the_heading = index == 0;
            let is_the_total = index + 1 == lines.len();
            let ink = if is_the_heading {
                Ink::Faint
            } else if is_the_total {
                Ink::Strong
            } else {
                Ink::Text
            };
            rows.push(line![inked(text.clone(), ink)]);
        }
        let has_room_for_a_gap = usize::from(area.height) > rows.len() + 5;
        let [table, history] =
            Layout::vertical([Constraint::Length(rows.len() as u16), Constraint::Fill(1)])
                .spacing(u16::from(has_room_for_a_gap))
                .areas(area);
        Paragraph::new(rows).render(table, buf);
        RecentScores(record).render(history, buf);
    }
}

pub struct RecentScores<'a>(pub &'a Record);

impl Widget for RecentScores<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let block = ruled("Recent scores", Ink::Frame);
        if area.height > 1 {
            chart(self.0, block.inner(area), buf);
            block.render(area, buf);
        }
    }
}

/// Charts the latest scores, with the oldest on the left. The scale reaches at least to a plain win,
/// so that even the first bar's height means something.
fn chart(record: &Record, area: Rect, buf: &mut Buffer) {
    let room = usize::from(area.width / (BAR_WIDTH + 1));
    let recent = &record.missions[record.missions.len().saturating_sub(room)..];
    let best = recent.iter().map(|mission| mission.score).max().unwrap_or(0);
    if best == 0 {
        return inked("Win a mission to see a chart of your scores.", Ink::Faint).render(area, buf);
    }
    let bars = recent.iter().map(|mission| {
        let label = match mission.ending {
            Ending::Won => mission.score.to_string(),
            Ending::Lost => "lost".into(),
            Ending::Abandoned => "quit".into(),
        };
        Bar::with_label(label, mission.score.max(0) as u64).text_value("")
    });
    BarChart::new(bars.collect::<Vec<_>>())
        .max(best.max(TUNING.score.win[Difficulty::Normal]) as u64)
        .bar_set(bar::THREE_LEVELS)
        .bar_width(BAR_WIDTH)
        .bar_style(Ink::Accent)
        .label_style(Ink::Faint)
        .render(area, buf);
}
