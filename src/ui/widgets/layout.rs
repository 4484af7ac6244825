//! Where the panes of a game go, for any shape of map and terminal. The map gets the room, and the rest
//! fit round it.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use strum::VariantArray;

use super::{Footprint, Place, Scale};

/// From this size of terminal, a map that would be lost in it is drawn larger, and scrolls.
const ROOMY_TERMINAL: Size = Size::new(120, 36);
/// The log has a heading and six rows, or a row less on a small terminal.
const LOG_HEIGHT: u16 = 7;
const SHORT_LOG_HEIGHT: u16 = 6;
/// This is enough for a heading, a sentence of story and the objectives.
const SHORT_BRIEFING_HEIGHT: u16 = 4;
const STRIP_HEIGHT: u16 = 12;
const CORNER_WIDTH: u16 = 28;

pub struct Panes {
    pub scale: Scale,
    pub top_bar: Rect,
    pub map: Rect,
    /// This is the background of the panes that are beside the map.
    pub panel: Rect,
    pub unit: Rect,
    /// This lists the other units, and has a key to the map in whatever room is left.
    pub list: Rect,
    pub briefing: Rect,
    pub log: Rect,
}

/// The ways to set the panes round a map, from the best to the most cramped.
#[derive(Clone, Copy, VariantArray)]
enum Arrangement {
    /// The log is under the map, and the rest are in a column beside the two.
    Column,
    /// Everything is in a strip under a wide map.
    Strip,
    /// Everything is in a column beside a tall map.
    WideColumn,
    /// The log runs along the bottom of a small terminal, and the briefing is under the map.
    LogBelow,
    /// The briefing is under a tall map on a small terminal, and the rest are beside the two.
    LogBeside,
    /// The briefing is beside the log, which leaves a small terminal room for a site of a tour.
    Corner,
}

impl Panes {
    /// Divides the whole terminal but its last row. `log_rows` says how many rows the log must have at
    /// a given width, since its remarks are never cut.
    pub fn new(
        terminal: Rect,
        board: Footprint,
        zoom: Option<Scale>,
        log_rows: impl Fn(u16) -> u16,
    ) -> Self {
        let [top_bar, stage, _] = terminal.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Fill(1),
            Constraint::Length(1),
        ]));
        let scale = zoom.unwrap_or_else(|| best_scale(terminal.as_size(), stage.as_size(), board));
        let (arrangement, map) = best_arrangement(stage.as_size(), board, scale);
        let log_height = |width, usual: u16| log_rows(width).min(stage.height / 2).max(usual);
        let panes = match arrangement {
            Arrangement::Column => Self::column(stage, map, log_height),
            Arrangement::Strip => Self::strip(stage, map, log_height),
            Arrangement::WideColumn => Self::wide_column(stage, map, log_height),
            Arrangement::LogBelow => Self::log_below(stage, map, board.place, log_height),
            Arrangement::LogBeside => Self::log_beside(stage, map, log_height),
            Arrangement::Corner => Self::corner(stage, map, log_height),
        };
        Self { scale, top_bar, ..panes }
    }

    /// Says which scale a board is drawn at if the player asks for none.
    pub fn best_scale(terminal: Rect, board: Footprint) -> Scale {
        Self::new(terminal, board, None, |_| 0).scale
    }

    fn of([map, panel, unit, list, briefing, log]: [Rect; 6]) -> Self {
        Self { scale: Scale::Small, top_bar: Rect::ZERO, map, panel, unit, list, briefing, log }
    }

    fn column(stage: Rect, wanted: Size, log_height: impl Fn(u16, u16) -> u16) -> Self {
        let (left, panel) = cut_right(stage, (stage.width - wanted.width).min(44));
        let (map, log) = cut_bottom(left, log_height(left.width, LOG_HEIGHT));
        let (briefing, rest) = cut_top(panel, (panel.height / 4).min(10));
        let (unit, list) = cut_top(rest, (rest.height / 2 + 1).min(20));
        Self::of([map, panel, unit, list, briefing, log])
    }

    fn strip(stage: Rect, wanted: Size, log_height: impl Fn(u16, u16) -> u16) -> Self {
        let side_width = (stage.width * 27 / 100).min(42);
        let log_height = log_height(stage.width - 2 * side_width, LOG_HEIGHT);
        let height = (stage.height - wanted.height).min(20).max(log_height + SHORT_BRIEFING_HEIGHT);
        let (map, panel) = cut_bottom(stage, height);
        let (rest, list) = cut_right(panel, side_width);
        let (rest, unit) = cut_right(rest, side_width);
        let (briefing, log) = cut_bottom(rest, log_height);
        Self::of([map, panel, unit, list, briefing, log])
    }

    fn wide_column(stage: Rect, wanted: Size, log_height: impl Fn(u16, u16) -> u16) -> Self {
        let (map, panel) = cut_right(stage, (stage.width - wanted.width).min(64));
        let (rest, log) = cut_bottom(panel, log_height(panel.width, LOG_HEIGHT));
        let (briefing, rest) = cut_top(rest, (rest.height / 4).clamp(SHORT_BRIEFING_HEIGHT, 8));
        let (unit, list) = cut_top(rest, (rest.height / 2 + 1).min(16));
        Self::of([map, panel, unit, list, briefing, log])
    }

    fn log_below(
        stage: Rect,
        wanted: Size,
        place: Place,
        log_height: impl Fn(u16, u16) -> u16,
    ) -> Self {
        let usual = short_log_height(stage.height, place);
        let (top, log) = cut_bottom(stage, log_height(stage.width, usual));
        let (left, panel) = cut_right(top, (stage.width - wanted.width).min(34));
        let spare = left.height.saturating_sub(wanted.height);
        let (map, briefing) = cut_bottom(left, spare.clamp(least_briefing(place), 8));
        let (unit, list) = cut_top(panel, (panel.height * 2 / 3 + 1).min(16));
        Self::of([map, panel, unit, list, briefing, log])
    }

    fn log_beside(stage: Rect, wanted: Size, log_height: impl Fn(u16, u16) -> u16) -> Self {
        let (left, panel) = cut_right(stage, (stage.width - wanted.width).min(stage.width * 3 / 5));
        let (map, briefing) = cut_bottom(left, (left.height - wanted.height).min(9));
        let (rest, log) = cut_bottom(panel, log_height(panel.width, LOG_HEIGHT));
        let (unit, list) =
            cut_top(rest, rest.height.saturating_sub(4).min(rest.height * 3 / 4).min(16));
        Self::of([map, panel, unit, list, briefing, log])
    }

    fn corner(stage: Rect, wanted: Size, log_height: impl Fn(u16, u16) -> u16) -> Self {
        let usual = (stage.height - wanted.height).clamp(SHORT_LOG_HEIGHT - 1, LOG_HEIGHT);
        let (top, bottom) = cut_bottom(stage, log_height(stage.width - CORNER_WIDTH, usual));
        let (log, briefing) = cut_right(bottom, CORNER_WIDTH);
        let (map, panel) = cut_right(top, (stage.width - wanted.width).min(34));
        let (unit, list) = cut_top(panel, (panel.height * 2 / 3 + 1).min(16));
        Self::of([map, panel, unit, list, briefing, log])
    }
}

