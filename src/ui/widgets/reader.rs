//! Pages of text that scroll.

use std::ops::Range;

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    text::{Line, Text},
};
use unicode_width::UnicodeWidthStr;

use super::{pop_up, stage};
use crate::ui::{
    App, Flow, Hotspots, Press, Screen,
    keys::{Hint, Verb},
    style::{Ink, Row, inked},
};

pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
}

pub struct Reader {
    pages: Vec<Page>,
    page: usize,
    /// The first row that is shown. Drawing brings it back within the page.
    top: usize,
    /// How many rows the last frame had room for.
    height: usize,
}

impl Reader {
    /// Rows are broken to fit the smallest screen, which is also a good width to read.
    pub const WIDTH: u16 = 76;

    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, page: 0, top: 0, height: 1 }
    }

    pub fn of(title: &str, rows: Vec<Row>) -> Self {
        Self::new(vec![Page { title: title.into(), rows }])
    }

    pub fn scrolled_to_end(self) -> Self {
        Self { top: usize::MAX, ..self }
    }

    pub fn turned_to(self, title: &str) -> Self {
        let page = self.pages.iter().position(|page| page.title == title).unwrap_or(0);
        Self { page, ..self }
    }

    /// Lists the titles that fit, with brackets round that of the open page, and the page that each turns to.
    fn tabs(&self) -> Vec<(usize, String)> {
        let mut tabs: Vec<String> = self.pages.iter().map(|page| page.title.clone()).collect();
        if tabs.len() > 1 {
            tabs[self.page] = format!("[{}]", tabs[self.page]);
        }
        // Titles are dropped from whichever end is farther from the open page, until the rest fit.
        let mut shown = 0..tabs.len();
        let row = |shown: &Range<usize>| {
            let mut row = Vec::new();
            if shown.start > 0 {
                row.push((shown.start - 1, "‹ ".into()));
            }
            for page in shown.clone() {
                let gap = if page > shown.start { "  " } else { "" };
                row.push((page, format!("{gap}{}", tabs[page])));
            }
            if shown.end < tabs.len() {
                row.push((shown.end, " ›".into()));
            }
            row
        };
        let width = |shown| row(&shown).iter().map(|(_, tab)| tab.width()).sum::<usize>();
        while shown.len() > 1 && width(shown.clone()) > Self::WIDTH.into() {
            if self.page - shown.start > shown.end - 1 - self.page {
                shown.start += 1;
            } else {
                shown.end -= 1;
            }
        }
        row(&shown)
    }

    fn turn_page(&mut self, by: isize) {
        self.page = (self.page as isize + by).rem_euclid(self.pages.len() as isize) as usize;
        self.top = 0;
    }
}

impl Screen for Reader {
    fn draw(&mut self, _: &App, frame: &mut Frame, hotspots: &mut Hotspots) {
        let Some(page) = self.pages.get(self.page) else { return };
        let tallest = self.pages.iter().map(|page| page.rows.len()).max().unwrap_or(0);
        let height = tallest.min(stage(frame).height.into()) as u16;
        let tabs = self.tabs();
        let title: String = tabs.iter().map(|(_, tab)| tab.as_str()).collect();
        let area = pop_up(frame, &title, Self::WIDTH, height);
        hotspots.add_window(area.outer(Margin::new(2, 1)));
        let mut x = area.x;
        for (page, tab) in tabs {
            let presses = (page + self.pages.len() - self.page) % self.pages.len();
            let place = Rect::new(x, area.y - 1, tab.width() as u16, 1);
            hotspots.add_keys(place, vec![Verb::Next; presses]);
            x = place.right();
        }
        hotspots.scroll_text();
        self.height = area.height.into();
        self.top = self.top.min(page.rows.len().saturating_sub(self.height));
        let shown: Text = page.rows.iter().skip(self.top).take(self.height).cloned().collect();
        frame.render_widget(shown, area);
        if self.top + self.height < page.rows.len() {
            let more = Line::from(inked(" ▼ more ", Ink::Accent)).right_aligned();
            let foot = Rect { y: area.bottom(), height: 1, ..area };
            frame.render_widget(more, foot);
            hotspots.add_keys(foot, [Verb::Switch]);
        }
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let Some(verb) = press.verb else { return Flow::Stay };
        let screenful = self.height.saturating_sub(1);
        // The diagonals are Home, End, PgUp and PgDn.
        match verb {
            Verb::Back | Verb::Confirm | Verb::Help | Verb::Log | Verb::Briefing => {
                return Flow::Pop;
            }
            Verb::South => self.top = self.top.saturating_add(1),
            Verb::North => self.top = self.top.saturating_sub(1),
            Verb::SouthEast | Verb::Switch => self.top = self.top.saturating_add(screenful),
            Verb::NorthEast => self.top = self.top.saturating_sub(screenful),
            Verb::NorthWest => self.top = 0,
            Verb::SouthWest => self.top = usize::MAX,
            Verb::Next | Verb::East => self.turn_page(1),
            Verb::Previous | Verb::West => self.turn_page(-1),
            _ => {}
        }
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let scrolls = self.pages.iter().any(|page| page.rows.len() > self.height);
        let mut hints = Vec::new();
        if self.pages.len() > 1 {
            hints.extend([(Verb::Search, "search"), (Verb::Next, "next page")]);
        }
        if scrolls {
            hints.extend([(Verb::North, "scroll"), (Verb::Switch, "more")]);
        }
        hints.push((Verb::Back, "back"));
        hints
    }

    fn is_overlay(&self) -> bool {
        true
    }

    fn takes_help_key(&self) -> bool {
        true
    }
}
