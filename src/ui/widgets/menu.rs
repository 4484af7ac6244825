//! A list to choose from.

use std::ops::Range;

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Constraint, Layout, Margin, Rect},
    macros::line,
    style::Style,
    text::Span,
    widgets::{List, ListState, Paragraph, StatefulWidget, Widget},
};
use unicode_width::UnicodeWidthStr;

use super::{Anchor, cut_right, pop_up_at};
use crate::ui::{
    Confirming, Hotspots,
    hotspots::way_to_entry,
    keys::{Hint, Verb},
    style::{Ink, fitted, inked, wrapped},
};

const NARROWEST: usize = 34;
const WIDEST: usize = 74;
/// A preface or a description widens a menu no further than this.
const WIDEST_PROSE: usize = 52;
const TALLEST_LIST: usize = 200;
/// PgUp and PgDn move by this many lines.
const PAGE: usize = 10;

pub const MENU_HINTS: [Hint; 3] =
    [(Verb::North, "choose"), (Verb::Confirm, "confirm"), (Verb::Back, "back")];

#[derive(Clone)]
pub struct Choice<T> {
    pub label: String,
    pub detail: String,
    /// This is shown under the list while the choice is the one chosen.
    pub about: String,
    /// The choice is shown faint, as choosing it will only say why it cannot be done.
    pub greyed: bool,
    kind: ChoiceKind,
    pub value: T,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ChoiceKind {
    Action,
    /// Left and right change the value that the detail shows.
    Setting,
    /// The detail shows a value that is typed.
    Typed,
}

impl<T> Choice<T> {
    pub fn new(label: impl Into<String>, value: T) -> Self {
        Self {
            label: label.into(),
            detail: String::new(),
            about: String::new(),
            greyed: false,
            kind: ChoiceKind::Action,
            value,
        }
    }

    pub fn detail(self, detail: impl ToString) -> Self {
        Self { detail: detail.to_string(), ..self }
    }

    /// Shows a value that left and right change.
    pub fn setting(self, value: impl ToString) -> Self {
        Self { kind: ChoiceKind::Setting, ..self.detail(format!("‹ {} ›", value.to_string())) }
    }

    /// Shows a value that the player types.
    pub fn typed(self, value: impl ToString) -> Self {
        Self { kind: ChoiceKind::Typed, ..self.detail(value) }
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
    /// The index of the chosen line.
    pub selected: usize,
    confirming: Confirming,
}

impl<T> Menu<T> {
    pub fn new(title: impl Into<String>, choices: impl IntoIterator<Item = Choice<T>>) -> Self {
        Self {
            title: title.into(),
            preface: String::new(),
            choices: choices.into_iter().collect(),
            selected: 0,
            confirming: Confirming::FirstClick,
        }
    }

    pub fn preface(self, preface: impl Into<String>) -> Self {
        Self { preface: preface.into(), ..self }
    }

    pub fn selecting(self, line: usize) -> Self {
        Self { selected: line.min(self.choices.len().saturating_sub(1)), ..self }
    }

    /// Makes a first click only choose a line, where there is more to read or to do than confirming it.
    pub fn needing_a_second_click(self) -> Self {
        Self { confirming: Confirming::SecondClick, ..self }
    }

    pub fn chosen(&self) -> Option<&T> {
        self.choices.get(self.selected).map(|choice| &choice.value)
    }

    /// Names the chosen line, without its number or whatever follows a colon.
    pub fn help_subject(&self) -> Option<String> {
        let label = &self.choices.get(self.selected)?.label;
        let name = label.split(':').next().unwrap_or(label);
        Some(name.trim_start_matches(|letter: char| !letter.is_alphabetic()).into())
    }

    /// Returns the line that a verb moves to, which for most verbs is the chosen one. The diagonals
    /// are Home, End, PgUp and PgDn.
    pub fn steered(&self, verb: Option<Verb>) -> usize {
        let count = self.choices.len().max(1);
        match verb {
            Some(Verb::South | Verb::Next) => (self.selected + 1) % count,
            Some(Verb::North | Verb::Previous) => (self.selected + count - 1) % count,
            Some(Verb::SouthEast) => (self.selected + PAGE).min(count - 1),
            Some(Verb::NorthEast) => self.selected.saturating_sub(PAGE),
            Some(Verb::NorthWest) => 0,
            Some(Verb::SouthWest) => count - 1,
            _ => match verb.and_then(Verb::unit_number) {
                Some(number) => usize::from(number).min(count) - 1,
                None => self.selected,
            },
        }
    }

    /// Opens the menu in a box of its own size.
    pub fn pop_up(&self, frame: &mut Frame, hotspots: &mut Hotspots) {
        self.pop_up_at(Anchor::Middle, frame, hotspots);
    }

