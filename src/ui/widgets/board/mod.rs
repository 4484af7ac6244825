//! A map on screen, for either game.

mod pointers;
mod tile;
mod window;

use std::{fmt::Display, hash::Hash};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
    style::Modifier,
    widgets::{StatefulWidget, Widget},
};

pub use tile::{Badge, POINTER, Sign, Subject, Tile, WALLS};
pub use window::Viewport;

use self::{pointers::Surround, window::MapWindow};
use super::{Cache, Cached, inside};
use crate::{
    controller::Flash,
    grid::{Grid, Pos},
    ui::style::{Ink, Wash},
};

pub const TRACE: Sign = Sign::new('•', Ink::Warning);
pub const BLAST: Sign = Sign::new('✱', Ink::Warning);

pub struct Board {
    pub tiles: Grid<Tile>,
    /// Of a square, where there is no room to double it.
    pub columns: u16,
    /// What the view follows, and where the real cursor rests.
    pub focus: Pos,
    /// Squares that the view takes in too, if it can without losing the focus.
    pub also_shown: Vec<Pos>,
    /// What each touched square was before, so that a board can be wiped and used again.
    beneath: Vec<(Pos, Tile)>,
    /// The squares that are more than ground before any is touched.
    landmarks: Vec<Pos>,
}

impl Board {
    pub fn new(tiles: Grid<Tile>, focus: Pos) -> Self {
        let landmarks = tiles.squares_where(|tile| tile.subject != Subject::Ground).collect();
        Self { tiles, columns: 2, focus, also_shown: Vec::new(), beneath: Vec::new(), landmarks }
    }

    /// Changes a square until the next wipe, if it is on the map.
    pub fn touch(&mut self, pos: Pos, change: impl FnOnce(&mut Tile)) {
        if let Some(tile) = self.tiles.get(pos) {
            self.beneath.push((pos, tile));
            change(&mut self.tiles[pos]);
        }
    }

    /// Takes back every touch, and lays some squares afresh.
    pub fn wipe(&mut self, fresh: impl Iterator<Item = (Pos, Tile)>) {
        self.beneath.drain(..).rev().for_each(|(pos, tile)| self.tiles[pos] = tile);
        self.also_shown.clear();
        for (pos, tile) in fresh {
            self.tiles[pos] = tile;
            if tile.subject != Subject::Ground && !self.landmarks.contains(&pos) {
                self.landmarks.push(pos);
            }
        }
    }

    /// The squares that are more than ground, some of them more than once.
    fn subjects(&self) -> impl Iterator<Item = Pos> {
        let likely = self.beneath.iter().map(|&(pos, _)| pos).chain(self.landmarks.iter().copied());
        likely.filter(|&pos| self.tiles[pos].subject != Subject::Ground)
    }

    /// Highlights a square, and makes it the focus.
    pub fn spotlight(&mut self, pos: Pos) {
        self.focus = pos;
        self.touch(pos, |tile| {
            // In reverse, a wall would look like a gap and fog would hardly change.
            if tile.is_wall() || tile.glyph.symbol == '░' {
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
}

/// A board in a titled box, scrolled to its focus.
pub struct MapPane<'a, T> {
    pub board: &'a Board,
    pub title: T,
    pub cache: &'a mut Cache,
}

impl<T: Display + Hash> StatefulWidget for MapPane<'_, T> {
    type State = Viewport;

    fn render(self, area: Rect, buf: &mut Buffer, viewport: &mut Viewport) {
        let Self { board, title, cache } = self;
        let window = MapWindow::frame(inside(area), board, viewport);
        for (place, tiles) in window.runs(&board.tiles) {
            Cached(TileRun(tiles)).render(place, buf, cache);
        }
        cache.border(Surround::new(title, board, &window), area, buf);
        let focus = window.square(board.focus);
        viewport.cursor = Position::new(focus.x + focus.width.div_ceil(2) - 1, focus.y);
    }
}

#[derive(Hash)]
struct TileRun<'a>(&'a [Tile]);

impl Widget for TileRun<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let width = area.width / self.0.len() as u16;
        for (tile, x) in self.0.iter().zip((area.x..).step_by(width.into())) {
            tile.render(Rect { x, width, ..area }, buf);
        }
    }
}
