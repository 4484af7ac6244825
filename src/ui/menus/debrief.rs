//! The debriefing: how the mission went, set among the earlier ones.

use ratatui::layout::{Constraint, Layout};

use super::record;
use crate::{
    controller::{Entry, Game, Scoring, Weight},
    mission::{Brief, Debrief, Life, MissionType, Place, Verdict, View},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        paint::{Canvas, Ink, Row, fitted, inked, wrapped},
        widgets::{log_rows, whole_log},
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
    fn draw(&self, app: &App, canvas: &mut Canvas) {
        let Some(mission) = app.session.mission() else { return };
        let (view, Some(debrief)) = (mission.view(), mission.debrief()) else { return };
        let area = canvas.popup(&format!("Debriefing · {}", view.brief.name), 76, 21);
        let [head, body, history] = Layout::vertical([3, 9, 9].map(Constraint::Length)).areas(area);
        let [left, right] =
            Layout::horizontal([Constraint::Length(LEFT_WIDTH), Constraint::Fill(1)]).areas(body);

        canvas.rows(head, &heading(&view, &debrief, mission.scoring));
        let won = debrief.verdict == Verdict::Won;
        canvas.rows(
            left,
            &if won { score(&debrief) } else { post_mortem(&self.turning_points, left.height) },
        );
        let mut rows = fates(&view);
        if !won && mission.scoring == Scoring::Recorded {
            let advice = "Only a win scores. For practice, the menu has drills, and Easy missions under Custom.";
            rows.push(Row::new());
            rows.extend(wrapped(advice, Ink::Faint, right.width));
        }
        canvas.rows(right, &rows);
        record::draw(canvas, history, app.session.record(), &[view.brief.kind]);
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
        vec![inked(verdict.to_string().to_uppercase(), ink)],
        vec![inked(format!("{what} · turn {turns} · {enemies_out} put out{haul}"), Ink::Faint)],
    ]
}

fn score(debrief: &Debrief) -> Vec<Row> {
    let mut rows = Vec::new();
    for (factor, points) in debrief.score.lines() {
        let ink = if points < 0 { Ink::Bad } else { Ink::Good };
        rows.push(vec![
            inked(format!("{factor:22}"), Ink::Text),
            inked(format!("{points:+6}"), ink),
        ]);
    }
    rows.push(vec![inked(format!("{:22}{:6}", "Score", debrief.score.total()), Ink::Strong)]);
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
        vec![
            inked(fitted(&unit.name, 15), Ink::Text),
            inked(fitted(&unit.class.to_string(), 12), Ink::Faint),
            fate,
        ]
    });
    rows.collect()
}
