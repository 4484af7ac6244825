//! When a tour is over, this screen tells of each trooper in turn, a few to a page.

use ratatui::{
    Frame,
    layout::{Constraint, Rect},
    macros::line,
    widgets::Paragraph,
};

use super::{ending::EndOfTour, route};
use crate::{
    controller::Game,
    tour::{Trooper, TrooperState},
    ui::{
        App, Flow, Hotspots, Press, Screen,
        keys::{Hint, Verb},
        pictures::Portrait,
        style::{Ink, Row, Theme, inked, label, wrapped},
        widgets::{cut_right, cut_top, ruled},
    },
};

const WIDEST: u16 = 96;

#[derive(Default)]
pub struct Epilogue {
    /// This is the index of the first trooper on the page.
    first: usize,
    /// The first trooper of each page before this one.
    earlier_pages: Vec<usize>,
    /// How many troopers the last frame had room for.
    shown: usize,
}

impl Screen for Epilogue {
    fn draw(&mut self, app: &App, frame: &mut Frame, _: &mut Hotspots) {
        let Some(tour) = app.session.games.tour() else { return };
        let room =
            route::draw(tour, &app.theme, frame).centered_horizontally(Constraint::Max(WIDEST));
        let block = ruled("Epilogue", Ink::Frame);
        let mut area = block.inner(room);
        frame.render_widget(block, room);
        frame.set_cursor_position(area);

        self.shown = 0;
        for (id, story) in tour.epilogue().into_iter().skip(self.first) {
            let farewell = Farewell::new(tour.trooper(id), &story, area.width, &app.theme);
            if farewell.height() > area.height && self.shown > 0 {
                break;
            }
            let place;
            (place, area) = cut_top(area, farewell.height() + 1);
            farewell.draw(frame, place);
            self.shown += 1;
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let count = app.session.games.tour().map_or(0, |tour| tour.roster().count());
        let next = self.first + self.shown.max(1);
        match press.verb {
            Some(Verb::Confirm | Verb::South | Verb::East) if next < count => {
                self.earlier_pages.push(self.first);
                self.first = next;
            }
            Some(Verb::North | Verb::West) => self.first = self.earlier_pages.pop().unwrap_or(0),
            Some(Verb::Confirm | Verb::Back) => return Flow::Swap(Box::new(EndOfTour)),
            _ => {}
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![
            (Verb::Confirm, "continue"),
            (Verb::North, "turn the page"),
            (Verb::Back, "skip"),
            (Verb::Help, "help"),
        ]
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}

/// One trooper's story, beside their portrait if the terminal can show one.
struct Farewell<'a> {
    portrait: Option<Portrait<'a>>,
    rows: Vec<Row>,
}

impl<'a> Farewell<'a> {
    fn new(trooper: &'a Trooper, story: &str, width: u16, theme: &'a Theme) -> Self {
        let is_lost = matches!(trooper.state, TrooperState::Dead { .. });
        let portrait = theme.palette().map(|palette| Portrait {
            name: &trooper.name,
            class: trooper.class,
            is_lost,
            palette,
        });
        let name = if is_lost {
            inked(format!("† {}", trooper.name), Ink::Bad)
        } else {
            inked(trooper.name.clone(), Ink::Strong)
        };
        let mut rows = vec![line![name, label(format!(", {}", trooper.class))]];
        let margin = if portrait.is_some() { Portrait::SIZE.width + 2 } else { 0 };
        rows.extend(wrapped(story, Ink::Text, width - margin));
        Self { portrait, rows }
    }

    fn height(&self) -> u16 {
        let least = if self.portrait.is_some() { Portrait::SIZE.height } else { 0 };
        (self.rows.len() as u16).max(least)
    }

    fn draw(self, frame: &mut Frame, mut place: Rect) {
        if let Some(portrait) = self.portrait {
            let face;
            (face, place) = cut_right(place, place.width - Portrait::SIZE.width - 2);
            frame.render_widget(portrait, face);
        }
        frame.render_widget(Paragraph::new(self.rows), place);
    }
}
