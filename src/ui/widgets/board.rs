//! A map on screen: two columns to a square, doubled if there is room, scrolled if there is not.

use std::cell::Cell;

use ratatui::{
    layout::{Position, Rect},
    style::Modifier,
};

use unicode_width::UnicodeWidthStr;

use crate::{
    controller::Flash,
    grid::{Grid, Pos, Size},
    ui::{
        canvas::{Canvas, gauge},
        theme::{Ink, Wash},
    },
};

/// How near the edge the focus may come before the map scrolls.
const MARGIN: i16 = 3;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub glyph: (char, Ink),
    pub mark: (char, Ink),
    pub wash: Wash,
    pub emphasis: Modifier,
    /// Health now and at most, for whoever stands here.
    pub health: Option<(i32, i32)>,
}

impl Tile {
    pub fn new([glyph, mark]: [char; 2], ink: Ink) -> Self {
        Self {
            glyph: (glyph, ink),
            mark: (mark, ink),
            wash: Wash::None,
            emphasis: Modifier::empty(),
            health: None,
        }
    }

    /// Changes what stands on a square, keeping its ground.
    pub fn put(&mut self, symbols: [char; 2], ink: Ink) {
        *self = Self { wash: self.wash, ..Self::new(symbols, ink) };
    }

    /// A pattern that fills its square at any scale.
    fn is_solid(self) -> bool {
        self.glyph == self.mark && "█░=≈".contains(self.glyph.0)
    }
}

/// The top left square on screen, remembered so that the map does not jump at every step.
#[derive(Default)]
pub struct Scroll(Cell<Option<Pos>>);

pub struct Board {
    pub tiles: Grid<Tile>,
    pub focus: Pos,
}

impl Board {
    /// Changes a square, if it is on the map.
    pub fn touch(&mut self, pos: Pos, change: impl FnOnce(&mut Tile)) {
        if self.tiles.size().contains(pos) {
            change(&mut self.tiles[pos]);
        }
    }

    pub fn highlight(&mut self, pos: Pos) {
        self.touch(pos, |tile| {
            // A wall in reverse would look like a gap.
            if tile.glyph.0 == '█' {
                tile.put(['[', ']'], Ink::Text);
            }
            tile.emphasis |= Modifier::REVERSED;
        });
    }

    /// Draws a line of fire, without hiding anyone.
    pub fn trace(&mut self, from: Pos, to: Pos, ink: Ink) {
        let size = self.tiles.size();
        for pos in size.clamp(from).between(size.clamp(to)) {
            self.touch(pos, |tile| {
                tile.glyph = if tile.health.is_none() && tile.glyph.0 != '█' {
                    ('•', ink)
                } else {
                    tile.glyph
                }
            });
        }
    }

    pub fn flash(&mut self, flash: &Flash) {
        match *flash {
            Flash::Stir(pos) => self.focus = pos,
            Flash::Bolt { from, to, hit } => {
                self.trace(from, to, Ink::Warning);
                self.highlight(from);
                self.touch(to, |tile| {
                    (tile.mark, tile.wash) = if hit {
                        (('✱', Ink::Warning), Wash::Danger)
                    } else {
                        (tile.mark, Wash::Scant)
                    }
                });
                self.focus = to;
            }
            Flash::Blast(ref squares) => {
                for &pos in squares {
                    self.touch(pos, |tile| {
                        (tile.mark, tile.wash) = (('✱', Ink::Warning), Wash::Danger)
                    });
                }
                self.focus = squares.get(squares.len() / 2).copied().unwrap_or(self.focus);
            }
        }
    }

