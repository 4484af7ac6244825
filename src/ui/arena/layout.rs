//! Where the match screen's panes go.

use ratatui::layout::{Constraint, Layout, Rect};

use super::panes::map::COLUMNS;
use crate::grid::Size;

/// Narrow enough that the usual board fits beside it in 80 columns.
const NARROWEST_SIDE: u16 = 30;
/// From this width the unit and the order are side by side, and not one above the other.
const WIDE_SIDE: u16 = 56;
const WIDEST_SIDE: u16 = 84;
const SHORTEST_UNIT: u16 = 8;
const SHORTEST_LOG: u16 = 5;
const SHORTEST_TOP: u16 = 18;

pub struct Panes {
    pub map: Rect,
    pub unit: Rect,
    pub order: Rect,
    pub log: Rect,
}

impl Panes {
    /// The log is given the rows that it needs, up to half of the stage.
    pub fn new(stage: Rect, board: Size, log_rows: u16) -> Self {
        let (width, height) = (board.width as u16, board.height as u16);
        let (widest, tallest) =
            (stage.width - NARROWEST_SIDE, (stage.height - SHORTEST_LOG).max(SHORTEST_TOP));
        let doubled = Some((4 * width + 2, 2 * height + 2))
            .filter(|&(across, down)| across <= widest && down <= tallest);
        let (across, down) = doubled.unwrap_or((COLUMNS * width + 2, height + 2));
        let down = down.max(stage.height * 2 / 3).clamp(SHORTEST_TOP, tallest);
        let down = down.min(stage.height - log_rows.min(stage.height / 2));
        let across = across.max(stage.width.saturating_sub(WIDEST_SIDE)).min(widest);

        let [top, log] =
            stage.layout(&Layout::vertical([Constraint::Length(down), Constraint::Fill(1)]));
        let [map, side] =
            top.layout(&Layout::horizontal([Constraint::Length(across), Constraint::Fill(1)]));
        let [unit, order] = side.layout(&if side.width >= WIDE_SIDE {
            Layout::horizontal([Constraint::Fill(1); 2])
        } else {
            Layout::vertical([
                Constraint::Length(SHORTEST_UNIT.max(down * 2 / 5)),
                Constraint::Fill(1),
            ])
        });
        Self { map, unit, order, log }
    }
}
