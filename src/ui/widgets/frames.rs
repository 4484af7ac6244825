//! The boxes and rules that everything is drawn in.

use ratatui::{
    Frame,
    buffer::{Buffer, CellWidth},
    layout::{Margin, Rect},
    style::{Modifier, Style},
    widgets::{Block, BorderType, Borders, Clear, Padding, Widget},
};

use super::WALLS;
use crate::ui::style::{Ink, Wash, inked};

const PADDING: Padding = Padding::horizontal(1);

/// This is narrow enough that a 28x9 map fits beside it in 80 columns.
const NARROW_UNIT_PANE: u16 = 22;
const ROOMY_UNIT_PANE: u16 = 32;

/// Says how wide the pane for a unit is, in either game.
pub fn unit_width(stage: Rect) -> u16 {
    if stage.width >= 120 { ROOMY_UNIT_PANE } else { NARROW_UNIT_PANE }
}

/// Makes a titled box.
pub fn boxed(title: &str) -> Block<'static> {
    titled(title, Borders::ALL, Ink::Frame)
}

/// Makes a titled line across the top of an area.
pub fn ruled(title: &str, ink: impl Into<Style>) -> Block<'static> {
    titled(title, Borders::TOP, ink).padding(PADDING)
}

fn titled(title: &str, borders: Borders, ink: impl Into<Style>) -> Block<'static> {
    let block = Block::new().borders(borders).border_type(BorderType::Rounded).border_style(ink);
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

/// Opens a box in the middle of the stage, with an inside this large if there is room. Returns
/// the inside, where the cursor is left.
pub fn pop_up(frame: &mut Frame, title: &str, width: u16, height: u16) -> Rect {
    let stage = stage(frame);
    let width = (width + 4).min(stage.width);
    let height = (height + 2).min(stage.height);
    let area = Rect::new((stage.width - width) / 2, (stage.height - height) / 2, width, height);
    let block = titled(title, Borders::ALL, Ink::Accent).padding(PADDING);
    let inside = block.inner(area);
    frame.render_widget(Wipe, area);
    frame.render_widget(block, area);
    frame.set_cursor_position(inside);
    inside
}

/// This clears an area, and any wide character that reaches into it from the left.
pub struct Wipe;

impl Widget for Wipe {
    fn render(self, area: Rect, buf: &mut Buffer) {
        Clear.render(area, buf);
        let Some(x) = area.x.checked_sub(1) else { return };
        for y in area.top()..area.bottom() {
            if let Some(cell) = buf.cell_mut((x, y))
                && cell.cell_width() > 1
            {
                cell.reset();
            }
        }
    }
}

/// Fades what has been drawn, so that a window over it stands out.
pub fn dim(frame: &mut Buffer) {
    for cell in &mut frame.content {
        let is_solid = cell.symbol().starts_with(WALLS) || cell.symbol() == "░";
        let ink = if is_solid { Ink::Fog } else { Ink::Frame };
        cell.set_style(Style::from(ink).bg(Wash::None.into()).remove_modifier(Modifier::all()));
    }
}

#[test]
fn a_wide_character_never_covers_the_edge_of_a_box() {
    let mut buf = Buffer::with_lines(["界界界"]);
    Wipe.render(Rect::new(3, 0, 3, 1), &mut buf);
    assert_eq!(buf, Buffer::with_lines(["界    "]));
}