impl Arrangement {
    /// Returns the most that the map can have, or `None` if the stage is too small for this arrangement.
    fn room_for_map(self, stage: Size, place: Place, scale: Scale) -> Option<Size> {
        let Size { width, height } = stage;
        let is_tall = height >= 28;
        match self {
            Self::Column => is_tall.then(|| Size::new(width - 32, height - LOG_HEIGHT)),
            Self::Strip => {
                (is_tall && width >= 110).then(|| Size::new(width, height - STRIP_HEIGHT))
            }
            Self::WideColumn => is_tall.then(|| Size::new(width - 46, height)),
            Self::LogBelow => {
                let panel_width = if place == Place::Arena { 30 } else { 24 };
                let log_height = short_log_height(height, place);
                Some(Size::new(width - panel_width, height - log_height - least_briefing(place)))
            }
            Self::LogBeside => Some(Size::new(width - 42, height - SHORT_BRIEFING_HEIGHT - 1)),
            Self::Corner => (place != Place::Arena && scale == Scale::Small && !is_tall)
                .then(|| Size::new(width - 24, height - SHORT_LOG_HEIGHT + u16::from(height < 22))),
        }
    }
}

/// The log gives up a row where tmux has taken one, or where the Arena needs one for its axis.
fn short_log_height(stage_height: u16, place: Place) -> u16 {
    SHORT_LOG_HEIGHT - u16::from(stage_height < 22 || (stage_height == 22 && place == Place::Arena))
}

/// The Arena has no story, and on a small terminal its goal goes in the top bar.
fn least_briefing(place: Place) -> u16 {
    if place == Place::Arena { 0 } else { SHORT_BRIEFING_HEIGHT }
}

/// Picks the largest scale at which the whole board fits, unless that wastes a large terminal.
fn best_scale(terminal: Size, stage: Size, board: Footprint) -> Scale {
    let fits = |&scale: &Scale| best_arrangement(stage, board, scale).1 == board.at(scale);
    let Some(scale) = Scale::VARIANTS.iter().copied().rfind(fits) else { return Scale::Small };
    let is_roomy =
        terminal.width >= ROOMY_TERMINAL.width && terminal.height >= ROOMY_TERMINAL.height;
    if is_roomy && 3 * cells(board.at(scale)) < cells(terminal) { scale.larger() } else { scale }
}

/// Picks the first arrangement that shows the most of a board, and says how much that is.
fn best_arrangement(stage: Size, board: Footprint, scale: Scale) -> (Arrangement, Size) {
    let whole = board.at(scale);
    let mut best = (Arrangement::LogBelow, Size::ZERO);
    for &arrangement in Arrangement::VARIANTS {
        let Some(room) = arrangement.room_for_map(stage, board.place, scale) else { continue };
        let shown = Size::new(whole.width.min(room.width), whole.height.min(room.height));
        if cells(shown) > cells(best.1) {
            best = (arrangement, shown);
        }
    }
    best
}

fn cells(size: Size) -> u32 {
    u32::from(size.width) * u32::from(size.height)
}

pub fn cut_top(area: Rect, height: u16) -> (Rect, Rect) {
    let height = height.min(area.height);
    (Rect { height, ..area }, Rect { y: area.y + height, height: area.height - height, ..area })
}

pub fn cut_bottom(area: Rect, height: u16) -> (Rect, Rect) {
    cut_top(area, area.height.saturating_sub(height))
}

pub fn cut_right(area: Rect, width: u16) -> (Rect, Rect) {
    let left = area.width.saturating_sub(width);
    (Rect { width: left, ..area }, Rect { x: area.x + left, width: area.width - left, ..area })
}
