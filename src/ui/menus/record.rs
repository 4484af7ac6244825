//! The record: a table by type, and a chart of recent scores.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Constraint, Layout, Rect},
    macros::line,
    widgets::{Bar, BarChart, Paragraph, Widget},
};
use strum::VariantArray;

use crate::{
    controller::{Ending, Record},
    mission::{Difficulty, MissionType, TUNING},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, inked, wrapped},
        widgets::{Reader, pop_up, ruled},
    },
};

const BAR_WIDTH: u16 = 4;

pub struct RecordScreen;

impl Screen for RecordScreen {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let area = pop_up(frame, "Record", 76, 21);
        let Record { tours, dailies, matches, .. } = app.session.archive.record();
        let others = format!(
            "Missions are below. {{next}} shows tours ({}), dailies ({}) and matches ({}).",
            tours.len(),
            dailies.len(),
            matches.len()
        );
        let has_others = !(tours.is_empty() && dailies.is_empty() && matches.is_empty());
        let [note, area] = area.layout(&Layout::vertical([
            Constraint::Length(has_others.into()),
            Constraint::Fill(1),
        ]));
        frame.render_widget(Paragraph::new(inked(app.keys.fill(&others), Ink::Accent)), note);
        frame.render_widget(
            RecordTable {
                record: app.session.archive.record(),
                kinds: MissionType::VARIANTS,
                difficulties: Difficulty::VARIANTS,
            },
            area,
        );
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Back | Verb::Confirm) => Flow::Pop,
            Some(Verb::Next) => {
                let mut lines =
                    app.session.archive.record().describe_other_games(app.session.today());
                lines.extend(
                    lines.is_empty().then(|| "No tour, daily or match has ended yet.".into()),
                );
                let rows = lines.iter().flat_map(|line| wrapped(line, Ink::Text, Reader::WIDTH));
                Flow::push(Reader::of("Tours, dailies and matches", rows.collect()))
            }
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Next, "tours, dailies and matches"), (Verb::Back, "back")]
    }
}

/// The rows of some types and difficulties and the totals, and under them the chart.
pub struct RecordTable<'a> {
    pub record: &'a Record,
    pub kinds: &'a [MissionType],
    pub difficulties: &'a [Difficulty],
}

impl Widget for RecordTable<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { record, kinds, difficulties } = self;
        let lines = record.table(kinds, difficulties);
        let ink = |index| match index {
            0 => Ink::Faint,
            _ if index + 1 == lines.len() => Ink::Strong,
            _ => Ink::Text,
        };
        let rows: Vec<_> = lines
            .iter()
            .enumerate()
            .map(|(index, line)| line![inked(line.clone(), ink(index))])
            .collect();
        let [table, history] =
            Layout::vertical([Constraint::Length(rows.len() as u16), Constraint::Fill(1)])
                .spacing(u16::from(usize::from(area.height) > rows.len() + 5))
                .areas(area);
        Paragraph::new(rows).render(table, buf);
        let block = ruled("Recent scores", Ink::Frame);
        chart(record, block.inner(history), buf);
        block.render(history, buf);
    }
}

/// Oldest on the left. A bar is measured against a plain win at least, so that its height means
/// something from the first.
fn chart(record: &Record, area: Rect, buf: &mut Buffer) {
    let room = usize::from(area.width / (BAR_WIDTH + 1));
    let recent = &record.missions[record.missions.len().saturating_sub(room)..];
    let best = recent.iter().map(|it| it.score).max().unwrap_or(0);
    if best == 0 {
        return inked("No win to chart yet.", Ink::Faint).render(area, buf);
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
        .bar_width(BAR_WIDTH)
        .bar_style(Ink::Accent)
        .label_style(Ink::Faint)
        .render(area, buf);
}
