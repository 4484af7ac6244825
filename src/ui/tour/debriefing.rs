//! The debriefing of a tour's mission tells what each trooper did, and what it cost them.

use ratatui::{
    Frame,
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::{next_step, route};
use crate::{
    controller::{Entry, Game},
    plain::{capitalised, counted},
    tour::{Fate, PastMission, Tour, Trooper, TrooperResult},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, fitted, hanging, inked, label, wrapped},
        widgets::{boxed, turning_points, whole_log},
    },
};

pub struct Debriefing {
    setbacks: Vec<Entry>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        let mut log = app.session.games.whole_log(Game::Tour);
        log.retain(Entry::is_a_setback);
        Self { setbacks: log }
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(tour) = app.session.games.tour() else { return };
        let Some(sortie) = tour.past_missions().last() else { return };
        let room = route::draw(tour, frame);
        let width = room.width - 4;
        let height = usize::from(room.height - 2);

        let paragraphs = paragraphs(tour, sortie, width);
        let mut rows = paragraphs.join(&Row::default());
        if rows.len() > height {
            rows = paragraphs.concat();
        }
        rows.push(Row::default());
        let rows_left = height.saturating_sub(rows.len());
        rows.extend(turning_points(&self.setbacks, width, rows_left));

        let block = boxed(&format!("Debriefing · {}", sortie.name)).padding(Padding::horizontal(1));
        frame.render_widget(Paragraph::new(rows).block(block), room);
        frame.set_cursor_position((room.x + 2, room.y + 1));
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Confirm) => Flow::Swap(next_step(app)),
            Some(Verb::Back) => Flow::Menu,
            Some(Verb::Log) => Flow::push(whole_log(app, Game::Tour)),
            Some(Verb::Vision) => {
                app.session.replay_name(Game::Tour).map_or(Flow::Stay, Flow::Watch)
            }
            _ => Flow::Stay,
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "go on"),
            (Verb::Vision, "replay"),
            (Verb::Log, "log"),
            (Verb::Back, "menu"),
            (Verb::Help, "help"),
        ]
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}

fn paragraphs(tour: &Tour, sortie: &PastMission, width: u16) -> Vec<Vec<Row>> {
    let verdict_ink = if sortie.is_won { Ink::Good } else { Ink::Bad };
    let verdict = line![
        inked(sortie.verdict.to_string().to_uppercase(), verdict_ink),
        label(format!("  {}", counted(sortie.turns as usize, "turn"))),
    ];
    let mut paragraphs = vec![
        vec![verdict],
        sortie.squad.iter().flat_map(|result| fate(tour, result, width)).collect(),
        wrapped(&tour.describe_aftermath().join(" "), Ink::Text, width),
    ];
    if let Some(closing) = tour.closing() {
        paragraphs.push(wrapped(closing, Ink::Accent, width));
    }
    paragraphs
}

fn fate(tour: &Tour, result: &TrooperResult, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(result.trooper);
    let (mark, ink) = match result.fate {
        Fate::Killed => ('†', Ink::Bad),
        Fate::Captured | Fate::CarriedOut(_) => ('!', Ink::Warning),
        _ if result.is_promoted => ('›', Ink::Good),
        _ => (' ', Ink::Text),
    };
    let name_width = Trooper::LONGEST_NAME + 1;
    let name = inked(format!("{mark} {}", fitted(&trooper.name, name_width)), ink);
    let mut rows = hanging(name, &capitalised(&tour.describe_fate(result)), ink, width);
    let class = fitted(trooper.class.name(), name_width);
    rows.push(line![label(format!("  {class}{}", capitalised(&result.deeds)))]);
    rows
}
