//! A ratatui backend for slow links. It keeps its colours from frame to frame, moves by the
//! shortest command, and sends a frame in one write, or nothing if nothing has changed.

use std::io::{self, Write};

use crossterm::{
    QueueableCommand, cursor,
    terminal::{self, Clear},
};
use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Cell, CellWidth},
    layout::{Position, Size},
};

use super::pen::{ChangePen, Pen};
use crate::plain::is_harmless;

const BACKSPACE: u8 = 0x08;

pub struct ThriftyBackend<W> {
    output: W,
    frame: Vec<u8>,
    size: Size,
    /// What the terminal is known to have. Each is `None` when it cannot be relied on.
    pen: Option<Pen>,
    at: Option<Position>,
    cursor_shown: Option<bool>,
    /// Whether the terminal is able to hide its cursor.
    hides_cursor: bool,
}

impl<W: Write> ThriftyBackend<W> {
    pub fn new(output: W, size: Size, hides_cursor: bool) -> Self {
        let frame = Vec::new();
        Self { output, frame, size, pen: None, at: None, cursor_shown: None, hides_cursor }
    }

    /// Assumes nothing more about the terminal, but that it has this size.
    pub fn reset(&mut self, size: Size) {
        (self.size, self.pen, self.at, self.cursor_shown) = (size, None, None, None);
    }

    #[cfg(test)]
    pub fn take_output(&mut self) -> W
    where
        W: Default,
    {
        std::mem::take(&mut self.output)
    }

    fn travel(&mut self, to: Position) -> io::Result<()> {
        let along = self.at.replace(to).filter(|from| from.y == to.y);
        match along.map(|from| i32::from(to.x) - i32::from(from.x)) {
            Some(by @ -3..=0) => self.frame.extend((by..0).map(|_| BACKSPACE)),
            Some(by @ 1..) => _ = self.frame.queue(cursor::MoveRight(by as u16))?,
            _ => _ = self.frame.queue(cursor::MoveTo(to.x, to.y))?,
        }
        Ok(())
    }

    fn take_up(&mut self, to: Pen) -> io::Result<()> {
        let from = self.pen.replace(to);
        if from != Some(to) {
            self.frame.queue(ChangePen { from, to })?;
        }
        Ok(())
    }

    /// Every character on screen passes here, whoever wrote it.
    fn print(&mut self, cell: &Cell) -> io::Result<()> {
        let before = self.frame.len();
        for letter in cell.symbol().chars().filter(|&letter| is_harmless(letter)) {
            self.frame.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
        if self.frame.len() == before {
            self.frame.push(b' ');
        }
        Ok(())
    }

    fn set_cursor_shown(&mut self, shown: bool) -> io::Result<()> {
        match shown {
            _ if !self.hides_cursor || self.cursor_shown.replace(shown) == Some(shown) => Ok(()),
            true => self.frame.queue(cursor::Show).map(drop),
            false => self.frame.queue(cursor::Hide).map(drop),
        }
    }
}

impl<W: Write> Backend for ThriftyBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        for (x, y, cell) in changes {
            self.travel(Position::new(x, y))?;
            self.take_up(self.pen.filter(|pen| pen.suits(cell)).unwrap_or(Pen::of(cell)))?;
            self.print(cell)?;
            // Terminals differ over wide characters, and over the last column.
            let is_certain = cell.cell_width() == 1 && x + 1 < self.size.width;
            self.at = is_certain.then_some(Position::new(x + 1, y));
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(false)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_shown(true)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.at.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.travel(position.into())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.take_up(Pen::default())?;
        self.frame.queue(Clear(terminal::ClearType::All)).map(drop)
    }

    /// A full-screen program only ever clears it all.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = self.output.write_all(&self.frame);
        self.frame.clear();
        sent.and_then(|()| self.output.flush())
    }
}
