//! Drawing rows and frames in the current theme.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Margin, Position, Rect},
    style::Style,
    text::Span,
    widgets::{Block, BorderType, Borders, Widget},
};

use super::{Ink, Row, Run, Theme, ascii::in_ascii, width, wrapped};

const PADDING: Margin = Margin::new(1, 0);

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    /// Where the focus is, for the real cursor to rest on.
    pub cursor: Option<Position>,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: &'a Theme) -> Self {
        let mut canvas = Self { buffer, theme, cursor: None };
        canvas.clear(canvas.whole());
        canvas
    }

    pub fn whole(&self) -> Rect {
        self.buffer.area
    }

    /// Everything above the bottom line.
    pub fn stage(&self) -> Rect {
        Rect { height: self.whole().height.saturating_sub(1), ..self.whole() }
    }

    /// The cells of one line, as far as it is on screen.
    pub fn cells(&mut self, line: Rect) -> &mut [Cell] {
        let line = line.intersection(self.whole());
        if line.is_empty() {
            return &mut [];
        }
        let start = self.buffer.index_of(line.x, line.y);
        &mut self.buffer.content[start..][..line.width.into()]
    }

    pub fn clear(&mut self, area: Rect) {
        for line in area.rows() {
            self.cells(line).iter_mut().for_each(Cell::reset);
        }
        if self.theme.paper != Style::new() {
            self.buffer.set_style(area, self.theme.paper);
        }
    }

    /// Draws a titled box, and returns its inside.
    pub fn pane(&mut self, area: Rect, title: &str) -> Rect {
        self.framed(area, title, Borders::ALL, Ink::Frame)
    }

    /// Draws a titled line across the top of an area, and returns the rest.
    pub fn rule(&mut self, area: Rect, title: &str, ink: Ink) -> Rect {
        self.framed(area, title, Borders::TOP, ink).inner(PADDING)
    }

    /// Clears a box in the middle of the stage whose inside is this large, if there is room.
    pub fn popup(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let stage = self.stage();
        let (width, height) = ((width + 4).min(stage.width), (height + 2).min(stage.height));
        let area = Rect::new((stage.width - width) / 2, (stage.height - height) / 2, width, height);
        self.clear(area);
        self.cursor = None;
        self.framed(area, title, Borders::ALL, Ink::Accent).inner(PADDING)
    }

    fn framed(&mut self, area: Rect, title: &str, borders: Borders, ink: Ink) -> Rect {
        let title = Span::styled(format!(" {title} "), self.theme.ink(Ink::Strong));
        let block = Block::new().borders(borders).border_type(BorderType::Rounded).title(title);
        let inside = block.inner(area);
        block.border_style(self.theme.ink(ink)).render(area, self.buffer);
        inside
    }

    /// Draws as many rows as fit.
    pub fn rows<'r>(&mut self, area: Rect, rows: impl IntoIterator<Item = &'r Row>) {
        for (line, row) in area.rows().zip(rows) {
            let start = line.intersection(self.whole());
            row.iter()
                .fold(start, |room, run| self.write(room, &run.text, self.theme.ink(run.ink)));
        }
    }

    /// Writes as much as fits in one line, and returns the rest of that line.
    fn write(&mut self, line: Rect, text: &str, style: Style) -> Rect {
        let is_plain = |letter| matches!(letter, ' '..='~' | '·' | '—' | '─'..='◿');
        let end = if line.is_empty() {
            line.x
        } else if text.chars().all(is_plain) {
            // Splitting text into graphemes is most of the cost of a frame, and is seldom needed.
            let cells = self.cells(line).iter_mut().zip(text.chars());
            cells.fold(line.x, |x, (cell, letter)| {
                cell.set_char(letter).set_style(style);
                x + 1
            })
        } else {
            self.buffer.set_stringn(line.x, line.y, text, line.width.into(), style).0
        };
        Rect { x: end, width: line.right() - end, ..line }
    }

    /// Writes over the right end of one line.
    pub fn tag(&mut self, line: Rect, run: Run) {
        let row = vec![run];
        let room = width(&row).min(line.width);
        self.rows(Rect::new(line.right() - room, line.y, room, 1), [&row]);
    }

    pub fn prose(&mut self, area: Rect, text: &str, ink: Ink) {
        self.rows(area, &wrapped(text, ink, area.width));
    }

    pub fn finish(self) -> Option<Position> {
        if self.theme.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain = cell.symbol().chars().next().map_or('?', in_ascii);
                cell.set_char(plain);
            }
        } else if self.theme.colourless {
            // A solid block would look the same as a highlight, and then fog much like a wall.
            for cell in &mut self.buffer.content {
                match cell.symbol() {
                    "█" => _ = cell.set_char('▒'),
                    "░" => _ = cell.set_char(in_ascii('░')),
                    _ => {}
                }
            }
        }
        self.cursor
    }
}
