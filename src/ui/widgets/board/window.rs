//! Which part of a map is on screen, and where.

use ratatui::layout::{Position, Rect, Size};

use super::{Board, Scale};
use crate::{
    grid::{self, Dir, Pos},
    ui::{
        Hotspots,
        keys::Verb,
        widgets::{cut_bottom, cut_right, cut_top},
    },
};

/// The map scrolls when the focus comes within this many squares of its edge.
const MARGIN: i16 = 3;
/// A map that scrolls leaves this much room at its edges, to point to what lies beyond them.
const GUTTER: Size = Size::new(2, 1);

/// What a map pane remembers between frames.
#[derive(Clone, Copy, Default)]
pub struct Viewport {
    /// What was last on screen is kept, so that the map does not jump at every step.
    window: Option<MapWindow>,
    pub following: Following,
    /// The scale that the map was last drawn at.
    scale: Scale,
    /// The scale that the player has asked for, if any.
    pub zoom: Option<Scale>,
    /// Where the focus was drawn, for the real cursor to rest on.
    pub cursor: Position,
}

/// How the map keeps up with its focus.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Following {
    /// It scrolls before the focus reaches its edge.
    #[default]
    Ahead,
    /// The focus was put there by a click, so the map stays still for the second click if it can.
    AfterAClick,
    /// The player has scrolled the map, and it stays where it was put.
    Not,
}

impl Viewport {
    pub fn pan(&mut self, way: Dir, squares: i16) {
        if let Some(window) = &mut self.window {
            window.corner = (0..squares).fold(window.corner, |corner, _| corner + way);
            self.following = Following::Not;
        }
    }

    /// Says which scale to draw at, if not the one that fits best. The smallest is too small for a finger.
    pub fn wanted_scale(&self, best: Scale, is_touched: bool) -> Option<Scale> {
        self.zoom.or((is_touched && best == Scale::Small).then_some(Scale::Medium))
    }

    /// Zooms if that is what the verb asks for, and says whether it was.
    pub fn takes(&mut self, verb: Option<Verb>) -> bool {
        self.scale = match verb {
            Some(Verb::ZoomIn) => self.scale.larger(),
            Some(Verb::ZoomOut) => self.scale.smaller(),
            _ => return false,
        };
        self.zoom = Some(self.scale);
        self.window = None;
        true
    }

    /// Lets the pointer pick the squares that were last drawn in a pane, and scroll by the margins round them.
    pub fn add_hotspots(&self, pane: Rect, hotspots: &mut Hotspots) {
        let Some(window) = &self.window else { return };
        let (map, shown) = (window.area(), window.shown);
        let (left, rest) = cut_right(pane, pane.right().saturating_sub(map.x));
        let (top, _) = cut_top(pane, map.y.saturating_sub(pane.y));
        let (_, right) = cut_right(rest, pane.right().saturating_sub(map.right()));
        let (_, bottom) = cut_bottom(pane, pane.bottom().saturating_sub(map.bottom()));
        hotspots.add_pan(left, Dir::West, shown.width / 2);
        hotspots.add_pan(right, Dir::East, shown.width / 2);
        hotspots.add_pan(top, Dir::North, shown.height / 2);
        hotspots.add_pan(bottom, Dir::South, shown.height / 2);
        hotspots.scroll_map();
        for pos in window.squares() {
            hotspots.add_square(window.area_of(pos), pos);
        }
    }
}

#[derive(Clone, Copy)]
pub struct MapWindow {
    pub scale: Scale,
    /// The cells that one square takes.
    pub square: Size,
    /// The top left square that is shown.
    pub corner: Pos,
    /// How many squares are shown.
    shown: grid::Size,
    /// Where the top left square is drawn.
    origin: Position,
}

impl MapWindow {
    /// Centres as much of a board as fits in an area, and notes in the viewport how it is scrolled.
    pub fn new(area: Rect, board: &Board, scale: Scale, viewport: &mut Viewport) -> Self {
        let map = board.tiles.size();
        let square = scale.square(board.place);
        let shown = grid::Size::new(
            squares_that_fit(area.width, square.width, map.width, GUTTER.width),
            squares_that_fit(area.height, square.height, map.height, GUTTER.height),
        );
        let focus = map.clamp(board.focus);
        let previous = viewport.window.map(|window| window.corner);
        let mut corner = match (previous, viewport.following) {
            (Some(corner), Following::AfterAClick | Following::Not) => Pos::new(
                corner.x.clamp(0, map.width - shown.width),
                corner.y.clamp(0, map.height - shown.height),
            ),
            _ => Pos::new(
                scroll(previous.map(|corner| corner.x), focus.x, shown.width, map.width),
                scroll(previous.map(|corner| corner.y), focus.y, shown.height, map.height),
            ),
        };
        let in_view = match viewport.following {
            // The focus comes last, so that it wins if they cannot all be shown.
            Following::Ahead => [&board.also_shown[..], &[focus]].concat(),
            Following::AfterAClick => vec![focus],
            Following::Not => Vec::new(),
        };
        for pos in in_view {
            corner.x = corner.x.clamp(pos.x - shown.width + 1, pos.x);
            corner.y = corner.y.clamp(pos.y - shown.height + 1, pos.y);
        }
        viewport.scale = scale;
        let origin = Position::new(
            area.x + area.width.saturating_sub(square.width * shown.width as u16) / 2,
            area.y + area.height.saturating_sub(square.height * shown.height as u16) / 2,
        );
        *viewport.window.insert(Self { scale, square, corner, shown, origin })
    }

    /// Returns the cells that the squares cover.
    pub fn area(&self) -> Rect {
        let width = self.square.width * self.shown.width as u16;
        let height = self.square.height * self.shown.height as u16;
        Rect::new(self.origin.x, self.origin.y, width, height)
    }

    /// Says where a square is drawn, or failing that where the nearest one in the window is.
    pub fn area_of(&self, pos: Pos) -> Rect {
        let Pos { x, y } = self.shown.clamp(self.relative(pos));
        Rect {
            x: self.origin.x + self.square.width * x as u16,
            y: self.origin.y + self.square.height * y as u16,
            width: self.square.width,
            height: self.square.height,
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

/// Says how many squares are shown along one axis.
fn squares_that_fit(room: u16, square: u16, whole: i16, gutter: u16) -> i16 {
    if room / square >= whole as u16 {
        return whole;
    }
    (room.saturating_sub(2 * gutter) / square).max(1) as i16
}

/// Says where the window starts along one axis. That is where it was, unless the focus is near its
/// edge, and then the focus is centred.
fn scroll(previous: Option<i16>, focus: i16, shown: i16, whole: i16) -> i16 {
    let margin = MARGIN.min(shown / 4);
    let start = match previous {
        Some(start) if (start + margin..start + shown - margin).contains(&focus) => start,
        _ => focus - shown / 2,
    };
    start.clamp(0, whole - shown)
}
