//! A surface of pixels, two to a cell, with letters over some of the cells.

use std::ops::Add;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Modifier, Style},
};

use super::{Palette, Pigment, Rgb, Sprite};

/// A pixel's place. Whatever is drawn off the canvas is dropped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Returns the pixels of a box that has this one at its top left.
    pub fn spread(self, width: i32, height: i32) -> impl Iterator<Item = Self> {
        (0..height).flat_map(move |y| (0..width).map(move |x| self + Self::new(x, y)))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

#[derive(Clone, Copy)]
struct Letter {
    symbol: char,
    ink: Rgb,
    emphasis: Modifier,
    /// A speck of texture is meant to be faint, and is not made readable.
    is_texture: bool,
}

#[derive(Clone, Copy)]
struct CanvasCell {
    /// These are the upper pixel and the lower. A letter has the upper for its background.
    halves: [Rgb; 2],
    letter: Option<Letter>,
}

pub struct Canvas {
    size: Size,
    cells: Vec<CanvasCell>,
}

impl Canvas {
    /// Makes a canvas of so many cells, all of one colour.
    pub fn new(size: Size, colour: Rgb) -> Self {
        let blank = CanvasCell { halves: [colour; 2], letter: None };
        Self { size, cells: vec![blank; usize::from(size.width) * usize::from(size.height)] }
    }

    pub fn width(&self) -> i32 {
        self.size.width.into()
    }

    pub fn height(&self) -> i32 {
        2 * i32::from(self.size.height)
    }

    fn cell(&mut self, at: Point) -> Option<&mut CanvasCell> {
        let is_inside = (0..self.width()).contains(&at.x) && (0..self.height()).contains(&at.y);
        if !is_inside {
            return None;
        }
        let index = at.y / 2 * self.width() + at.x;
        self.cells.get_mut(index as usize)
    }

    /// Paints a pixel, over any letter that was there.
    pub fn set(&mut self, at: Point, colour: Rgb) {
        if let Some(cell) = self.cell(at) {
            cell.halves[at.y as usize % 2] = colour;
            cell.letter = None;
        }
    }

    pub fn fill(&mut self, pixels: impl Iterator<Item = Point>, colour: Rgb) {
        for at in pixels {
            self.set(at, colour);
        }
    }

    /// Changes the colour of some pixels, and leaves any letters on them.
    pub fn recolour(&mut self, pixels: impl Iterator<Item = Point>, change: impl Fn(Rgb) -> Rgb) {
        for at in pixels {
            if let Some(cell) = self.cell(at) {
                let pixel = &mut cell.halves[at.y as usize % 2];
                *pixel = change(*pixel);
            }
        }
    }

    pub fn stamp(&mut self, sprite: &Sprite, corner: Point, colour_of: impl Fn(Pigment) -> Rgb) {
        for (offset, pigment) in sprite.pixels() {
            self.set(corner + offset, colour_of(pigment));
        }
    }

    /// Writes from the cell that holds a pixel. What is under the letters shows through.
    pub fn write(&mut self, at: Point, text: &str, ink: Rgb, emphasis: Modifier) {
        for (symbol, x) in text.chars().zip(at.x..) {
            if let Some(cell) = self.cell(Point::new(x, at.y))
                && symbol != ' '
            {
                cell.letter = Some(Letter { symbol, ink, emphasis, is_texture: false });
            }
        }
    }

    /// Writes in bold on a solid plate.
    pub fn write_on(&mut self, at: Point, text: &str, ink: Rgb, plate: Rgb) {
        self.fill(at.spread(text.chars().count() as i32, 2), plate);
        self.write(at, text, ink, Modifier::BOLD);
    }

    pub fn speckle(&mut self, at: Point, symbol: char, ink: Rgb) {
        if let Some(cell) = self.cell(at) {
            cell.letter =
                Some(Letter { symbol, ink, emphasis: Modifier::empty(), is_texture: true });
        }
    }

    /// Copies as much as fits into an area of the screen.
    pub fn render(&self, palette: &Palette, area: Rect, buf: &mut Buffer) {
        let whole = Rect::from((area.as_position(), self.size));
        for (at, cell) in whole.positions().zip(&self.cells) {
            if !area.contains(at) {
                continue;
            }
            let [upper, lower] = cell.halves;
            let (symbol, style) = match cell.letter {
                Some(Letter { symbol, ink, emphasis, is_texture }) => {
                    let ink = if is_texture { ink } else { palette.readable(ink, upper) };
                    (symbol, Style::new().fg(ink.into()).bg(upper.into()).add_modifier(emphasis))
                }
                None if upper == lower => (' ', Style::new().bg(upper.into())),
                None => ('▄', Style::new().fg(lower.into()).bg(upper.into())),
            };
            buf[at].reset();
            buf[at].set_char(symbol).set_style(style);
        }
    }
}
