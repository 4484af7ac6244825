//! Between two stages of a stronghold, this screen shows how the squad stands and what lies ahead.

use ratatui::{
    Frame,
    widgets::{Padding, Paragraph},
};

use super::{issue, press_shared_key, route, wording::card};
use crate::{
    controller::Game,
    plain::capitalised,
    tour::{Order, Plight, Survival, Tour, Trooper, TrooperId},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        pictures::{Card, Cards},
        style::{Ink, Row, fitted, hanging, inked, wrapped},
        widgets::{boxed, confirm, cut_top, on_pick},
    },
};

pub struct Interlude;

impl Screen for Interlude {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let Some(tour) = app.session.games.tour() else { return };
        let room = route::draw(tour, &app.theme, frame);
        let block = boxed(&tour.describe_mission()).padding(Padding::horizontal(1));
        let area = block.inner(room);
        frame.render_widget(block, room);
        frame.set_cursor_position(area);

        let heading =
            wrapped(&tour.describe_stage_won().unwrap_or_default(), Ink::Good, area.width);
        let ahead = what_lies_ahead(tour, area.width);
        let spare = area.height.saturating_sub((heading.len() + ahead.len()) as u16 + 2);
        let (top, rest) = cut_top(area, heading.len() as u16 + 1);
        frame.render_widget(Paragraph::new(heading), top);

        let cards = tour.survivals().map(|(id, survival)| card_of(tour, id, survival)).collect();
        let bottom = if let Some(cards) = Cards::within(cards, area.width, spare, &app.theme) {
            let (place, bottom) = cut_top(rest, cards.height() + 1);
            frame.render_widget(cards, place);
            bottom
        } else {
            let rows: Vec<Row> = tour
                .survivals()
                .flat_map(|(id, survival)| rows_of(tour, id, survival, area.width))
                .collect();
            let (place, bottom) =
                cut_top(rest, rows.len() as u16 + u16::from(rows.len() as u16 <= spare));
            frame.render_widget(Paragraph::new(rows), place);
            bottom
        };
        frame.render_widget(Paragraph::new(ahead), bottom);
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let Some(tour) = app.session.games.tour() else { return Flow::Stay };
        match press.verb {
            Some(Verb::Confirm) => issue(app, &Order::Launch, Flow::Home),
            Some(Verb::Exit) => {
                let withdraw = on_pick(|app| issue(app, &Order::Withdraw, Flow::Home));
                confirm("Withdraw from the stronghold", &tour.describe_withdrawal(), withdraw)
            }
            verb => press_shared_key(app, verb),
        }
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "go on"),
            (Verb::Exit, "withdraw"),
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

fn what_lies_ahead(tour: &Tour, width: u16) -> Vec<Row> {
    let inks = std::iter::once(Ink::Strong).chain(std::iter::repeat(Ink::Text));
    tour.describe_next_stage()
        .iter()
        .zip(inks)
        .flat_map(|(line, ink)| wrapped(line, ink, width))
        .collect()
}

fn ink_of(survival: &Survival) -> Ink {
    match survival.plight {
        Plight::WalkedOut if survival.goes_on() => Ink::Text,
        Plight::WalkedOut | Plight::CarriedOut | Plight::LeftBehind => Ink::Warning,
        Plight::Dead { .. } => Ink::Bad,
    }
}

fn card_of(tour: &Tour, id: TrooperId, survival: &Survival) -> Card {
    let lines = vec![(capitalised(&tour.describe_survival(id, survival)), ink_of(survival))];
    Card { lines, is_lost: !survival.has_come_out(), ..card(tour.trooper(id)) }
}

fn rows_of(tour: &Tour, id: TrooperId, survival: &Survival, width: u16) -> Vec<Row> {
    let ink = ink_of(survival);
    let name = inked(fitted(&tour.trooper(id).name, Trooper::LONGEST_NAME + 1), ink);
    hanging(name, &capitalised(&tour.describe_survival(id, survival)), ink, width)
}