    pub fn pop_up_at(&self, anchor: Anchor, frame: &mut Frame, hotspots: &mut Hotspots) {
        let line_width =
            self.widest(|choice| &choice.label) + self.widest(|choice| &choice.detail) + 5;
        let prose_width =
            self.widest(|choice| &choice.about).max(self.preface.width()).min(WIDEST_PROSE);
        let width = line_width.max(prose_width).clamp(NARROWEST, WIDEST) as u16;
        let (above, below) = self.prose_heights(width);
        let height = above + self.choices.len().min(TALLEST_LIST) as u16 + below;
        let area = pop_up_at(anchor, frame, &self.title, width, height);
        hotspots.add_window(area.outer(Margin::new(2, 1)));
        self.draw(frame, area, hotspots);
    }

    /// Draws the menu in an area, and leaves the cursor on its chosen line.
    pub fn draw(&self, frame: &mut Frame, area: Rect, hotspots: &mut Hotspots) {
        frame.render_widget(self, area);
        let [_, list, _] = self.parts(area);
        let shown = self.shown(list);
        frame.set_cursor_position((list.x, list.y + (self.selected - shown.start) as u16));

        // The pointer and the label come before the detail, each with two columns to spare.
        let detail_x = list.x + self.widest(|choice| &choice.label) as u16 + 4;
        for (index, row) in shown.clone().zip(list.rows()) {
            let kind = self.choices[index].kind;
            let way = way_to_entry(index, self.selected);
            if kind == ChoiceKind::Action {
                hotspots.add_entry(row, index, self.selected, self.confirming);
            } else {
                hotspots.add_keys(row, way.clone());
            }
            if kind == ChoiceKind::Setting {
                let value = Rect { x: detail_x - 1, ..row }.intersection(row);
                hotspots.add_keys(value, [&way[..], &[Verb::East]].concat());
                hotspots.add_keys(Rect { width: 3, ..value }, [&way[..], &[Verb::West]].concat());
            }
        }
        for (beyond, mark) in cut_ends(shown, self.choices.len(), list) {
            hotspots.add_keys(mark, way_to_entry(beyond, self.selected));
        }
        hotspots.scroll_list(self.selected, self.choices.len());
    }

    fn widest(&self, part: fn(&Choice<T>) -> &str) -> usize {
        self.choices.iter().map(|choice| part(choice).width()).max().unwrap_or(0)
    }

    /// Divides an area among the preface, the list, and the description of the chosen line.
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

    /// Picks the choices that fit in the list. It turns a page at a time, so that a line which has just
    /// been clicked stays under the pointer.
    fn shown(&self, list: Rect) -> Range<usize> {
        let height = usize::from(list.height);
        let count = self.choices.len();
        let first = self.selected - self.selected % height.max(1);
        first..(first + height).min(count)
    }

    /// Counts the rows above and below the list, each with a blank one to set it off.
    fn prose_heights(&self, width: u16) -> (u16, u16) {
        let height = |text: &str| {
            if text.is_empty() { 0 } else { wrapped(text, Ink::Text, width).len() as u16 + 1 }
        };
        let below = self.choices.iter().map(|choice| height(&choice.about)).max().unwrap_or(0);
        (height(&self.preface), below)
    }
}

/// Says that a list goes on past the rows shown. At the left, a mark would pass for the pointer.
pub fn mark_cut_ends(shown: Range<usize>, count: usize, list: Rect, buf: &mut Buffer) {
    for (beyond, place) in cut_ends(shown.clone(), count, list) {
        let mark = if beyond < shown.start { " ▲" } else { " ▼" };
        inked(mark, Ink::Accent).render(place, buf);
    }
}

/// For each end at which a list is cut, gives the nearest line that is not shown and the place of its mark.
fn cut_ends(shown: Range<usize>, count: usize, list: Rect) -> Vec<(usize, Rect)> {
    let (_, marks) = cut_right(list, 2);
    let mut ends = Vec::new();
    if shown.start > 0 {
        ends.extend(marks.rows().next().map(|place| (shown.start - 1, place)));
    }
    if shown.end < count {
        ends.extend(marks.rows().next_back().map(|place| (shown.end, place)));
    }
    ends
}

impl<T> Widget for &Menu<T> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let [preface, list, about] = self.parts(area);
        let shown = self.shown(list);
        let label_width = self.widest(|choice| &choice.label) + 2;
        let items = shown.clone().map(|index| {
            let Choice { label, detail, greyed, .. } = &self.choices[index];
            let pointer = if index == self.selected { "► " } else { "  " };
            let ink = |usual| if *greyed { Ink::Faint } else { usual };
            let label = inked(fitted(label, label_width), ink(Ink::Text));
            line![inked(pointer, Ink::Accent), label, Span::styled(detail, ink(Ink::Accent))]
        });
        let choices = List::new(items).highlight_style(Style::from(Ink::Accent).reversed());
        let mut state = ListState::default().with_selected(Some(self.selected - shown.start));
        StatefulWidget::render(choices, list, buf, &mut state);
        mark_cut_ends(shown, self.choices.len(), list, buf);
        let description = self.choices.get(self.selected).map_or("", |choice| &choice.about);
        Paragraph::new(wrapped(&self.preface, Ink::Text, area.width)).render(preface, buf);
        Paragraph::new(wrapped(description, Ink::Faint, area.width)).render(about, buf);
    }
}
