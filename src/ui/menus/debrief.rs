//! The debriefing: how the mission went, set among the earlier ones.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    text::Text,
    widgets::Paragraph,
};

use super::record::Tally;
use crate::{
    controller::{Entry, Game, Recorded, Scoring, Weight},
    mission::{Brief, Debrief, Life, MissionType, Place, Verdict, View},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, fitted, inked, wrapped},
        widgets::{log_rows, pop_up, whole_log},
    },
};

const LEFT_WIDTH: u16 = 34;

pub struct Debriefing {
    turning_points: Vec<Entry>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        let mut log = app.session.whole_log(Game::Mission);
        log.retain(|entry| entry.weight == Weight::TurningPoint && !entry.ends_the_game());
        Self { turning_points: log }
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(mission) = app.session.mission() else { return };
        let (view, Some(debrief)) = (mission.view(), mission.debrief()) else { return };
        let area = pop_up(frame, &format!("Debriefing · {}", view.brief.name), 76, 21);
        let [head, body, history] = Layout::vertical([3, 9, 9].map(Constraint::Length)).areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Length(LEFT_WIDTH), Constraint::Fill(1)]).areas(body);

        frame.render_widget(Text::from_iter(heading(&view, &debrief, mission.scoring)), head);
        let won = debrief.verdict == Verdict::Won;
        let account =
            if won { score(&debrief) } else { post_mortem(&self.turning_points, left.height) };
        frame.render_widget(Paragraph::new(account), left);
        let mut rows = fates(&view);
        let differs =
            |it: &&Recorded| (it.score, it.turns) != (debrief.score.total(), debrief.turns);
        if let Some(Recorded { ending, .. }) = app.session.as_recorded().filter(differs) {
            let note =
                format!("Only a mission's first ending counts, so the record has it as {ending}.");
            rows.push(Row::default());
            rows.extend(wrapped(&note, Ink::Warning, right.width));
        } else if !won && mission.scoring == Scoring::Recorded {
            let advice = "Only a win scores. For practice, the menu has drills, and Easy missions under Custom.";
            rows.push(Row::default());
            rows.extend(wrapped(advice, Ink::Faint, right.width));
        }
        frame.render_widget(Paragraph::new(rows), right);
        frame.render_widget(
            Tally { record: app.session.record(), kinds: &[view.brief.kind] },
            history,
        );
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Confirm | Verb::Back) => Flow::Menu,
            Some(Verb::Log) => Flow::push(whole_log(app, Game::Mission)),
            Some(Verb::Vision) => {
                app.session.replay_path(Game::Mission).map_or(Flow::Stay, Flow::Watch)
            }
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

fn heading(view: &View, debrief: &Debrief, scoring: Scoring) -> [Row; 2] {
    let Brief { kind, difficulty, seed, prizes, .. } = view.brief;
    let Debrief { verdict, turns, enemies_out, .. } = debrief;
    let haul = match kind {
        MissionType::Rescue => format!(" · {} of {prizes} rescued", view.progress.hostages_out),
        MissionType::Heist => format!(" · {} of {prizes} cards", view.progress.cards_out),
        _ => String::new(),
    };
    let ink = if *verdict == Verdict::Won { Ink::Good } else { Ink::Bad };
    let what = match scoring {
        Scoring::Recorded => format!("{kind}, {difficulty} · seed {seed}"),
        Scoring::Drill => "A drill, not recorded".into(),
    };
    [
        line![inked(verdict.to_string().to_uppercase(), ink)],
        line![inked(format!("{what} · turn {turns} · {enemies_out} put out{haul}"), Ink::Faint)],
    ]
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
    rows.push(line![inked(format!("{:22}{:6}", "Score", debrief.score.total()), Ink::Strong)]);
    rows
}

/// The last turning points, since a player who loses should be able to say why.
fn post_mortem(turning_points: &[Entry], room: u16) -> Vec<Row> {
    let mut rows = Vec::new();
    for mut entry in turning_points.iter().rev().cloned() {
        entry.text = format!("Turn {}: {}", entry.turn, entry.text);
        let told = log_rows(&entry, LEFT_WIDTH - 2);
        if rows.len() + told.len() >= room.into() {
            break;
        }
        rows.splice(..0, told);
    }
    rows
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
        line![
            inked(fitted(&unit.name, 15), Ink::Text),
            inked(fitted(&unit.class.to_string(), 12), Ink::Faint),
            fate,
        ]
    });
    rows.collect()
}
