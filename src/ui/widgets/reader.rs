//! Text to read: pages that scroll, and short notices.

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    text::{Line, Text},
    widgets::Paragraph,
};

use super::{pop_up, stage};
use crate::ui::{
    App, Flow, Press, Screen,
    keys::{Hint, Verb},
    style::{Ink, Row, inked, wrapped},
};

pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
}

pub struct Reader {
    pages: Vec<Page>,
    page: usize,
    /// The first row shown, which drawing keeps within the page.
    top: usize,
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
        Self { page: self.pages.iter().position(|it| it.title == title).unwrap_or(0), ..self }
    }
}

impl Screen for Reader {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        let Some(page) = self.pages.get(self.page) else { return };
        let tab = |it: &Page| {
            if it.title == page.title && self.pages.len() > 1 {
                format!("[{}]", it.title)
            } else {
                it.title.clone()
            }
        };
        let tabs = Vec::from_iter(self.pages.iter().map(tab));
        let title = Some(tabs.join("  "))
            .filter(|it| it.len() <= Self::WIDTH.into())
            .unwrap_or(tabs.join(" "));
        let tallest = self.pages.iter().map(|it| it.rows.len()).max().unwrap_or(0);
        let height = tallest.min(stage(frame).height.into()) as u16;
        let area = pop_up(frame, &title, Self::WIDTH, height);
        self.height = area.height.into();
        self.top = self.top.min(page.rows.len().saturating_sub(self.height));
        let shown = page.rows.iter().skip(self.top).take(self.height).cloned();
        frame.render_widget(Text::from_iter(shown), area);
        if self.top + self.height < page.rows.len() {
            let more = Line::from(inked(" ▾ more ", Ink::Accent)).right_aligned();
            frame.render_widget(more, Rect { y: area.bottom(), ..area });
        }
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let (top, screenful, count) = (self.top, self.height.saturating_sub(1), self.pages.len());
        let (page, top) = match press.verb {
            Some(Verb::Back | Verb::Confirm | Verb::Help | Verb::Log | Verb::Briefing) => {
                return Flow::Pop;
            }
            Some(Verb::South) => (self.page, top.saturating_add(1)),
            Some(Verb::North) => (self.page, top.saturating_sub(1)),
            Some(Verb::SouthEast | Verb::Switch) => (self.page, top.saturating_add(screenful)),
            Some(Verb::NorthEast) => (self.page, top.saturating_sub(screenful)),
            Some(Verb::NorthWest) => (self.page, 0),
            Some(Verb::SouthWest) => (self.page, usize::MAX),
            Some(Verb::Next | Verb::East) => ((self.page + 1) % count, 0),
            Some(Verb::Previous | Verb::West) => ((self.page + count - 1) % count, 0),
            _ => (self.page, top),
        };
        (self.page, self.top) = (page, top);
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let scrolls = self.pages.iter().any(|page| page.rows.len() > self.height);
        let mut hints = Vec::new();
        if self.pages.len() > 1 {
            hints.push((Verb::Next, "next page"));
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

/// Paragraphs that must be seen before play goes on.
pub struct Notice(pub Vec<String>);

impl Screen for Notice {
    fn draw(&mut self, _: &App, frame: &mut Frame) {
        let rows: Vec<_> = self.0.iter().flat_map(|text| wrapped(text, Ink::Text, 70)).collect();
        let area = pop_up(frame, "Note", 70, rows.len().min(99) as u16 + 2);
        frame.render_widget(Paragraph::new(rows), area.inner(Margin::new(0, 1)));
    }

    fn press(&mut self, _: &mut App, _: Press) -> Flow {
        Flow::Pop
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        vec![(Verb::Confirm, "go on")]
    }

    fn is_overlay(&self) -> bool {
        true
    }
}
