//! Which part of a map is on screen, and how large: doubled if there is room, scrolled if there
//! is not.

use ratatui::layout::{Position, Rect};

use super::Board;
use crate::grid::{Pos, Size};

/// How near the edge the focus may come before the map scrolls.
const MARGIN: i16 = 3;

/// What a map pane remembers between frames.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    /// The top left square on screen, so that the map does not jump at every step.
    corner: Option<Pos>,
    /// Where the focus was drawn, for the real cursor to rest on.
    pub cursor: Position,
}

pub struct MapWindow {
    scale: u16,
    /// Of one square.
    columns: u16,
    corner: Pos,
    shown: Size,
    origin: Position,
}

impl MapWindow {
    pub fn frame(area: Rect, board: &Board, viewport: &mut Viewport) -> Self {
        let map = board.tiles.size();
        let doubles = area.width >= 4 * map.width as u16 && area.height >= 2 * map.height as u16;
        let (scale, columns) = if doubles { (2, 4) } else { (1, board.columns) };
        let shown = Size::new(
            map.width.min((area.width / columns) as i16),
            map.height.min(area.height as i16),
        );
        let (focus, was) = (map.clamp(board.focus), viewport.corner);
        let mut corner = Pos::new(
            follow(was.map(|it| it.x), focus.x, shown.width, map.width),
            follow(was.map(|it| it.y), focus.y, shown.height, map.height),
        );
        for &pos in board.also_shown.iter().chain([&focus]) {
            corner.x = corner.x.clamp(pos.x - shown.width + 1, pos.x);
            corner.y = corner.y.clamp(pos.y - shown.height + 1, pos.y);
        }
        viewport.corner = Some(corner);
        let origin = Position::new(
            area.x + (area.width - columns * shown.width as u16) / 2,
            area.y + (area.height - scale * shown.height as u16) / 2,
        );
        Self { scale, columns, corner, shown, origin }
    }

    /// Where a square is drawn, or failing that the nearest that is.
    pub fn square(&self, pos: Pos) -> Rect {
        let Pos { x, y } = self.shown.clamp(self.relative(pos));
        let (width, height) = (self.columns, self.scale);
        Rect::new(
            self.origin.x + width * x as u16,
            self.origin.y + height * y as u16,
            width,
            height,
        )
    }

    /// Returns the squares of the map that are in the window.
    pub fn squares(&self) -> impl Iterator<Item = Pos> {
        self.shown.squares().map(|pos| Pos::new(self.corner.x + pos.x, self.corner.y + pos.y))
    }

    /// How far east and south of the window a square is.
    pub fn overshoot(&self, pos: Pos) -> (i32, i32) {
        self.shown.clamp(self.relative(pos)).offset_to(self.relative(pos))
    }

    fn relative(&self, pos: Pos) -> Pos {
        Pos::new(pos.x.saturating_sub(self.corner.x), pos.y.saturating_sub(self.corner.y))
    }
}

/// Where the window starts along one axis: where it was, unless the focus is near its edge.
fn follow(was: Option<i16>, focus: i16, shown: i16, whole: i16) -> i16 {
    let comfortable = |start: &i16| (start + MARGIN..start + shown - MARGIN).contains(&focus);
    was.filter(comfortable).unwrap_or(focus - shown / 2).clamp(0, whole - shown)
}
