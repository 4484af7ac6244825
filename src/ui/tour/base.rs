//! The base between missions: three pages, and a line chosen on each.

use ratatui::{
    Frame,
    layout::{Constraint, Layout},
    macros::line,
    style::Style,
};
use strum::{Display, VariantArray};

use super::{offers, quartermaster, route, squad};
use crate::{
    controller::Game,
    tour::Tour,
    ui::{
        App, Flow, Press, Screen,
        keys::{Hint, Verb, cycle},
        style::{Ink, Row, inked, label},
    },
};

#[derive(Clone, Copy, PartialEq, Eq, Display, VariantArray)]
enum Page {
    Offers,
    Squad,
    Quartermaster,
}

pub struct Base {
    page: Page,
    at: usize,
}

impl Base {
    /// A stronghold is looked at first, though there is nothing to choose.
    pub fn new(tour: Option<&Tour>) -> Self {
        let has_chosen = tour.is_some_and(|it| it.chosen().is_some() && it.offers().len() > 1);
        Self { page: if has_chosen { Page::Squad } else { Page::Offers }, at: 0 }
    }

    fn lines(&self, tour: &Tour) -> usize {
        match self.page {
            Page::Offers => tour.offers().len(),
            Page::Squad => 1 + tour.roster().count(),
            Page::Quartermaster => quartermaster::wares(tour).len(),
        }
        .max(1)
    }

    fn turn_to(&mut self, page: Page, tour: &Tour) {
        let chosen = tour.offers().iter().position(|offer| tour.chosen() == Some(offer));
        (self.page, self.at) = (page, chosen.filter(|_| page == Page::Offers).unwrap_or(0));
    }

    fn tabs(&self) -> Row {
        let tab = |&page: &Page| {
            let style = if page == self.page {
                Style::from(Ink::Accent).reversed()
            } else {
                Ink::Faint.into()
            };
            inked(if page == self.page { format!("[{page}]") } else { format!(" {page} ") }, style)
        };
        Page::VARIANTS.iter().map(tab).collect()
    }
}

impl Screen for Base {
    fn draw(&mut self, app: &App, frame: &mut Frame) {
        let Some(tour) = app.session.games.tour() else { return };
        let room = route::draw(tour, frame);
        let [tabs, page] =
            room.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        frame.render_widget(line![label(tour.describe_mission() + " ")].right_aligned(), tabs);
        frame.render_widget(self.tabs(), tabs);
        self.at = self.at.min(self.lines(tour) - 1);
        match self.page {
            Page::Offers => offers::draw(tour, self.at, frame, page),
            Page::Squad => squad::draw(tour, self.at, frame, page),
            Page::Quartermaster => quartermaster::draw(tour, self.at, frame, page),
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let (Some(tour), Some(verb)) = (app.session.games.tour(), press.verb) else {
            return Flow::Stay;
        };
        let lines = self.lines(tour);
        self.at = self.at.min(lines - 1);
        match (verb, self.page) {
            (Verb::Back, _) => return Flow::Menu,
            (Verb::Next | Verb::Previous, page) => {
                self.turn_to(cycle(Page::VARIANTS, page, verb.turn().unwrap_or(1)), tour);
            }
            (Verb::Confirm, Page::Offers) => {
                offers::choose(app, self.at);
                (self.page, self.at) = (Page::Squad, 0);
            }
            (Verb::Confirm, Page::Squad) if self.at == 0 && tour.chosen().is_none() => {
                self.turn_to(Page::Offers, tour);
            }
            (Verb::Confirm | Verb::Look, Page::Squad) => return squad::act(app, self.at, verb),
            (Verb::Confirm, Page::Quartermaster) => return quartermaster::buy(app, self.at),
            _ => {
                let stepped = verb
                    .turn()
                    .map(|by| (self.at as isize + by).rem_euclid(lines as isize) as usize);
                let numbered = verb
                    .unit_number()
                    .map(|it| usize::from(it) - usize::from(self.page != Page::Squad));
                self.at = stepped.or(numbered).unwrap_or(self.at).min(lines - 1);
            }
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let own: &[Hint] = match self.page {
            Page::Offers => &[(Verb::Confirm, "take it")],
            Page::Squad if self.at == 0 => &[(Verb::Confirm, "launch")],
            Page::Squad => &[(Verb::Confirm, "swap, kit or rename"), (Verb::Look, "file")],
            Page::Quartermaster => &[(Verb::Confirm, "buy")],
        };
        let rest = [(Verb::Next, "next page"), (Verb::Back, "menu"), (Verb::Help, "help")];
        [&[(Verb::North, "choose")], own, &rest].concat()
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}
