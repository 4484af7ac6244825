//! A ratatui backend for slow links. It keeps its colours from frame to frame, moves by the
//! shortest command, and sends a frame in one write, or nothing if nothing has changed.

use std::io::{self, Write};

use crossterm::{
    QueueableCommand, cursor,
    terminal::{self, Clear},
};
use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Size},
};

use super::{
    Abilities,
    pen::{ChangePen, Pen},
};
use crate::plain::is_harmless;

/// A line feed or a vertical tab is shorter, but on the Windows console also returns to column 0.
const LINE_DOWN: &[u8] = b"\x1b[B";
/// Across more columns than this, a command is shorter than a byte for each.
const SHORT_HOP: u16 = 3;
/// Erasing this many blanks is shorter than writing them.
const LONG_BLANK: u16 = 10;
/// With fewer changes than this, changing the background costs more than moving about.
const FEW_CHANGES: usize = 100;

pub struct ThriftyBackend<W> {
    output: W,
    abilities: Abilities,
    frame: Vec<u8>,
    /// What is on screen once the frame is sent.
    shown: Buffer,
    /// Each of these is `None` when it cannot be relied on.
    pen: Option<Pen>,
    at: Option<Position>,
    cursor_shown: Option<bool>,
}

impl<W: Write> ThriftyBackend<W> {
    pub fn new(output: W, size: Size, abilities: Abilities) -> Self {
        let (frame, shown) = (Vec::new(), Buffer::empty(size.into()));
        Self { output, abilities, frame, shown, pen: None, at: None, cursor_shown: None }
    }

    /// Assumes nothing more about the terminal, but that it has this size.
    pub fn reset(&mut self, size: Size) {
        (self.pen, self.at, self.cursor_shown) = (None, None, None);
        self.shown.resize(size.into());
    }

    #[cfg(test)]
    pub fn take_output(&mut self) -> W
    where
        W: Default,
    {
        std::mem::take(&mut self.output)
    }

    /// Takes in a cell, and says whether it looks any different from what was there.
    fn replace(&mut self, at: Position, cell: &Cell) -> bool {
        let Some(was) = self.shown.cell_mut(at) else { return false };
        if was.symbol() == cell.symbol() && Pen::of(was).suits(cell) {
            return false;
        }
        let widths = [was.cell_width(), cell.cell_width()];
        was.clone_from(cell);
        // What lies under a wide character is unknown, so that it is sent when that goes.
        if widths.iter().any(|&width| width > 1) {
            _ = self.shown.cell_mut((at.x + 1, at.y)).map(|under| under.set_symbol(""));
        }
        // Writing on the second half of one wipes out the first.
        let before = self.shown.cell_mut((at.x.wrapping_sub(1), at.y));
        _ = before.filter(|cell| cell.cell_width() > 1).map(|cell| cell.set_symbol(""));
        true
    }

    /// Sends a cell, or the run of blanks that it starts. Returns how many columns that was.
    fn send(&mut self, at: Position, changed_to: u16) -> io::Result<u16> {
        self.travel(at)?;
        let cell = &self.shown[at];
        let pen = self.pen.filter(|pen| pen.suits(cell)).unwrap_or(Pen::of(cell));
        let width = cell.cell_width();
        self.take_up(pen)?;
        let is_blank = |&x: &u16| pen.erases_to(&self.shown[(x, at.y)]);
        let blanks = (at.x..changed_to).take_while(is_blank).count() as u16;
        if blanks >= LONG_BLANK && self.abilities.erases_in_colour {
            return write!(self.frame, "\x1b[{blanks}X").map(|()| blanks);
        }
        if width > 1 && self.shown[at].symbol().chars().count() > 1 {
            // Some terminals draw a letter and its mark in one column, and would leave the other.
            self.frame.extend(b"  ");
            self.frame.queue(cursor::MoveTo(at.x, at.y))?;
        }
        self.print(at)?;
        // Terminals differ over wide characters, and over the last column.
        let is_certain = width == 1 && at.x + 1 < self.shown.area.width;
        self.at = is_certain.then_some(Position::new(at.x + 1, at.y));
        Ok(1)
    }

