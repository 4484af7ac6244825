//! A ratatui backend for slow links. It keeps its colours from frame to frame, moves by the
//! shortest command, and sends a frame in one write, or nothing if nothing has changed.

use std::io::{self, Write};

use ratatui::{
    backend::{Backend, ClearType, WindowSize},
    buffer::{Buffer, Cell, CellWidth},
    layout::{Position, Size},
};

use super::{
    Capabilities,
    pen::{ChangePen, Pen},
};
use crate::plain::is_harmless;

// Crossterm has these commands too, but does not compile for a browser.
const SHOW_CURSOR: &[u8] = b"\x1b[?25h";
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";
const CLEAR_SCREEN: &[u8] = b"\x1b[2J";
/// A line feed or a vertical tab is shorter, but on the Windows console also returns to column 0.
const LINE_DOWN: &[u8] = b"\x1b[B";
const BACKSPACE: u8 = 0x08;
/// Across more columns than this, a command is shorter than a byte for each.
const SHORT_HOP: u16 = 3;
/// Erasing this many blanks is shorter than writing them.
const LONG_BLANK: u16 = 10;
/// With fewer changes than this, changing the background costs more than moving about.
const FEW_CHANGES: usize = 100;

/// What is known of the terminal's state is `None` whenever it cannot be relied on.
pub struct ThriftyBackend<W> {
    output: W,
    abilities: Capabilities,
    /// The bytes of the frame that has yet to be flushed.
    unsent: Vec<u8>,
    /// What is on screen once those bytes are sent.
    shown: Buffer,
    pen: Option<Pen>,
    cursor: Option<Position>,
    is_cursor_visible: Option<bool>,
    /// How many bytes the last frame took.
    pub last_frame_size: usize,
}

impl<W: Write> ThriftyBackend<W> {
    pub fn new(output: W, size: Size, abilities: Capabilities) -> Self {
        Self {
            output,
            abilities,
            unsent: Vec::new(),
            shown: Buffer::empty(size.into()),
            pen: None,
            cursor: None,
            is_cursor_visible: None,
            last_frame_size: 0,
        }
    }

    /// Assumes nothing more about the terminal, but that it has this size.
    pub fn reset(&mut self, size: Size) {
        self.pen = None;
        self.cursor = None;
        self.is_cursor_visible = None;
        self.shown.resize(size.into());
    }

    pub fn take_output(&mut self) -> W
    where
        W: Default,
    {
        std::mem::take(&mut self.output)
    }

    /// Takes in a cell, and says whether it looks any different from what was there.
    fn record(&mut self, at: Position, cell: &Cell) -> bool {
        let Some(shown) = self.shown.cell_mut(at) else { return false };
        if shown.symbol() == cell.symbol() && Pen::of(shown).suits(cell) {
            return false;
        }
        let was_or_is_wide = is_wide(shown) || is_wide(cell);
        shown.clone_from(cell);
        // What lies under a wide character is unknown, so that it is sent when that goes.
        if was_or_is_wide && let Some(covered) = self.shown.cell_mut((at.x + 1, at.y)) {
            mark_as_unknown(covered);
        }
        // Writing on the second half of a wide character wipes out the first.
        if let Some(x) = at.x.checked_sub(1)
            && is_wide(&self.shown[(x, at.y)])
        {
            mark_as_unknown(&mut self.shown[(x, at.y)]);
        }
        true
    }

    /// Sends the changed cells of one row, which are in order from left to right.
    fn send_row(&mut self, changed: &[Position]) -> io::Result<()> {
        let Some(last) = changed.last() else { return Ok(()) };
        let mut first_unsent = 0;
        for &at in changed {
            if at.x >= first_unsent {
                first_unsent = at.x + self.send_from(at, last.x)?;
            }
        }
        Ok(())
    }

    /// Sends a cell, or the run of blanks that it starts, as far as `last_column`. Returns how many
    /// columns that was.
    fn send_from(&mut self, at: Position, last_column: u16) -> io::Result<u16> {
        self.move_cursor(at)?;
        let cell = &self.shown[at];
        let pen = self.pen.filter(|pen| pen.suits(cell)).unwrap_or(Pen::of(cell));
        self.change_pen(pen)?;
        let is_blank = |&x: &u16| pen.erases_to(&self.shown[(x, at.y)]);
        let blanks = (at.x..=last_column).take_while(is_blank).count() as u16;
        if blanks >= LONG_BLANK && self.abilities.erases_in_colour {
            write!(self.unsent, "\x1b[{blanks}X")?;
            return Ok(blanks);
        }
        self.send_character(at)?;
        Ok(1)
    }

