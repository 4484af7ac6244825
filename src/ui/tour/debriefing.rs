//! What each trooper did, and what it cost them.

use ratatui::{
    Frame,
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::{next_step, route};
use crate::{
    controller::{Entry, Game},
    plain::{capitalised, counted},
    tour::{Fate, Tour, Trooper, TrooperResult},
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb},
        style::{Ink, Row, fitted, hanging, inked, label, wrapped},
        widgets::{boxed, turning_points, whole_log},
    },
};

pub struct Debriefing {
    /// Those that went against the squad.
    turning_points: Vec<Entry>,
}

impl Debriefing {
    pub fn new(app: &App) -> Self {
        let mut log = app.session.games.whole_log(Game::Tour);
        log.retain(Entry::is_a_setback);
        Self { turning_points: log }
    }
}

impl Screen for Debriefing {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some((tour, sortie)) =
            app.session.games.tour().and_then(|it| Some((it, it.sorties().last()?)))
        else {
            return;
        };
        let room = route::draw(tour, frame);
        let (width, height) = (room.width - 4, usize::from(room.height - 2));
        let verdict = line![
            inked(
                sortie.verdict.to_string().to_uppercase(),
                if sortie.is_won { Ink::Good } else { Ink::Bad }
            ),
            label(format!("  {}", counted(sortie.turns as usize, "turn"))),
        ];
        let mut parts = vec![
            vec![verdict],
            sortie.squad.iter().flat_map(|home| fate(tour, home, width)).collect(),
            wrapped(&tour.describe_aftermath().join(" "), Ink::Text, width),
        ];
        parts.extend(tour.closing().map(|closing| wrapped(closing, Ink::Accent, width)));
        let mut rows = parts.join(&Row::default());
        if rows.len() > height {
            rows = parts.concat();
        }
        let turned =
            turning_points(&self.turning_points, width, height.saturating_sub(rows.len() + 1));
        rows.extend([Row::default()].into_iter().chain(turned));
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

fn fate(tour: &Tour, home: &TrooperResult, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(home.trooper);
    let (mark, ink) = match home.fate {
        Fate::Killed => ('†', Ink::Bad),
        Fate::Captured | Fate::CarriedOut(_) => ('!', Ink::Warning),
        _ if home.is_promoted => ('›', Ink::Good),
        _ => (' ', Ink::Text),
    };
    let name = inked(format!("{mark} {}", fitted(&trooper.name, Trooper::LONGEST_NAME + 1)), ink);
    let mut rows = hanging(name, &capitalised(&tour.describe_fate(home)), ink, width);
    let deeds = capitalised(&home.deeds);
    rows.push(line![label(format!(
        "  {}{deeds}",
        fitted(trooper.class.name(), Trooper::LONGEST_NAME + 1)
    ))]);
    rows
}