    fn travel(&mut self, to: Position) -> io::Result<()> {
        let is_a_hop_back = |from: Position| {
            (from.y..=from.y + 1).contains(&to.y) && (to.x..=to.x + SHORT_HOP).contains(&from.x)
        };
        match self.at.replace(to) {
            Some(from) if is_a_hop_back(from) => {
                if to.y > from.y {
                    self.frame.extend(LINE_DOWN);
                }
                self.frame.extend((to.x..from.x).map(|_| b'\x08'));
            }
            Some(from) if to.y == from.y && to.x < from.x => {
                self.frame.queue(cursor::MoveLeft(from.x - to.x))?;
            }
            Some(from) if to.y == from.y => match self.rewriting(from, to) {
                Some(letters) => self.frame.extend(letters),
                None => _ = self.frame.queue(cursor::MoveRight(to.x - from.x))?,
            },
            Some(from) if to.x == from.x && to.y < from.y => {
                self.frame.queue(cursor::MoveUp(from.y - to.y))?;
            }
            _ => _ = self.frame.queue(cursor::MoveTo(to.x, to.y))?,
        }
        Ok(())
    }

    /// The few letters between two places in a row, if writing them again would change nothing.
    fn rewriting(&self, from: Position, to: Position) -> Option<Vec<u8>> {
        let pen = self.pen.filter(|_| to.x - from.x <= SHORT_HOP)?;
        let letter = |cell: &Cell| match cell.symbol().as_bytes() {
            &[letter @ b' '..=b'~'] if pen.suits(cell) => Some(letter),
            _ => None,
        };
        (from.x..to.x).map(|x| letter(&self.shown[(x, to.y)])).collect()
    }

    fn take_up(&mut self, to: Pen) -> io::Result<()> {
        let from = self.pen.replace(to);
        if from != Some(to) {
            self.frame.queue(ChangePen { from, to })?;
        }
        Ok(())
    }

    /// Every character on screen passes here, whoever wrote it.
    fn print(&mut self, at: Position) -> io::Result<()> {
        let before = self.frame.len();
        for letter in self.shown[at].symbol().chars().filter(|&letter| is_harmless(letter)) {
            self.frame.write_all(letter.encode_utf8(&mut [0; 4]).as_bytes())?;
        }
        if self.frame.len() == before {
            self.frame.push(b' ');
        }
        Ok(())
    }

    fn set_cursor_shown(&mut self, shown: bool) -> io::Result<()> {
        match shown {
            _ if !self.abilities.hides_cursor
                || self.cursor_shown.replace(shown) == Some(shown) =>
            {
                Ok(())
            }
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
        let mut changed = Vec::with_capacity(FEW_CHANGES);
        for (x, y, cell) in changes {
            let at = Position::new(x, y);
            if self.replace(at, cell) {
                changed.push(at);
            }
        }
        if let Some(pen) = self.pen.filter(|_| changed.len() < FEW_CHANGES) {
            changed.sort_by_key(|&at| !pen.has_background_of(&self.shown[at]));
        }
        for row in changed.chunk_by(|a, b| a.y == b.y && a.x < b.x) {
            let (mut done_to, changed_to) = (0, row[row.len() - 1].x + 1);
            for &at in row {
                if at.x >= done_to {
                    done_to = at.x + self.send(at, changed_to)?;
                }
            }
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
        self.shown.reset();
        self.frame.queue(Clear(terminal::ClearType::All)).map(drop)
    }

    /// A full-screen program only ever clears it all.
    fn clear_region(&mut self, region: ClearType) -> io::Result<()> {
        if region == ClearType::All { self.clear() } else { Err(io::ErrorKind::Unsupported.into()) }
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.shown.area.as_size())
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        Ok(WindowSize { columns_rows: self.size()?, pixels: Size::ZERO })
    }

    fn flush(&mut self) -> io::Result<()> {
        let sent = self.output.write_all(&self.frame);
        self.frame.clear();
        sent.and_then(|()| self.output.flush())
    }
}
