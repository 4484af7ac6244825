//! Which part of a map is on screen, and how large: doubled if there is room, scrolled if there
//! is not.

use ratatui::layout::{Position, Rect};

use super::Board;
use crate::grid::{Pos, Size};

/// The map scrolls when the focus comes within this many squares of its edge.
const MARGIN: i16 = 3;

/// What a map pane remembers between frames.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    /// The top left square on screen is kept, so that the map does not jump at every step.
    corner: Option<Pos>,
    /// Where the focus was drawn, for the real cursor to rest on.
    pub cursor: Position,
}

pub struct MapWindow {
    /// The columns and rows that one square takes.
    square_width: u16,
    square_height: u16,
    /// The top left square that is shown.
    corner: Pos,
    /// How many squares are shown.
    shown: Size,
    /// Where the top left square is drawn.
    origin: Position,
}

impl MapWindow {
    /// Centres as much of a board as fits in an area, and notes in the viewport how it is scrolled.
    pub fn new(area: Rect, board: &Board, viewport: &mut Viewport) -> Self {
        let map = board.tiles.size();
        let is_doubled = area.width >= 4 * map.width as u16 && area.height >= 2 * map.height as u16;
        let square_width = if is_doubled { 4 } else { board.columns };
        let square_height = if is_doubled { 2 } else { 1 };
        let shown = Size::new(
            map.width.min((area.width / square_width) as i16),
            map.height.min(area.height as i16),
        );
        let focus = map.clamp(board.focus);
        let mut corner = Pos::new(
            scroll(viewport.corner.map(|corner| corner.x), focus.x, shown.width, map.width),
            scroll(viewport.corner.map(|corner| corner.y), focus.y, shown.height, map.height),
        );
        // The focus comes last, so that it wins if they cannot all be shown.
        for &pos in board.also_shown.iter().chain([&focus]) {
            corner.x = corner.x.clamp(pos.x - shown.width + 1, pos.x);
            corner.y = corner.y.clamp(pos.y - shown.height + 1, pos.y);
        }
        viewport.corner = Some(corner);
        let origin = Position::new(
            area.x + (area.width - square_width * shown.width as u16) / 2,
            area.y + (area.height - square_height * shown.height as u16) / 2,
        );
        Self { square_width, square_height, corner, shown, origin }
    }

    /// Says where a square is drawn, or failing that where the nearest one in the window is.
    pub fn area_of(&self, pos: Pos) -> Rect {
        let Pos { x, y } = self.shown.clamp(self.relative(pos));
        Rect {
            x: self.origin.x + self.square_width * x as u16,
            y: self.origin.y + self.square_height * y as u16,
            width: self.square_width,
            height: self.square_height,
        }
    }

    /// Returns the squares of the map that are in the window.
    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.shown.squares().map(|pos| Pos::new(self.corner.x + pos.x, self.corner.y + pos.y))
    }

    /// Says how far east and south of the window a square is.
    pub fn overshoot(&self, pos: Pos) -> (i32, i32) {
        self.shown.clamp(self.relative(pos)).offset_to(self.relative(pos))
    }

    fn relative(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.saturating_sub(self.corner.x), pos.y.saturating_sub(self.corner.y))
    }
}

/// Says where the window starts along one axis. That is where it was, unless the focus is near its
/// edge, and then the focus is centred.
fn scroll(previous: Option<i16>, focus: i16, shown: i16, whole: i16) -> i16 {
    let start = match previous {
        Some(start) if (start + MARGIN..start + shown - MARGIN).contains(&focus) => start,
        _ => focus - shown / 2,
    };
    start.clamp(0, whole - shown)
}
