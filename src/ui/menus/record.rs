//! The record: a table by type, and a chart of recent scores.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    widgets::{Bar, BarChart, Widget},
};
use strum::VariantArray;

use crate::{
    controller::{Ending, Record},
    mission::{Difficulty, MissionType, TUNING},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        paint::{Canvas, Ink, inked},
    },
};

const BAR_WIDTH: u16 = 4;

pub struct RecordScreen;

impl Screen for RecordScreen {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        let area = canvas.popup("Record", 76, 21);
        draw(canvas, area, app.session.record(), MissionType::VARIANTS);
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        if matches!(press.verb, Some(Verb::Back | Verb::Confirm)) { Flow::Pop } else { Flow::Stay }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Back, "back")]
    }
}

/// The rows of these types and the totals, and under them the chart.
pub fn draw(canvas: &mut Canvas, area: Rect, record: &Record, kinds: &[MissionType]) {
    let lines = record.table(kinds);
    let ink = |index| match index {
        0 => Ink::Faint,
        _ if index + 1 == lines.len() => Ink::Strong,
        _ => Ink::Text,
    };
    let rows: Vec<_> =
        lines.iter().enumerate().map(|(index, line)| vec![inked(line, ink(index))]).collect();
    let [table, history] =
        Layout::vertical([Constraint::Length(rows.len() as u16), Constraint::Fill(1)]).areas(area);
    canvas.rows(table, &rows);
    let history = canvas.rule(history, "Recent scores", Ink::Frame);
    chart(canvas, history, record);
}

/// Oldest on the left. A bar is measured against a plain win at least, so that its height means
/// something from the first.
fn chart(canvas: &mut Canvas, area: Rect, record: &Record) {
    let room = usize::from(area.width / (BAR_WIDTH + 1));
    let recent = &record.missions[record.missions.len().saturating_sub(room)..];
    let best = recent.iter().map(|it| it.score).max().unwrap_or(0);
    if best == 0 {
        return canvas.prose(area, "No win to chart yet.", Ink::Faint);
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
        .bar_style(canvas.theme.ink(Ink::Accent))
        .label_style(canvas.theme.ink(Ink::Faint))
        .render(area, canvas.buffer);
}
