//! The debriefing, and the record that it sets a mission among.

use ratatui::{
    layout::{Constraint, Layout, Rect},
    widgets::{Bar, BarChart, Widget},
};

use super::{files::watch, main_menu, whole_log};
use crate::{
    controller::{Ending, Game, Purpose, Record},
    mission::{Debrief, Life, Place, Verdict, View},
    ui::{
        App, Flow, Press, Screen,
        canvas::{Canvas, Row, fitted, inked},
        keys::{Hint, Verb},
        theme::Ink,
        widgets::log_rows,
    },
};

pub struct Debriefing;

impl Screen for Debriefing {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        let Some((table, debrief)) = app.session.mission().and_then(|it| Some((it, it.debrief()?)))
        else {
            return;
        };
        let view = table.view();
        let area = canvas.popup(&format!("Debriefing · {}", view.brief.name), 76, 21);
        let [head, body, history] = Layout::vertical([3, 9, 9].map(Constraint::Length)).areas(area);
        let brief = view.brief;
        let practice =
            if table.purpose == Purpose::Drill { " · a drill, not recorded" } else { "" };
        let ink = if debrief.verdict == Verdict::Won { Ink::Good } else { Ink::Bad };
        canvas.rows(
            head,
            &[
                vec![inked(debrief.verdict.to_string().to_uppercase(), ink)],
                vec![inked(
                    format!(
                        "{}, {} · seed {} · turn {} · {} put out{practice}",
                        brief.kind,
                        brief.difficulty,
                        brief.seed,
                        debrief.turns,
                        debrief.enemies_out
                    ),
                    Ink::Faint,
                )],
            ],
        );
        let [left, right] =
            Layout::horizontal([Constraint::Length(34), Constraint::Fill(1)]).areas(body);
        let mut rows = score(&debrief);
        if debrief.verdict != Verdict::Won {
            // A player who loses should be able to say why.
            let mut last: Vec<_> = app.session.log(Game::Mission).skip(1).take(2).collect();
            last.reverse();
            rows.push(Vec::new());
            rows.extend(last.into_iter().flat_map(|entry| log_rows(entry, left.width - 2)));
        }
        canvas.rows(left, &rows);
        canvas.rows(right, &fates(&view));

        let record = &app.session.record;
        let history = canvas.rule(history, "Record, and recent scores", Ink::Frame);
        let table = record.table();
        let rows = [0, 1 + brief.kind as usize, table.len() - 1].map(|index| {
            vec![inked(&table[index], if index == 0 { Ink::Faint } else { Ink::Text })]
        });
        canvas.rows(history, &rows);
        chart(canvas, Rect { y: history.y + 3, height: history.height - 3, ..history }, record);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match (press.verb, app.session.replay_path(Game::Mission)) {
            (Some(Verb::Confirm | Verb::Back), _) => Flow::push(main_menu(app)),
            (Some(Verb::Log), _) => Flow::push(whole_log(app, Game::Mission)),
            (Some(Verb::Vision), Some(path)) => watch(app, &path),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "menu"),
            (Verb::Vision, "replay"),
            (Verb::Log, "log"),
            (Verb::Quit, "quit"),
        ]
    }
}

fn score(debrief: &Debrief) -> Vec<Row> {
    let line = |(factor, points): (_, i32)| {
        let label = inked(fitted(&ToString::to_string(&factor), 22), Ink::Text);
        vec![label, inked(format!("{points:+6}"), if points < 0 { Ink::Bad } else { Ink::Good })]
    };
    let lines = debrief.score.lines().map(line);
    let none = (debrief.verdict != Verdict::Won)
        .then(|| vec![inked("Only a win scores. Try a drill.", Ink::Faint)]);
    lines
        .chain(none)
        .chain([vec![inked(format!("{:22}{:6}", "Score", debrief.score.total()), Ink::Strong)]])
        .collect()
}

fn fates(view: &View) -> Vec<Row> {
    let rows = view.units().map(|unit| {
        let fate = match (unit.life, unit.place) {
            (Life::Dead, _) => inked("killed", Ink::Bad),
            (Life::Unconscious, Place::Left) => inked("carried out", Ink::Warning),
            (Life::Unconscious, _) => inked("unconscious", Ink::Bad),
            _ if unit.health.missing() > 0 => {
                inked(format!("wounded, {}", unit.health), Ink::Warning)
            }
            _ => inked("unhurt", Ink::Good),
        };
        vec![
            inked(fitted(&unit.name, 15), Ink::Text),
            inked(fitted(&unit.class.to_string(), 12), Ink::Faint),
            fate,
        ]
    });
    rows.collect()
}

/// The latest scores, oldest on the left.
fn chart(canvas: &mut Canvas, area: Rect, record: &Record) {
    const BAR: u16 = 4;
    let recent = &record.missions
        [record.missions.len().saturating_sub(usize::from(area.width / (BAR + 1)))..];
    let bars = recent.iter().map(|mission| {
        let label = match mission.ending {
            Ending::Won => mission.score.to_string(),
            Ending::Lost => "lost".into(),
            Ending::Abandoned => "left".into(),
        };
        Bar::with_label(label, mission.score.max(0) as u64).text_value("")
    });
    let (accent, faint) = (canvas.theme.ink(Ink::Accent), canvas.theme.ink(Ink::Faint));
    BarChart::new(bars.collect::<Vec<_>>())
        .bar_width(BAR)
        .bar_style(accent)
        .label_style(faint)
        .render(area, canvas.buffer);
}

pub struct RecordScreen;

impl Screen for RecordScreen {
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        let area = canvas.popup("Record", 76, 21);
        let [table, history] = Layout::vertical([9, 12].map(Constraint::Length)).areas(area);
        let inks = [Ink::Faint].into_iter().chain([Ink::Text; 6]).chain([Ink::Strong]);
        let rows: Vec<_> =
            app.session.record.table().into_iter().zip(inks).map(|piece| vec![piece]).collect();
        canvas.rows(table, &rows);
        let history = canvas.rule(history, "Recent scores", Ink::Frame);
        chart(canvas, history, &app.session.record);
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        if matches!(press.verb, Some(Verb::Back | Verb::Confirm)) { Flow::Pop } else { Flow::Stay }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Back, "back")]
    }
}