    /// Draws the map in a titled pane, and rests the cursor on the focus.
    pub fn draw(&self, canvas: &mut Canvas, pane: Rect, title: &str, scroll: &Scroll) {
        let (area, size) = (canvas.pane(pane, title), self.tiles.size());
        let scale = if area.width >= 4 * size.width as u16 && area.height >= 2 * size.height as u16
        {
            2
        } else {
            1
        };
        let window =
            Size::new(size.width.min((area.width / 2) as i16), size.height.min(area.height as i16));
        let corner = self.follow(window, scroll);
        let left = area.x + (area.width - 2 * scale * window.width as u16) / 2;
        let top = area.y + (area.height - scale * window.height as u16) / 2;
        let place = |on_screen: Pos| {
            Position::new(left + 2 * scale * on_screen.x as u16, top + scale * on_screen.y as u16)
        };
        for (pos, tile) in self.tiles.iter() {
            let on_screen = Pos::new(pos.x - corner.x, pos.y - corner.y);
            if window.contains(on_screen) {
                draw_tile(canvas, place(on_screen), tile, scale);
            } else if tile.health.is_some() {
                let mut nearest = place(window.clamp(on_screen));
                if on_screen.y < 0 {
                    // Clear of the title, which shares the top edge.
                    nearest.x =
                        nearest.x.max(pane.x + title.width() as u16 + 3).min(pane.right() - 3);
                }
                point_to(canvas, pane, nearest, tile, window.clamp(on_screen).offset_to(on_screen));
            }
        }
        let focus = place(window.clamp(Pos::new(
            self.focus.x.saturating_sub(corner.x),
            self.focus.y.saturating_sub(corner.y),
        )));
        canvas.cursor = Some(Position { x: focus.x + scale - 1, ..focus });
    }

    fn follow(&self, window: Size, scroll: &Scroll) -> Pos {
        let (size, was) = (self.tiles.size(), scroll.0.get());
        let along = |was: Option<i16>, focus: i16, shown: i16, whole: i16| {
            let comfortable =
                |start: &i16| (start + MARGIN..start + shown - MARGIN).contains(&focus);
            was.filter(comfortable).unwrap_or(focus - shown / 2).clamp(0, whole - shown)
        };
        let focus = size.clamp(self.focus);
        let corner = Pos::new(
            along(was.map(|it| it.x), focus.x, window.width, size.width),
            along(was.map(|it| it.y), focus.y, window.height, size.height),
        );
        scroll.0.set(Some(corner));
        corner
    }
}

fn draw_tile(canvas: &mut Canvas, at: Position, tile: Tile, scale: u16) {
    let blank = if tile.is_solid() { tile.glyph } else { (' ', tile.glyph.1) };
    for row in 0..scale {
        let theme = canvas.theme;
        for (column, cell) in (1..).zip(canvas.cells(Rect::new(at.x, at.y + row, 2 * scale, 1))) {
            let plain = tile.emphasis - Modifier::UNDERLINED;
            let ((symbol, ink), emphasis) =
                match u16::checked_sub(column, scale).filter(|_| row == 0) {
                    Some(0) => (tile.glyph, tile.emphasis),
                    Some(1) if tile.mark.0 == ' ' => ((' ', tile.glyph.1), plain),
                    Some(1) => (tile.mark, plain),
                    _ => (blank, Modifier::empty()),
                };
            cell.set_char(symbol).set_style(theme.washed(ink, tile.wash).add_modifier(emphasis));
        }
    }
    if let Some((now, most)) = tile.health.filter(|_| scale > 1) {
        canvas.rows(Rect::new(at.x, at.y + 1, 4, 1), [&gauge(now, most, 3).to_vec()]);
    }
}

/// Shows on the frame which way someone off screen is.
fn point_to(canvas: &mut Canvas, pane: Rect, nearest: Position, tile: Tile, beyond: (i32, i32)) {
    let (at, arrow) = match beyond {
        (_, ..=-1) => (Position { y: pane.top(), ..nearest }, Some('▴')),
        (_, 1..) => (Position { y: pane.bottom() - 1, ..nearest }, Some('▾')),
        (..=-1, _) => (Position { x: pane.left(), ..nearest }, None),
        _ => (Position { x: pane.right() - 1, ..nearest }, None),
    };
    for (x, symbol) in (at.x..).zip([tile.glyph.0].into_iter().chain(arrow)) {
        canvas.buffer[(x, at.y)].set_char(symbol).set_style(canvas.theme.ink(tile.glyph.1));
    }
}
