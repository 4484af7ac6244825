//! Between missions the tour is at its base, which has three pages.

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
        App, Flow, Hotspots, Press, Screen,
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
    /// This is the index of the chosen line of the page.
    line: usize,
}

impl Base {
    pub fn new(tour: Option<&Tour>) -> Self {
        // A stronghold is the only offer and so is chosen already, but it is shown first all the same.
        let has_chosen =
            tour.is_some_and(|tour| tour.chosen().is_some() && tour.offers().len() > 1);
        Self { page: if has_chosen { Page::Squad } else { Page::Offers }, line: 0 }
    }

    fn last_line(&self, tour: &Tour) -> usize {
        let count = match self.page {
            Page::Offers => tour.offers().len(),
            Page::Squad => 1 + tour.roster().count(),
            Page::Quartermaster => quartermaster::wares(tour).len(),
        };
        count.saturating_sub(1)
    }

    fn turn_to(&mut self, page: Page, tour: &Tour) {
        self.page = page;
        self.line = 0;
        if page == Page::Offers
            && let Some(index) = tour.offers().iter().position(|offer| tour.chosen() == Some(offer))
        {
            self.line = index;
        }
    }

    /// Moves to the next or the previous line, or to the one whose number is typed.
    fn steer(&mut self, verb: Verb, tour: &Tour) {
        let last_line = self.last_line(tour);
        if let Some(by) = verb.turn() {
            let lines: Vec<_> = (0..=last_line).collect();
            self.line = cycle(&lines, self.line, by);
        } else if let Some(number) = verb.unit_number() {
            // On the squad's page, the launch comes before the first trooper.
            let first_numbered = if self.page == Page::Squad { 1 } else { 0 };
            self.line = (first_numbered + usize::from(number) - 1).min(last_line);
        }
    }

    fn is_on_the_launch(&self) -> bool {
        self.page == Page::Squad && self.line == squad::LAUNCH_LINE
    }

    fn tabs(&self) -> Row {
        let tab = |&page: &Page| {
            if page == self.page {
                inked(format!("[{page}]"), Style::from(Ink::Accent).reversed())
            } else {
                inked(format!(" {page} "), Ink::Faint)
            }
        };
        Page::VARIANTS.iter().map(tab).collect()
    }
}

impl Screen for Base {
    fn draw(&mut self, app: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Some(tour) = app.session.games.tour() else { return };
        let room = route::draw(tour, &app.theme, frame);
        let [tabs, page] =
            room.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        frame.render_widget(line![label(tour.describe_mission() + " ")].right_aligned(), tabs);
        frame.render_widget(self.tabs(), tabs);
        hotspots.add_tabs(tabs, &self.tabs(), self.page as usize, Verb::Next);
        self.line = self.line.min(self.last_line(tour));
        hotspots.scroll_list(self.line, self.last_line(tour) + 1);
        match self.page {
            Page::Offers => offers::draw(tour, &app.theme, self.line, frame, page, hotspots),
            Page::Squad => squad::draw(tour, &app.theme, self.line, frame, page, hotspots),
            Page::Quartermaster => quartermaster::draw(tour, self.line, frame, page, hotspots),
        }
    }

    fn press(&mut self, app: &mut App, press: Press) -> Flow {
        let Some(tour) = app.session.games.tour() else { return Flow::Stay };
        let Some(verb) = press.verb else { return Flow::Stay };
        self.line = self.line.min(self.last_line(tour));
        match (verb, self.page) {
            (Verb::Back, _) => return Flow::Menu,
            (Verb::Next, page) => self.turn_to(cycle(Page::VARIANTS, page, 1), tour),
            (Verb::Previous, page) => self.turn_to(cycle(Page::VARIANTS, page, -1), tour),
            (Verb::Confirm, Page::Offers) => {
                offers::choose(app, self.line);
                self.page = Page::Squad;
                self.line = squad::LAUNCH_LINE;
            }
            (Verb::Confirm, Page::Squad) if self.is_on_the_launch() && tour.chosen().is_none() => {
                self.turn_to(Page::Offers, tour);
            }
            (Verb::Confirm, Page::Squad) => return squad::confirm(app, self.line),
            (Verb::Look, Page::Squad) => return squad::look(tour, self.line),
            (Verb::Confirm, Page::Quartermaster) => return quartermaster::buy(app, self.line),
            _ => self.steer(verb, tour),
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let for_the_page: &[Hint] = match self.page {
            Page::Offers => &[(Verb::Confirm, "take this mission")],
            Page::Squad if self.is_on_the_launch() => &[(Verb::Confirm, "launch")],
            Page::Squad => &[(Verb::Confirm, "swap or equip"), (Verb::Look, "details")],
            Page::Quartermaster => &[(Verb::Confirm, "buy")],
        };
        let everywhere = [(Verb::Next, "next page"), (Verb::Back, "menu"), (Verb::Help, "help")];
        [&[(Verb::North, "choose")], for_the_page, &everywhere].concat()
    }

    fn help_subject(&self, app: &App) -> Option<String> {
        if self.page != Page::Quartermaster {
            return None;
        }
        quartermaster::help_subject(app.session.games.tour()?, self.line)
    }

    fn game(&self) -> Option<Game> {
        Some(Game::Tour)
    }
}
