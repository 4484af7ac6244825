//! A map on screen, for either game.

mod camera;
mod pointers;
mod tile;

use ratatui::{layout::Rect, style::Modifier};
use unicode_width::UnicodeWidthStr;

pub use camera::Scroll;
pub use tile::{Sign, Subject, Tile};

use self::camera::Camera;
use crate::{
    controller::Flash,
    grid::{Grid, Pos},
    ui::paint::{Canvas, Ink, Wash},
};

pub const TRACE: Sign = Sign::new('•', Ink::Warning);
pub const BLAST: Sign = Sign::new('✱', Ink::Warning);

pub struct Board {
    pub tiles: Grid<Tile>,
    /// What the view follows, and where the real cursor rests.
    pub focus: Pos,
    /// Squares that the view takes in too, if it can without losing the focus.
    pub also_shown: Vec<Pos>,
}

impl Board {
    pub fn new(tiles: Grid<Tile>, focus: Pos) -> Self {
        Self { tiles, focus, also_shown: Vec::new() }
    }

    /// Changes a square, if it is on the map.
    pub fn touch(&mut self, pos: Pos, change: impl FnOnce(&mut Tile)) {
        if self.tiles.size().contains(pos) {
            change(&mut self.tiles[pos]);
        }
    }

    /// Highlights a square, and makes it the focus.
    pub fn spotlight(&mut self, pos: Pos) {
        self.focus = pos;
        self.touch(pos, |tile| {
            // In reverse, a wall would look like a gap and fog would hardly change.
            if matches!(tile.glyph.symbol, '█' | '░') {
                tile.put(Tile::new(['[', ']'], Ink::Text));
            }
            tile.mark.ink = tile.glyph.ink;
            tile.emphasis |= Modifier::REVERSED;
        });
    }

    /// Draws a line of fire.
    pub fn trace(&mut self, from: Pos, to: Pos) {
        let size = self.tiles.size();
        for pos in size.clamp(from).between(size.clamp(to)) {
            self.touch(pos, |tile| tile.annotate(TRACE));
        }
    }

    pub fn blast(&mut self, squares: &[Pos]) {
        for &pos in squares {
            self.touch(pos, |tile| (tile.mark, tile.wash) = (BLAST, Wash::Danger));
        }
    }

    pub fn flash(&mut self, flash: Option<&Flash>) {
        match flash {
            None => {}
            Some(&Flash::Stir(pos)) => self.focus = pos,
            Some(&Flash::Bolt { from, to, hit }) => {
                self.trace(from, to);
                self.spotlight(from);
                if hit {
                    self.blast(&[to])
                } else {
                    self.touch(to, |tile| tile.wash = Wash::Scant)
                }
                self.focus = to;
            }
            Some(Flash::Blast(squares)) => {
                self.blast(squares);
                self.focus = squares.get(squares.len() / 2).copied().unwrap_or(self.focus);
            }
        }
    }

    /// Draws the map in a titled pane.
    pub fn draw(&self, canvas: &mut Canvas, pane: Rect, title: &str, scroll: &Scroll) {
        let camera = Camera::frame(canvas.pane(pane, title), self, scroll);
        let mut beyond = Vec::new();
        for (pos, tile) in self.tiles.iter() {
            if camera.overshoot(pos) == (0, 0) {
                tile.draw(canvas, camera.place(pos), camera.scale);
            } else if tile.subject != Subject::Ground {
                beyond.push((pos, tile));
            }
        }
        beyond.sort_by_key(|(_, tile)| !tile.is_person());
        pointers::draw(canvas, pane, title.width() as u16, &camera, &beyond);
        let mut cursor = camera.place(self.focus);
        cursor.x += camera.scale - 1;
        canvas.cursor = Some(cursor);
    }
}
