//! The debriefing: how the mission went, set among the earlier ones.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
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

const LEFT_WIDTH: u16 = 30;
/// The height from which its parts have a blank line between them.
const ROOMY: u16 = 27;

const INVITATION: &str =
    "That was training. {switch} starts a tour: ten missions, and people to lose.";

pub struct Debriefing {
    turning_points: Vec<Entry>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        let mut log = app.session.games.whole_log(app.session.games.mission_game());
        log.retain(|entry| entry.is_a_turning_point());
        Self { turning_points: log }
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(mission) = app.session.games.mission() else { return };
        let (view, Some(debrief)) = (mission.view(), mission.debrief()) else { return };
        let area = pop_up(frame, &format!("Debriefing · {}", view.brief.name), 76, 30);
        let (fates, mut heading) = (fates(mission), heading(&view, &debrief, mission.scoring));
        let invitation = is_inviting(app).then(|| app.keys.fill(INVITATION));
        heading.extend(
            app.session.describe_daily().or(invitation).map(|it| line![inked(it, Ink::Accent)]),
        );
        let [head, squad, body, history] = area.layout(
            &Layout::vertical([
                Constraint::Length(heading.len() as u16),
                Constraint::Length(fates.len().min(7) as u16),
                Constraint::Length(8),
                Constraint::Fill(1),
            ])
            .spacing(u16::from(area.height >= ROOMY)),
        );
        let [left, right] =
            body.layout(&Layout::horizontal([Constraint::Length(LEFT_WIDTH), Constraint::Fill(1)]));
        frame.render_widget(Text::from_iter(heading), head);
        frame.render_widget(Paragraph::new(fates), squad);

        let differs =
            |it: &&RecordedMission| (it.score, it.turns) != (debrief.score.total(), debrief.turns);
        let account = match app.session.as_recorded().filter(differs) {
            Some(RecordedMission { ending, .. }) => {
                let note = format!(
                    "Only a mission's first ending counts, so the record has it as {ending}."
                );
                wrapped(&note, Ink::Warning, LEFT_WIDTH - 2)
            }
            None if debrief.verdict == Verdict::Won => score(&debrief),
            None => wrapped(
                "Only a win scores. For practice, the menu has drills: each teaches one thing.",
                Ink::Faint,
                LEFT_WIDTH - 2,
            ),
        };
        let title = format!("Score {}", debrief.score.total());
        frame.render_widget(Paragraph::new(account).block(ruled(&title, Ink::Frame)), left);
        let turned = turning_points(
            &self.turning_points,
            right.width - 2,
            right.height.saturating_sub(1).into(),
        );
        frame.render_widget(
            Paragraph::new(turned).block(ruled("Where it turned", Ink::Frame)),
            right,
        );
        if matches!(mission.scoring, Scoring::Daily(_) | Scoring::Drill) {
            return;
        }
        let Brief { kind, difficulty, .. } = *view.brief;
        frame.render_widget(
            RecordTable {
                record: app.session.archive.record(),
                kinds: &[kind],
                difficulties: &[difficulty],
            },
            history,
        );
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Confirm | Verb::Back) => Flow::Menu,
            Some(Verb::Switch) if is_inviting(app) => Flow::push(NewTour::default().screen()),
            Some(Verb::Log) => Flow::push(whole_log(app, app.session.games.mission_game())),
            Some(Verb::Vision) => app
                .session
                .replay_name(app.session.games.mission_game())
                .map_or(Flow::Stay, Flow::Watch),
            _ => Flow::Stay,
        }
    }

    fn hints(&self, app: &App) -> Vec<Hint> {
        let rest = [(Verb::Vision, "replay"), (Verb::Log, "log"), (Verb::Quit, "quit")];
        let tour = is_inviting(app).then_some((Verb::Switch, "start a tour"));
        [(Verb::Confirm, "menu")].into_iter().chain(tour).chain(rest).collect()
    }
}

/// Until the player has tried a tour.
fn is_inviting(app: &App) -> bool {
    let is_single = app.session.games.mission().is_some_and(|it| it.scoring == Scoring::Recorded);
    is_single && app.session.games.tour().is_none() && app.session.archive.record().tours.is_empty()
}

fn heading(view: &View, debrief: &Debrief, scoring: Scoring) -> Vec<Row> {
    let Brief { kind, prizes, .. } = view.brief;
    let Debrief { verdict, turns, enemies_out, .. } = debrief;
    let haul = match kind {
        MissionType::Rescue => format!(" · {} of {prizes} rescued", view.progress.hostages_out),
        MissionType::Heist => format!(" · {} of {prizes} cards", view.progress.cards_out),
        _ => String::new(),
    };
    let ink = if *verdict == Verdict::Won { Ink::Good } else { Ink::Bad };
    let what = match scoring {
        Scoring::Recorded | Scoring::File | Scoring::Tour => view.brief.particulars(),
        Scoring::Daily(day) => format!("{kind} · the daily of {day}"),
        Scoring::Drill => "A drill, not recorded".into(),
    };

    let recipe = view.brief.recipe.iter().flat_map(|recipe| wrapped(recipe, Ink::Frame, 76));
    [
        line![inked(verdict.to_string().to_uppercase(), ink)],
        line![inked(
            format!("{what} · turn {turns} · {enemies_out} of the garrison out{haul}"),
            Ink::Faint
        )],
    ]
    .into_iter()
    .chain(recipe)
    .collect()
}

fn score(debrief: &Debrief) -> Vec<Row> {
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
