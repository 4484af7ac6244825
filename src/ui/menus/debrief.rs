//! The debriefing tells how a mission went, and sets it among the earlier ones.

use ratatui::{
    Frame,
    layout::{Constraint, Layout, Rect},
    macros::line,
    text::Text,
    widgets::Paragraph,
};

use super::record::RecordTable;
use crate::{
    controller::{Entry, RecordedMission, RunningMission, Scoring},
    mission::{Brief, Debrief, Life, MissionType, Unit, Verdict, View},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, fitted, inked, wrapped},
        tour::NewTour,
        widgets::{Form, pop_up, ruled, turning_points, whole_log},
    },
};

const WIDTH: u16 = 76;
const HEIGHT: u16 = 30;
const SCORE_WIDTH: u16 = 30;
const MOST_SQUAD_ROWS: usize = 7;
/// From this height, the parts have a blank line between them.
const ROOMY: u16 = 27;

const INVITATION: &str =
    "That was training. {switch} starts a tour: ten missions, and people to lose.";

pub struct Debriefing {
    turning_points: Vec<Entry>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        let mut log = app.session.games.whole_log(app.session.games.mission_game());
        log.retain(Entry::is_a_turning_point);
        Self { turning_points: log }
    }

    fn draw_turning_points(&self, frame: &mut Frame, area: Rect) {
        let room = area.height.saturating_sub(1).into();
        let rows = turning_points(&self.turning_points, area.width - 2, room);
        frame.render_widget(Paragraph::new(rows).block(ruled("Where it turned", Ink::Frame)), area);
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(mission) = app.session.games.mission() else { return };
        let Some(debrief) = mission.debrief() else { return };
        let view = mission.view();
        let mut heading = heading(&view, &debrief, mission.scoring);
        heading.extend(footnote(app).map(|note| line![inked(note, Ink::Accent)]));
        let fates = fates(mission);

        let area = pop_up(frame, &format!("Debriefing · {}", view.brief.name), WIDTH, HEIGHT);
        let parts = Layout::vertical([
            Constraint::Length(heading.len() as u16),
            Constraint::Length(fates.len().min(MOST_SQUAD_ROWS) as u16),
            Constraint::Length(8),
            Constraint::Fill(1),
        ]);
        let [head, squad, body, history] =
            area.layout(&parts.spacing(u16::from(area.height >= ROOMY)));
        let [left, right] = body
            .layout(&Layout::horizontal([Constraint::Length(SCORE_WIDTH), Constraint::Fill(1)]));

        frame.render_widget(Text::from_iter(heading), head);
        frame.render_widget(Paragraph::new(fates), squad);
        let score_frame = ruled(&format!("Score {}", debrief.score.total()), Ink::Frame);
        frame.render_widget(Paragraph::new(explain_score(app, &debrief)).block(score_frame), left);
        self.draw_turning_points(frame, right);
        if !matches!(mission.scoring, Scoring::Daily(_) | Scoring::Drill) {
            let table = RecordTable {
                record: app.session.archive.record(),
                kinds: &[view.brief.kind],
                difficulties: &[view.brief.difficulty],
            };
            frame.render_widget(table, history);
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let game = app.session.games.mission_game();
        match press.verb {
            Some(Verb::Confirm | Verb::Back) => Flow::Menu,
            Some(Verb::Switch) if invites_to_a_tour(app) => Flow::push(NewTour::default().screen()),
            Some(Verb::Log) => Flow::push(whole_log(app, game)),
            Some(Verb::Vision) => app.session.replay_name(game).map_or(Flow::Stay, Flow::Watch),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let mut hints = vec![(Verb::Confirm, "menu")];
        if invites_to_a_tour(app) {
            hints.push((Verb::Switch, "start a tour"));
        }
        hints.extend([(Verb::Vision, "replay"), (Verb::Log, "log"), (Verb::Quit, "quit")]);
        hints
    }
}

/// A single mission ends with an invitation, until the player has tried a tour.
fn invites_to_a_tour(app: &App) -> bool {
    let games = &app.session.games;
    let is_single = games.mission().is_some_and(|mission| mission.scoring == Scoring::Recorded);
    is_single && games.tour().is_none() && app.session.archive.record().tours.is_empty()
}

fn footnote(app: &App) -> Option<String> {
    if invites_to_a_tour(app) {
        Some(app.keys.fill(INVITATION))
    } else {
        app.session.describe_daily()
    }
}

fn heading(view: &View, debrief: &Debrief, scoring: Scoring) -> Vec<Row> {
    let Brief { kind, prizes, .. } = view.brief;
    let Debrief { verdict, turns, enemies_out, .. } = debrief;
    let mission = match scoring {
        Scoring::Recorded | Scoring::File | Scoring::Tour => view.brief.particulars(),
        Scoring::Daily(day) => format!("{kind} · the daily of {day}"),
        Scoring::Drill => "A drill, not recorded".into(),
    };
    let haul = match kind {
        MissionType::Rescue => format!(" · {} of {prizes} rescued", view.progress.hostages_out),
        MissionType::Heist => format!(" · {} of {prizes} cards", view.progress.cards_out),
        _ => String::new(),
    };
    let summary = format!("{mission} · turn {turns} · {enemies_out} of the garrison out{haul}");
    let verdict_ink = if *verdict == Verdict::Won { Ink::Good } else { Ink::Bad };
    let mut rows = vec![
        line![inked(verdict.to_string().to_uppercase(), verdict_ink)],
        line![inked(summary, Ink::Faint)],
    ];
    if let Some(recipe) = &view.brief.recipe {
        rows.extend(wrapped(recipe, Ink::Frame, WIDTH));
    }
    rows
}

/// Lists the parts of the score, or says why there are none that count.
fn explain_score(app: &App, debrief: &Debrief) -> Vec<Row> {
    let width = SCORE_WIDTH - 2;
    if let Some(RecordedMission { score, turns, ending, .. }) = app.session.as_recorded()
        && (*score != debrief.score.total() || *turns != debrief.turns)
    {
        let note =
            format!("Only a mission's first ending counts, so the record has it as {ending}.");
        return wrapped(&note, Ink::Warning, width);
    }
    if debrief.verdict != Verdict::Won {
        let note = "Only a win scores. For practice, the menu has drills: each teaches one thing.";
        return wrapped(note, Ink::Faint, width);
    }
    let mut rows = Vec::new();
    for (factor, points) in debrief.score.lines() {
        let ink = if points < 0 { Ink::Bad } else { Ink::Good };
        rows.push(line![
            inked(format!("{factor:22}"), Ink::Text),
            inked(format!("{points:+6}"), ink),
        ]);
    }
    rows
}

fn fates(mission: &RunningMission) -> Vec<Row> {
    let row = |unit: &Unit| {
        let ink = match unit.life {
            Life::Conscious if unit.health.missing() == 0 => Ink::Good,
            Life::Dead => Ink::Bad,
            _ => Ink::Warning,
        };
        line![
            inked(fitted(&unit.name, 15), Ink::Text),
            inked(fitted(&unit.class.to_string(), 11), Ink::Faint),
            inked(fitted(&unit.describe_fate(), 15), ink),
            inked(mission.chronicle.describe(unit.id).unwrap_or_default(), Ink::Text),
        ]
    };
    mission.view().units().map(row).collect()
}
