//! Text to read: pages that scroll, and short notices.

use std::cell::Cell;

use ratatui::layout::{Margin, Position, Rect};

use crate::ui::{
    App, Flow, Press, Screen,
    keys::{Hint, Verb},
    paint::{Canvas, Ink, Row, inked, wrapped},
};

pub struct Page {
    pub title: String,
    pub rows: Vec<Row>,
}

pub struct Reader {
    pages: Vec<Page>,
    page: usize,
    /// The first row shown, which drawing keeps within the page.
    top: Cell<usize>,
    height: Cell<usize>,
}

impl Reader {
    /// Rows are broken to fit the smallest screen, which is also a good width to read.
    pub const WIDTH: u16 = 76;

    pub fn new(pages: Vec<Page>) -> Self {
        Self { pages, page: 0, top: Cell::new(0), height: Cell::new(1) }
    }

    pub fn of(title: &str, rows: Vec<Row>) -> Self {
        Self::new(vec![Page { title: title.into(), rows }])
    }

    pub fn scrolled_to_end(self) -> Self {
        Self { top: Cell::new(usize::MAX), ..self }
    }

    pub fn turned_to(self, title: &str) -> Self {
        Self { page: self.pages.iter().position(|it| it.title == title).unwrap_or(0), ..self }
    }
}

impl Screen for Reader {
    fn draw(&self, _: &App, canvas: &mut Canvas) {
        let Some(page) = self.pages.get(self.page) else { return };
        let tab = |it: &Page| {
            if it.title == page.title && self.pages.len() > 1 {
                format!("[{}]", it.title)
            } else {
                it.title.clone()
            }
        };
        let title = self.pages.iter().map(tab).collect::<Vec<_>>().join("  ");
        let tallest = self.pages.iter().map(|it| it.rows.len()).max().unwrap_or(0);
        let area = canvas.popup(
            &title,
            Self::WIDTH,
            tallest.min(usize::from(canvas.stage().height)) as u16,
        );
        self.height.set(area.height.into());
        self.top.set(self.top.get().min(page.rows.len().saturating_sub(area.height.into())));
        canvas.rows(area, &page.rows[self.top.get()..]);
        if self.top.get() + self.height.get() < page.rows.len() {
            canvas.tag(Rect { y: area.bottom(), ..area }, inked(" ▾ more ", Ink::Accent));
        }
        canvas.cursor = Some(Position::new(area.x, area.y));
    }

    fn press(&mut self, _: &mut App, press: Press) -> Flow {
        let (top, screenful, count) =
            (self.top.get(), self.height.get().saturating_sub(1), self.pages.len());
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
        (self.page, self.top) = (page, Cell::new(top));
        Flow::Stay
    }

    fn hints(&self, _: &App) -> Vec<Hint> {
        let scrolls = self.pages.iter().any(|page| page.rows.len() > self.height.get());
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
    fn draw(&self, _: &App, canvas: &mut Canvas) {
        let rows: Vec<_> = self.0.iter().flat_map(|text| wrapped(text, Ink::Text, 70)).collect();
        let area = canvas.popup("Note", 70, rows.len().min(99) as u16 + 2);
        canvas.rows(area.inner(Margin::new(0, 1)), &rows);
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
