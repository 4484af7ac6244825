//! A map on screen, for either game.

mod pane;
mod pointers;
mod tile;
mod window;

use ratatui::style::Modifier;

pub use pane::MapPane;
pub use tile::{Badge, POINTER, Sign, Subject, Tile, WALLS};
pub use window::Viewport;

use crate::{
    controller::Flash,
    grid::{Grid, Pos},
    ui::style::{Ink, Wash},
};

pub const TRACE: Sign = Sign::new('•', Ink::Warning);
pub const BLAST: Sign = Sign::new('✱', Ink::Warning);

pub struct Board {
    pub tiles: Grid<Tile>,
    /// How many columns a square takes when there is no room to double the map.
    pub columns: u16,
    /// The view follows this square, and the real cursor rests on it.
    pub focus: Pos,
    /// The view takes in these squares too, if it can without losing the focus.
    pub also_shown: Vec<Pos>,
}

impl Board {
    pub fn new(tiles: Grid<Tile>, focus: Pos) -> Self {
        Self { tiles, columns: 2, focus, also_shown: Vec::new() }
    }

    /// Changes a square, if it is on the map.
    pub fn touch(&mut self, pos: Pos, change: impl FnOnce(&mut Tile)) {
        if self.tiles.get(pos).is_some() {
            change(&mut self.tiles[pos]);
        }
    }

    /// Highlights a square, and makes it the focus.
    pub fn spotlight(&mut self, pos: Pos) {
        self.focus = pos;
        self.touch(pos, |tile| {
            // In reverse, a wall would look like a gap and fog would hardly change.
            if tile.is_wall() || tile.is_fog() {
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
            self.touch(pos, |tile| {
                tile.mark = BLAST;
                tile.wash = Wash::Danger;
            });
        }
    }

    /// Shows what one frame of an animation is about.
    pub fn flash(&mut self, flash: Option<&Flash>) {
        match flash {
            None => {}
            Some(&Flash::Stir(pos)) => self.focus = pos,
            Some(&Flash::Bolt { from, to, hit }) => {
                self.trace(from, to);
                self.spotlight(from);
                if hit {
                    self.blast(&[to]);
                } else {
                    self.touch(to, |tile| tile.wash = Wash::Scant);
                }
                self.focus = to;
            }
            Some(Flash::Blast(squares)) => {
                self.blast(squares);
                self.focus = squares.get(squares.len() / 2).copied().unwrap_or(self.focus);
            }
        }
    }
}
