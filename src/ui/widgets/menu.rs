//! A list to choose from.

use std::ops::Range;

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Constraint, Layout, Position, Rect},
    macros::line,
    style::Style,
    text::Span,
    widgets::{List, ListState, Paragraph, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::pop_up;
use crate::ui::{
    keys::{Hint, Verb},
    style::{Ink, fitted, inked, wrapped},
};

const NARROWEST: usize = 34;
const WIDEST: usize = 74;

pub const MENU_HINTS: [Hint; 3] =
    [(Verb::North, "choose"), (Verb::Confirm, "confirm"), (Verb::Back, "back")];

#[derive(Clone)]
pub struct Choice<T> {
    pub label: String,
    pub detail: String,
    /// Shown under the list while it is the one chosen.
    pub about: String,
    /// It is shown faint, as choosing it will only say why it cannot be done.
    pub greyed: bool,
    pub value: T,
}

impl<T> Choice<T> {
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            about: String::new(),
            greyed: false,
            value,
        }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// A value that left and right change.
    pub fn setting(self, value: impl ToString) -> Self {
        self.detail(format!("‹ {} ›", value.to_string()))
    }

    pub fn about(self, about: impl Into<String>) -> Self {
        Self { about: about.into(), ..self }
    }

    pub fn greyed(self, greyed: bool) -> Self {
        Self { greyed, ..self }
    }
}

#[derive(Clone)]
pub struct Menu<T> {
    pub title: String,
    pub preface: String,
    pub choices: Vec<Choice<T>>,
    pub at: usize,
}

impl<T> Menu<T> {
    pub fn new(title: impl Into<String>, choices: impl IntoIterator<Item = Choice<T>>) -> Self {
        Self {
            title: title.into(),
            preface: String::new(),
            choices: choices.into_iter().collect(),
            at: 0,
        }
    }

    pub fn preface(self, preface: impl Into<String>) -> Self {
        Self { preface: preface.into(), ..self }
    }

    pub fn at(self, at: usize) -> Self {
        Self { at: at.min(self.choices.len().saturating_sub(1)), ..self }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.choices.get(self.at).map(|choice| &choice.value)
    }

    /// Where a verb moves to in the list, which for most is nowhere.
    pub fn steered(&self, verb: Option<Verb>) -> usize {
        let count = self.choices.len().max(1);
        match verb {
            Some(Verb::South | Verb::Next) => (self.at + 1) % count,
            Some(Verb::North | Verb::Previous) => (self.at + count - 1) % count,
            Some(Verb::SouthEast) => (self.at + 10).min(count - 1),
            Some(Verb::NorthEast) => self.at.saturating_sub(10),
            Some(Verb::NorthWest) => 0,
            Some(Verb::SouthWest) => count - 1,
            _ => verb
                .and_then(Verb::unit_number)
                .map_or(self.at, |number| usize::from(number).min(count) - 1),
        }
    }

    /// Opens it in a box of its own size.
    pub fn pop_up(&self, frame: &mut Frame) {
        let widest = |part: fn(&Choice<T>) -> &str| {
            self.choices.iter().map(|it| part(it).width()).max().unwrap_or(0)
        };
        let prose = widest(|it| &it.about).max(self.preface.width()).min(52);
        let width = (widest(|choice| &choice.label) + widest(|choice| &choice.detail) + 5)
            .max(prose)
            .clamp(NARROWEST, WIDEST) as u16;
        let (above, below) = self.prose_heights(width);
        let area =
            pop_up(frame, &self.title, width, above + self.choices.len().min(200) as u16 + below);
        frame.render_widget(self, area);
        frame.set_cursor_position(self.cursor(area));
    }

    /// Where the chosen line is, when drawn in `area`.
    pub fn cursor(&self, area: Rect) -> Position {
        let [_, list, _] = self.parts(area);
        Position::new(list.x, list.y + (self.at - self.shown(list).start) as u16)
    }

    /// The areas of the preface, the list, and what is said of the chosen line.
    fn parts(&self, area: Rect) -> [Rect; 3] {
        let (above, below) = self.prose_heights(area.width);
        let gap = u16::from(below > 0);
        let [preface, list, _, about] = area.layout(&Layout::vertical([
            Constraint::Length(above),
            Constraint::Fill(1),
            Constraint::Length(gap),
            Constraint::Length(below - gap),
        ]));
        [preface, list, about]
    }

    /// The choices that fit in the list, with the chosen one near the middle.
    fn shown(&self, list: Rect) -> Range<usize> {
        let (height, count) = (usize::from(list.height), self.choices.len());
        let first = self.at.saturating_sub(height / 2).min(count.saturating_sub(height));
        first..(first + height).min(count)
    }

    /// The rows above and below the list, each with a blank one to set it off.
    fn prose_heights(&self, width: u16) -> (u16, u16) {
        let height = |text: &str| {
            if text.is_empty() { 0 } else { wrapped(text, Ink::Text, width).len() as u16 + 1 }
        };
        (height(&self.preface), self.choices.iter().map(|it| height(&it.about)).max().unwrap_or(0))
    }
}

/// Says that a list goes on past the rows shown. At the left, a mark would pass for the pointer.
pub fn mark_cut_ends(shown: Range<usize>, count: usize, list: Rect, buf: &mut Buffer) {
    let ends = [
        (shown.start > 0, " ▴", list.rows().next()),
        (shown.end < count, " ▾", list.rows().next_back()),
    ];
    for (is_cut, mark, row) in ends {
        if let Some(row) = row.filter(|_| is_cut) {
            line![inked(mark, Ink::Accent)].right_aligned().render(row, buf);
        }
    }
}

impl<T> Widget for &Menu<T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [preface, list, about] = self.parts(area);
        let shown = self.shown(list);
        let label_width = self.choices.iter().map(|it| it.label.width()).max().unwrap_or(0) + 2;
        let items = shown.clone().map(|index| {
            let Choice { label, detail, greyed, .. } = &self.choices[index];
            let pointer = if index == self.at { "▸ " } else { "  " };
            let ink = |usual| if *greyed { Ink::Faint } else { usual };
            let label = inked(fitted(label, label_width), ink(Ink::Text));
            line![inked(pointer, Ink::Accent), label, Span::styled(detail, ink(Ink::Accent))]
        });
        let choices = List::new(items).highlight_style(Style::from(Ink::Accent).reversed());
        let mut state = ListState::default().with_selected(Some(self.at - shown.start));
        StatefulWidget::render(choices, list, buf, &mut state);
        mark_cut_ends(shown, self.choices.len(), list, buf);
        let said = self.choices.get(self.at).map_or("", |choice| &choice.about);
        Paragraph::new(wrapped(&self.preface, Ink::Text, area.width)).render(preface, buf);
        Paragraph::new(wrapped(said, Ink::Faint, area.width)).render(about, buf);
    }
}
