//! The boxes and rules that everything is drawn in.

use ratatui::{
    Frame,
    buffer::Buffer,
    layout::{Margin, Position, Rect},
    style::{Color, Modifier, Style},
    widgets::{Block, Borders, Clear, Padding, Widget},
};

use crate::ui::style::{Ink, Wash, inked};

const PADDING: Padding = Padding::horizontal(1);

/// Makes a titled box.
pub fn boxed(title: &str) -> Block<'static> {
    titled(title, Borders::ALL, Ink::Frame)
}

/// Makes a titled line across the top of an area.
pub fn ruled(title: &str, ink: impl Into<Style>) -> Block<'static> {
    titled(title, Borders::TOP, ink).padding(PADDING)
}

fn titled(title: &str, borders: Borders, ink: impl Into<Style>) -> Block<'static> {
    let block = Block::new().borders(borders).border_style(ink);
    block.title(inked(format!(" {title} "), Ink::Strong))
}

/// Returns the area of what a [`boxed`] pane holds.
pub fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// Returns everything above the bottom line of keys.
pub fn stage(frame: &Frame) -> Rect {
    Rect { height: frame.area().height.saturating_sub(1), ..frame.area() }
}

/// Where a box opens.
#[derive(Clone, Copy)]
pub enum Anchor {
    Middle,
    /// This runs along the bottom and leaves the map in view, for a question that is about it.
    Bottom,
}

/// Opens a box in the middle of the stage, with an inside this large if there is room. Returns
/// the inside, where the cursor is left.
pub fn pop_up(frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    pop_up_at(Anchor::Middle, frame, title, width, height)
}

pub fn pop_up_at(anchor: Anchor, frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    let stage = stage(frame);
    let width = (width + 4).min(stage.width);
    let height = (height + 2).min(stage.height);
    let area = match anchor {
        Anchor::Middle => {
            Rect::new((stage.width - width) / 2, (stage.height - height) / 2, width, height)
        }
        Anchor::Bottom => Rect { y: stage.height - height, height, ..stage },
    };
    let block = titled(title, Borders::ALL, Ink::Accent).padding(PADDING);
    let inside = block.inner(area);
    frame.render_widget(Wipe, area);
    frame.render_widget(block.style(Wash::Panel), area);
    frame.set_cursor_position(inside);
    inside
}

/// This clears an area, and the rest of any word or wide character that it would cut.
pub struct Wipe;

impl Widget for Wipe {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let area = area.intersection(buf.area);
        for y in area.top()..area.bottom() {
            blank_a_word((0..area.x).rev().map(|x| Position::new(x, y)), buf);
            blank_a_word((area.right()..buf.area.right()).map(|x| Position::new(x, y)), buf);
        }
        Clear.render(area, buf);
    }
}

/// Blanks cells for as long as they hold letters. Those of a painted map are signs, and are left.
fn blank_a_word(cells: impl Iterator<Item = Position>, buf: &mut Buffer) {
    for at in cells {
        let cell = &mut buf[at];
        if !cell.symbol().starts_with(char::is_alphanumeric) || matches!(cell.fg, Color::Rgb(..)) {
            return;
        }
        cell.set_char(' ');
    }
}

/// Fades what has been drawn, so that a window over it stands out. The theme does the fading.
pub fn dim(frame: &mut Buffer) {
    frame.set_style(frame.area, Modifier::DIM);
}

#[test]
fn a_window_cuts_no_word_and_no_wide_character() {
    let mut buf = Buffer::with_lines(["界界界  ", "a be cut"]);
    Wipe.render(Rect::new(3, 0, 3, 2), &mut buf);
    assert_eq!(buf, Buffer::with_lines(["界      ", "a       "]));
}
