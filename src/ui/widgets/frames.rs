//! The boxes and rules that everything is drawn in.

use ratatui::{
    Frame,
    layout::{Margin, Rect},
    style::Style,
    widgets::{Block, BorderType, Borders, Clear, Padding},
};

use crate::ui::style::{Ink, inked};

const PADDING: Padding = Padding::horizontal(1);

/// A titled box.
pub fn boxed(title: &str) -> Block<'static> {
    titled(title, Borders::ALL, Ink::Frame)
}

/// A titled line across the top of an area.
pub fn ruled(title: &str, ink: impl Into<Style>) -> Block<'static> {
    titled(title, Borders::TOP, ink).padding(PADDING)
}

fn titled(title: &str, borders: Borders, ink: impl Into<Style>) -> Block<'static> {
    let block = Block::new().borders(borders).border_type(BorderType::Rounded).border_style(ink);
    block.title(inked(format!(" {title} "), Ink::Strong))
}

/// The size of what a [`boxed`] pane holds.
pub fn inside(pane: Rect) -> Rect {
    pane.inner(Margin::new(1, 1))
}

/// Everything above the bottom line of keys.
pub fn stage(frame: &Frame) -> Rect {
    Rect { height: frame.area().height.saturating_sub(1), ..frame.area() }
}

/// Opens a box in the middle of the stage, with an inside this large if there is room. Returns
/// the inside, where the cursor is left.
pub fn pop_up(frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    let stage = stage(frame);
    let (width, height) = ((width + 4).min(stage.width), (height + 2).min(stage.height));
    let area = Rect::new((stage.width - width) / 2, (stage.height - height) / 2, width, height);
    let block = titled(title, Borders::ALL, Ink::Accent).padding(PADDING);
    let inside = block.inner(area);
    frame.render_widget(Clear, area);
    frame.render_widget(block, area);
    frame.set_cursor_position(inside);
    inside
}
