//! This decides where the match screen's panes go.

use ratatui::layout::{Constraint, Layout, Rect};

use super::panes::map::COLUMNS;
use crate::grid::Size;

/// The side panes can be this narrow, so that the usual board fits beside them in 80 columns.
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
    /// Divides the stage. The log is given the rows that it needs, up to half of them.
    pub fn new(stage: Rect, board: Size, log_rows: u16) -> Self {
        let (map_width, map_height) = map_size(stage, board, log_rows);
        let [top, log] =
            stage.layout(&Layout::vertical([Constraint::Length(map_height), Constraint::Fill(1)]));
        let [map, side] =
            top.layout(&Layout::horizontal([Constraint::Length(map_width), Constraint::Fill(1)]));
        let side_layout = if side.width >= WIDE_SIDE {
            Layout::horizontal([Constraint::Fill(1); 2])
        } else {
            let unit_height = SHORTEST_UNIT.max(map_height * 2 / 5);
            Layout::vertical([Constraint::Length(unit_height), Constraint::Fill(1)])
        };
        let [unit, order] = side.layout(&side_layout);
        Self { map, unit, order, log }
    }
}

/// Returns the width and the height of the map's pane, with its border.
fn map_size(stage: Rect, board: Size, log_rows: u16) -> (u16, u16) {
    let widest = stage.width - NARROWEST_SIDE;
    let tallest = (stage.height - SHORTEST_LOG).max(SHORTEST_TOP);
    let size_with_squares_of = |columns: u16, rows: u16| {
        (columns * board.width as u16 + 2, rows * board.height as u16 + 2)
    };

    // The squares are drawn large if the whole board then fits.
    let (mut width, mut height) = size_with_squares_of(4, 2);
    if width > widest || height > tallest {
        (width, height) = size_with_squares_of(COLUMNS, 1);
    }
    let width = width.max(stage.width.saturating_sub(WIDEST_SIDE)).min(widest);
    let height = height.max(stage.height * 2 / 3).clamp(SHORTEST_TOP, tallest);
    let log_height = log_rows.min(stage.height / 2);
    (width, height.min(stage.height - log_height))
}
