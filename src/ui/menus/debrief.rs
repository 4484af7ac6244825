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
        pictures::{Card, Cards, Scenery},
        style::{Ink, Row, fitted, hanging, inked, wrapped},
        tour::NewTour,
        widgets::{Form, TopBar, cut_top, ruled, stage, turning_points, whole_log},
    },
};

const WIDEST: u16 = 124;
const SCORE_WIDTH: u16 = 30;
const MOST_SQUAD_ROWS: usize = 7;
const MOST_TURNING_POINTS: usize = 6;
/// Portraits must leave this many rows for the record.
const SHORTEST_HISTORY: u16 = 4;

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
        let (bar, rest) = cut_top(stage(frame), 1);
        let details = vec![inked(view.brief.name.clone(), Ink::Text)];
        frame.render_widget(
            TopBar { title: "Debriefing".into(), details, state: Default::default() },
            bar,
        );
        let (picture, rest) = cut_top(rest, Scenery::height_above(rest.height));
        frame.render_widget(scenery(&view, &debrief, app), picture);

        let area = rest.centered_horizontally(Constraint::Length((rest.width - 2).min(WIDEST)));
        let mut heading = heading(&view, &debrief, mission.scoring, area.width);
        heading
            .extend(footnote(app).iter().flat_map(|note| wrapped(note, Ink::Accent, area.width)));
        let (head, area) = cut_top(area, heading.len() as u16);
        frame.render_widget(Text::from_iter(heading).centered(), head);

        let score = explain_score(app, &debrief);
        let body_height =
            1 + score.len().max(self.turning_points.len().min(MOST_TURNING_POINTS)) as u16;
        let room = area.height.saturating_sub(body_height + SHORTEST_HISTORY);
        let area = draw_squad(mission, app, room, frame, area);
        let (body, history) = cut_top(area, body_height);
        let [left, right] = body
            .layout(&Layout::horizontal([Constraint::Length(SCORE_WIDTH), Constraint::Fill(1)]));

        let score_frame = ruled(&format!("Score {}", debrief.score.total()), Ink::Frame);
        frame.render_widget(Paragraph::new(score).block(score_frame), left);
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

fn heading(view: &View, debrief: &Debrief, scoring: Scoring, width: u16) -> Vec<Row> {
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
    let mut rows = vec![line![inked(verdict.to_string().to_uppercase(), verdict_ink)]];
    rows.extend(wrapped(&summary, Ink::Faint, width));
    if let Some(recipe) = &view.brief.recipe {
        rows.extend(wrapped(&format!("Play it again: {recipe}"), Ink::Frame, width));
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

fn scenery<'a>(view: &View, debrief: &Debrief, app: &'a App) -> Scenery<'a> {
    let dead = view.units().filter(|unit| unit.life == Life::Dead).count();
    let living = view.units().count() - dead;
    Scenery::of_an_ending(debrief.verdict == Verdict::Won, living, dead, &app.theme)
}

/// Tells what became of each of the squad, with portraits if `room` rows allow. Returns the area left.
fn draw_squad(
    mission: &RunningMission,
    app: &App,
    room: u16,
    frame: &mut Frame,
    area: Rect,
) -> Rect {
    let view = mission.view();
    let deeds = |unit: &Unit| mission.chronicle.describe(unit.id).unwrap_or_default();
    let card = |unit: &Unit| Card {
        name: unit.name.clone(),
        class: unit.class,
        is_lost: unit.life == Life::Dead,
        lines: vec![
            (format!("{}, {}", unit.class, unit.describe_fate()), fate_ink(unit)),
            (deeds(unit), Ink::Faint),
        ],
    };
    if let Some(cards) =
        Cards::within(view.units().map(card).collect(), area.width, room, &app.theme)
    {
        let (place, rest) = cut_top(area, cards.height());
        frame.render_widget(cards, place);
        return rest;
    }
    let mut rows = Vec::new();
    for unit in view.units() {
        let who = format!("{} {:11}", fitted(&unit.name, 16), unit.class);
        let told = [unit.describe_fate(), deeds(unit)].join("; ");
        let text = told.trim_end_matches([';', ' ']);
        rows.extend(hanging(inked(who, Ink::Text), text, fate_ink(unit), area.width));
    }
    let (place, rest) = cut_top(area, rows.len().min(MOST_SQUAD_ROWS) as u16);
    frame.render_widget(Paragraph::new(rows), place);
    rest
}

fn fate_ink(unit: &Unit) -> Ink {
    match unit.life {
        Life::Conscious if unit.health.missing() == 0 => Ink::Good,
        Life::Dead => Ink::Bad,
        _ => Ink::Warning,
    }
}
