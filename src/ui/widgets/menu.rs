//! A list to choose from.

use ratatui::{
    layout::{Position, Rect},
    style::Modifier,
};
use unicode_width::UnicodeWidthStr;

use crate::ui::{
    keys::{Hint, Verb},
    paint::{Canvas, Ink, fitted, inked, wrapped},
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

    /// Draws it in a box of its own size.
    pub fn draw(&self, canvas: &mut Canvas) {
        let widest = |part: fn(&Choice<T>) -> &str| {
            self.choices.iter().map(|it| part(it).width()).max().unwrap_or(0)
        };
        let prose = widest(|it| &it.about).max(self.preface.width()).min(52);
        let width = (widest(|it| &it.label) + widest(|it| &it.detail) + 5)
            .max(prose)
            .clamp(NARROWEST, WIDEST) as u16;
        let (above, below) = self.prose_heights(width);
        let area =
            canvas.popup(&self.title, width, above + self.choices.len().min(200) as u16 + below);
        self.draw_in(canvas, area);
    }

    pub fn draw_in(&self, canvas: &mut Canvas, area: Rect) {
        let (above, below) = self.prose_heights(area.width);
        let list =
            Rect { y: area.y + above, height: area.height.saturating_sub(above + below), ..area }
                .intersection(area);
        let (height, count) = (usize::from(list.height), self.choices.len());
        let first = self.at.saturating_sub(height / 2).min(count.saturating_sub(height));
        let label_width = self.choices.iter().map(|it| it.label.width()).max().unwrap_or(0) + 2;
        canvas.prose(area, &self.preface, Ink::Text);
        for (line, (index, choice)) in list.rows().zip(self.choices.iter().enumerate().skip(first))
        {
            let pointer = match index {
                _ if index == self.at => "▸ ",
                _ if index == first && first > 0 => "▴ ",
                _ if index + 1 == first + height && index + 1 < count => "▾ ",
                _ => "  ",
            };
            let ink = |usual| if choice.greyed { Ink::Faint } else { usual };
            let label = inked(fitted(&choice.label, label_width), ink(Ink::Text));
            let detail = inked(&choice.detail, ink(Ink::Accent));
            canvas.rows(line, [&vec![inked(pointer, Ink::Accent), label, detail]]);
            if index == self.at {
                canvas.buffer.set_style(
                    line,
                    canvas.theme.ink(Ink::Accent).add_modifier(Modifier::REVERSED),
                );
                canvas.cursor = Some(Position::new(line.x, line.y));
                let foot = Rect { y: list.bottom() + 1, height: below.saturating_sub(1), ..area };
                canvas.prose(foot.intersection(area), &choice.about, Ink::Faint);
            }
        }
    }

    /// The rows above and below the list, each with a blank one to set it off.
    fn prose_heights(&self, width: u16) -> (u16, u16) {
        let height = |text: &str| {
            if text.is_empty() { 0 } else { wrapped(text, Ink::Text, width).len() as u16 + 1 }
        };
        (height(&self.preface), self.choices.iter().map(|it| height(&it.about)).max().unwrap_or(0))
    }
}
