//! A board in colour, painted a square at a time.

mod ground;
mod people;

use ratatui::{layout::Size, style::Modifier};

use super::{Board, Finish, Scale, Sign, Tile, sign::Glyph, tint_mark, window::MapWindow};
use crate::{
    grid::Pos,
    ui::{
        paint::{Canvas, Palette, Pigment, Point, Tint},
        style::{Ink, Theme},
    },
};

pub fn paint(board: &Board, window: &MapWindow, theme: &Theme, palette: &Palette) -> Canvas {
    let mut canvas = Canvas::new(window.area().as_size(), palette[Pigment::Void]);
    let Size { width, height } = window.square;
    let (width, height) = (i32::from(width), 2 * i32::from(height));
    let corner_of = |pos| {
        let (east, south) = window.corner.offset_to(pos);
        Point::new(east * width, south * height)
    };
    for pos in window.squares() {
        let mut square = Square {
            canvas: &mut canvas,
            board,
            theme,
            palette,
            scale: window.scale,
            pos,
            tile: board.tiles[pos],
            corner: corner_of(pos),
            width,
            height,
        };
        square.paint();
    }
    for spark in board.sparks.iter().filter(|spark| !board.has_token(spark.square())) {
        let x = (spark.x - f32::from(window.corner.x)) * width as f32;
        let y = (spark.y - f32::from(window.corner.y)) * height as f32;
        canvas.set(Point::new(x.floor() as i32, y.floor() as i32), palette[spark.pigment]);
    }
    canvas
}

/// One square of a board, and its place on the canvas.
struct Square<'a> {
    canvas: &'a mut Canvas,
    board: &'a Board,
    theme: &'a Theme,
    palette: &'a Palette,
    scale: Scale,
    pos: Pos,
    tile: Tile,
    corner: Point,
    /// These two are in pixels.
    width: i32,
    height: i32,
}

impl Square<'_> {
    fn paint(&mut self) {
        self.paint_ground();
        self.paint_fallen();
        if let Some(token) = self.tile.token {
            self.paint_token(token);
            return;
        }
        self.write_height();
        if self.scale == Scale::Small {
            self.write_small_signs();
            self.paint_small_cursor();
        } else {
            self.paint_cursor();
            self.write_signs();
        }
    }

    fn at(&self, x: i32, y: i32) -> Point {
        self.corner + Point::new(x, y)
    }

    fn pixels(&self) -> impl Iterator<Item = Point> + use<> {
        self.corner.spread(self.width, self.height)
    }

    /// Returns the mark of the square's tint, if its colour alone would not do.
    fn needed_tint_mark(&self) -> Option<Sign> {
        let tint = self.tile.tint?;
        let is_needed = match tint {
            Tint::Peril | Tint::Route => true,
            Tint::Watched | Tint::SoonWatched => self.theme.marks_warnings(),
            Tint::LineOfFire => self.theme.marks_warnings() || !self.palette.is_true_colour(),
            Tint::Reach | Tint::FarReach => false,
        };
        (is_needed || !self.shows_tint()).then(|| tint_mark(tint))
    }

    fn write_small_signs(&mut self) {
        let over_the_ground = self.tile.compose(Sign::BLANK.glyphs(), self.needed_tint_mark());
        for (glyph, x) in over_the_ground.into_iter().zip(0..) {
            self.write_glyph(self.at(x, 0), glyph);
        }
    }

    fn write_signs(&mut self) {
        let mut signs: Vec<Sign> = self.tile.signs().collect();
        if signs.is_empty() {
            signs.extend(self.needed_tint_mark());
        }
        let ground = self.tile.ground.sign;
        let is_captioned_ground = signs.is_empty()
            && ground.caption.is_some()
            && (ground.finish == Finish::Plate || self.tile.light.is_in_view());
        let Some(top) = signs.pop().or(is_captioned_ground.then_some(ground)) else { return };
        let text = match (top.caption, top.finish) {
            (Some(caption), _) => caption.into(),
            (None, Finish::Key) => format!("[{}]", top.symbols[0]),
            _ if self.tile.fallen.is_some_and(|fallen| !fallen.is_dead && fallen.sign() == top) => {
                format!("{} KO", top.symbols[0])
            }
            _ => String::from_iter(top.symbols),
        };
        // A body lies along the bottom of its square, and its sign goes above it.
        let y = if self.scale == Scale::Large && self.tile.fallen.is_none() { 2 } else { 0 };
        let start = (self.width - text.chars().count() as i32) / 2;
        if top.caption.is_some() {
            // A word is hard to read across the colours of a picture.
            let width = text.chars().count() as i32;
            self.canvas.fill(self.at(start, y).spread(width, 2), self.palette[Pigment::OldFloor]);
        }
        for (symbol, x) in text.chars().zip(start..).filter(|&(symbol, _)| symbol != ' ') {
            self.write_glyph(self.at(x, y), Glyph { symbol, ink: top.ink, finish: top.finish });
        }
    }

    fn write_glyph(&mut self, at: Point, Glyph { symbol, ink, finish }: Glyph) {
        let text = symbol.to_string();
        let ink = self.theme.paint(ink);
        match finish {
            Finish::Plain => self.canvas.write(at, &text, ink, Modifier::BOLD),
            Finish::Plate => self.canvas.write_on(at, &text, self.palette[Pigment::Black], ink),
            Finish::Key => self.canvas.write(at, &text, ink, Modifier::BOLD | Modifier::UNDERLINED),
        }
    }

    /// Shade alone must not tell a height, so one that is not the usual is a digit too.
    fn write_height(&mut self) {
        if let Some(digit) = self.tile.ground.height_digit() {
            let ink = self.palette.faded(self.theme.paint(Ink::Text), 12);
            self.canvas.speckle(self.at(self.width - 1, 0), digit, ink);
        }
    }

    fn paint_cursor(&mut self) {
        if self.tile.has_cursor {
            let [right, bottom] = [self.width - 1, self.height - 1];
            let corners =
                [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.at(x, y));
            self.canvas.fill(corners.into_iter(), self.theme.paint(Sign::CURSOR.ink));
        }
    }

    fn paint_small_cursor(&mut self) {
        if !self.tile.has_cursor {
            return;
        }
        let [left, right] = Sign::CURSOR.glyphs();
        if self.tile.signs().next().is_some() || self.tile.ground.art_id().is_some() {
            // Brackets would hide the very thing that is being looked at.
            let ink = self.theme.paint(left.ink);
            self.canvas.recolour(self.pixels(), |_| ink);
        } else {
            self.write_glyph(self.corner, left);
            self.write_glyph(self.at(self.width - 1, 0), right);
        }
    }
}