    /// Every character on screen passes here, whoever wrote it, so this is where any that a
    /// terminal would obey are stopped.
    fn send_character(&mut self, at: Position) -> io::Result<()> {
        let cell = &self.shown[at];
        if is_wide(cell) && cell.symbol().chars().count() > 1 {
            // Some terminals draw a letter and its mark in one column, and would leave the other.
            self.unsent.extend(b"  ");
            write!(self.unsent, "{}", move_to(at))?;
        }
        let harmless: String =
            cell.symbol().chars().filter(|&letter| is_harmless(letter)).collect();
        self.unsent.extend(if harmless.is_empty() { b" " } else { harmless.as_bytes() });
        // Terminals differ over where a wide character, or one in the last column, leaves the cursor.
        let is_cursor_certain = cell.cell_width() == 1 && at.x + 1 < self.shown.area.width;
        self.cursor = is_cursor_certain.then_some(Position::new(at.x + 1, at.y));
        Ok(())
    }

    fn move_cursor(&mut self, to: Position) -> io::Result<()> {
        let Some(from) = self.cursor.replace(to) else {
            write!(self.unsent, "{}", move_to(to))?;
            return Ok(());
        };
        let is_a_hop_back =
            (from.y..=from.y + 1).contains(&to.y) && (to.x..=to.x + SHORT_HOP).contains(&from.x);
        if is_a_hop_back {
            if to.y > from.y {
                self.unsent.extend(LINE_DOWN);
            }
            self.unsent.extend(std::iter::repeat_n(BACKSPACE, (from.x - to.x).into()));
        } else if to.y == from.y && to.x < from.x {
            write!(self.unsent, "\x1b[{}D", from.x - to.x)?;
        } else if to.y == from.y {
            if let Some(letters) = self.letters_to_retype(from, to) {
                self.unsent.extend(letters);
            } else {
                write!(self.unsent, "\x1b[{}C", to.x - from.x)?;
            }
        } else if to.x == from.x && to.y < from.y {
            write!(self.unsent, "\x1b[{}A", from.y - to.y)?;
        } else {
            write!(self.unsent, "{}", move_to(to))?;
        }
        Ok(())
    }

    /// Returns the few letters between two places in a row, if typing them again would change nothing.
    fn letters_to_retype(&self, from: Position, to: Position) -> Option<Vec<u8>> {
        if to.x - from.x > SHORT_HOP {
            return None;
        }
        let pen = self.pen?;
        let plain_letter = |cell: &Cell| match cell.symbol().as_bytes() {
            &[letter @ b' '..=b'~'] if pen.suits(cell) => Some(letter),
            _ => None,
        };
        (from.x..to.x).map(|x| plain_letter(&self.shown[(x, to.y)])).collect()
    }

    fn change_pen(&mut self, to: Pen) -> io::Result<()> {
        let from = self.pen.replace(to);
        if from != Some(to) {
            write!(self.unsent, "{}", ChangePen { from, to })?;
        }
        Ok(())
    }

    fn set_cursor_visible(&mut self, is_visible: bool) -> io::Result<()> {
        if !self.abilities.hides_cursor || self.is_cursor_visible == Some(is_visible) {
            return Ok(());
        }
        self.is_cursor_visible = Some(is_visible);
        self.unsent.write_all(if is_visible { SHOW_CURSOR } else { HIDE_CURSOR })
    }
}

fn move_to(to: Position) -> String {
    format!("\x1b[{};{}H", to.y + 1, to.x + 1)
}

fn is_wide(cell: &Cell) -> bool {
    cell.cell_width() > 1
}

/// No cell of a frame has an empty symbol, so this one will differ from whatever is drawn next.
fn mark_as_unknown(cell: &mut Cell) {
    cell.set_symbol("");
}

impl<W: Write> Backend for ThriftyBackend<W> {
    type Error = io::Error;

    fn draw<'a, I>(&mut self, changes: I) -> io::Result<()>
    where
        I: Iterator<Item = (u16, u16, &'a Cell)>,
    {
        let mut changed = Vec::new();
        for (x, y, cell) in changes {
            let at = Position::new(x, y);
            if self.record(at, cell) {
                changed.push(at);
            }
        }
        if changed.len() < FEW_CHANGES
            && let Some(pen) = self.pen
        {
            changed.sort_by_key(|&at| !pen.has_background_of(&self.shown[at]));
        }
        for row in changed.chunk_by(|left, right| left.y == right.y && left.x < right.x) {
            self.send_row(row)?;
        }
        Ok(())
    }

    fn hide_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_visible(false)
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        self.set_cursor_visible(true)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        Ok(self.cursor.unwrap_or_default())
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.move_cursor(position.into())
    }

    fn clear(&mut self) -> io::Result<()> {
        self.change_pen(Pen::default())?;
        self.shown.reset();
        self.unsent.write_all(CLEAR_SCREEN)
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
        let frame = std::mem::take(&mut self.unsent);
        self.last_frame_size = frame.len();
        self.output.write_all(&frame)?;
        self.output.flush()
    }
}
