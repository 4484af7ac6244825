//! The debriefing of a tour's mission tells what each trooper did, and what it cost them.

use ratatui::{
    Frame,
    macros::line,
    widgets::{Padding, Paragraph},
};

use super::{next_step, press_shared_key, route, wording::card};
use crate::{
    controller::{Entry, Game},
    plain::{capitalised, counted},
    tour::{Fate, PastMission, Tour, Trooper, TrooperResult},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        pictures::{Card, Cards, Scenery},
        style::{Ink, Row, fitted, hanging, inked, label, wrapped},
        widgets::{boxed, cut_top, stage, turning_points},
    },
};

/// From this height, there is room for a picture.
const ROOMY: u16 = 27;
/// This paragraph follows the verdict, and portraits take its place where there is room.
const FATES: usize = 1;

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
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let Some(tour) = app.session.games.tour() else { return };
        let Some(mission) = tour.past_missions().last() else { return };
        let dead = mission.squad.iter().filter(|result| result.fate == Fate::Killed).count();
        let picture =
            Scenery::of_an_ending(mission.is_won, mission.squad.len() - dead, dead, &app.theme);
        let stage_height = stage(frame).height;
        let picture_height =
            if stage_height < ROOMY { 0 } else { Scenery::height_above(stage_height) };
        let room = route::draw_under(picture, picture_height, tour, frame);
        let block =
            boxed(&format!("Debriefing · {}", mission.name)).padding(Padding::horizontal(1));
        let mut area = block.inner(room);
        frame.render_widget(block, room);
        frame.set_cursor_position(area);

        let mut paragraphs = paragraphs(tour, mission, area.width);
        let spare = area.height.saturating_sub(paragraphs.concat().len() as u16);
        let cards = mission.squad.iter().map(|result| card_of(tour, result)).collect();
        if let Some(cards) = Cards::within(
            cards,
            area.width,
            (spare + paragraphs[FATES].len() as u16).saturating_sub(2),
            &app.theme,
        ) {
            let (top, place);
            (top, area) = cut_top(area, 2);
            (place, area) = cut_top(area, cards.height() + 1);
            frame.render_widget(Paragraph::new(paragraphs[0].clone()).centered(), top);
            frame.render_widget(cards, place);
            paragraphs.drain(..=FATES);
        }
        let height = usize::from(area.height);
        let mut rows = paragraphs.join(&Row::default());
        if rows.len() > height {
            rows = paragraphs.concat();
        }
        rows.push(Row::default());
        let rows_left = height.saturating_sub(rows.len());
        rows.extend(turning_points(&self.setbacks, area.width, rows_left));
        frame.render_widget(Paragraph::new(rows), area);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        match press.verb {
            Some(Verb::Confirm) => Flow::Swap(next_step(app)),
            verb => press_shared_key(app, verb),
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "continue"),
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

fn paragraphs(tour: &Tour, mission: &PastMission, width: u16) -> Vec<Vec<Row>> {
    let verdict_ink = if mission.is_won { Ink::Good } else { Ink::Bad };
    let verdict = line![
        inked(mission.verdict.to_string().to_uppercase(), verdict_ink),
        label(format!("  {}", counted(mission.turns as usize, "turn"))),
    ];
    let mut paragraphs = vec![
        vec![verdict],
        mission.squad.iter().flat_map(|result| fate(tour, result, width)).collect(),
        wrapped(&tour.describe_aftermath().join(" "), Ink::Text, width),
    ];
    if let Some(closing) = tour.closing() {
        paragraphs.push(wrapped(closing, Ink::Accent, width));
    }
    paragraphs
}

fn mark_and_ink(result: &TrooperResult) -> (char, Ink) {
    match result.fate {
        Fate::Killed => ('†', Ink::Bad),
        Fate::Captured | Fate::CarriedOut(_) => ('!', Ink::Warning),
        _ if result.is_promoted => ('›', Ink::Good),
        _ => (' ', Ink::Text),
    }
}

fn card_of(tour: &Tour, result: &TrooperResult) -> Card {
    let (_, ink) = mark_and_ink(result);
    let lines = vec![
        (capitalised(&tour.describe_fate(result)), ink),
        (capitalised(&result.deeds), Ink::Faint),
    ];
    Card { lines, ..card(tour.trooper(result.trooper)) }
}

fn fate(tour: &Tour, result: &TrooperResult, width: u16) -> Vec<Row> {
    let trooper = tour.trooper(result.trooper);
    let (mark, ink) = mark_and_ink(result);
    let name_width = Trooper::LONGEST_NAME + 1;
    let name = inked(format!("{mark} {}", fitted(&trooper.name, name_width)), ink);
    let class = label(format!("  {}", fitted(trooper.class.name(), name_width)));
    [
        hanging(name, &capitalised(&tour.describe_fate(result)), ink, width),
        hanging(class, &capitalised(&result.deeds), Ink::Faint, width),
    ]
    .concat()
}
