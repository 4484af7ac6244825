//! Drawing text in the current theme.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::Style,
    text::Span,
    widgets::{Block, BorderType, Borders, Widget},
};

use textwrap::{Options, WordSplitter};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::theme::{Ink, Theme};

/// A run of text and its ink.
pub type Piece = (String, Ink);
/// A line of such runs.
pub type Row = Vec<Piece>;

pub fn inked(text: impl Into<String>, ink: Ink) -> Piece {
    (text.into(), ink)
}

/// A paragraph broken to a width.
pub fn wrapped(text: &str, ink: Ink, width: u16) -> Vec<Row> {
    let options = Options::new(width.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    let lines = textwrap::wrap(text, options);
    lines.into_iter().map(|line| vec![inked(line, ink)]).collect()
}

/// Text cut or padded to exactly `width` columns.
pub fn fitted(text: &str, width: usize) -> String {
    let mut room = width;
    let fits = |letter: &char| {
        let left = room.checked_sub(letter.width().unwrap_or(0));
        left.inspect(|&left| room = left).is_some()
    };
    text.chars().take_while(fits).collect::<String>() + &" ".repeat(room)
}

/// Text that is cut to `width` columns if it must be, with a full stop to show it.
pub fn abridged(text: &str, width: usize) -> String {
    if text.width() <= width { text.into() } else { fitted(text, width.saturating_sub(1)) + "." }
}

/// A gauge that is empty only at nothing, and full only when it is.
pub fn gauge(now: i32, most: i32, width: i32) -> [Piece; 2] {
    let rounded = (now * width + most / 2) / most.max(1);
    let filled = rounded.min(width - i32::from(now < most)).max(i32::from(now > 0));
    let ink = match now * 100 / most.max(1) {
        ..=25 => Ink::Bad,
        26..=50 => Ink::Warning,
        _ => Ink::Good,
    };
    [
        inked("▮".repeat(filled as usize), ink),
        inked("▯".repeat((width - filled).max(0) as usize), Ink::Frame),
    ]
}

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
        let start =
            if line.is_empty() { return &mut [] } else { self.buffer.index_of(line.x, line.y) };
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
        let inside = self.framed(area, title, Borders::TOP, ink);
        Rect { x: inside.x + 1, width: inside.width.saturating_sub(2), ..inside }
    }

    /// Clears a box in the middle of the stage whose inside is this large, if there is room.
    pub fn popup(&mut self, title: &str, width: u16, height: u16) -> Rect {
        let stage = self.stage();
        let (width, height) = ((width + 4).min(stage.width), (height + 2).min(stage.height));
        let area = Rect::new((stage.width - width) / 2, (stage.height - height) / 2, width, height);
        self.clear(area);
        self.cursor = None;
        let inside = self.framed(area, title, Borders::ALL, Ink::Accent);
        Rect { x: inside.x + 1, width: inside.width.saturating_sub(2), ..inside }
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
                .fold(start, |room, (text, ink)| self.write(room, text, self.theme.ink(*ink)));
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

    pub fn prose(&mut self, area: Rect, text: &str, ink: Ink) {
        self.rows(area, &wrapped(text, ink, area.width));
    }

    pub fn finish(self) -> Option<Position> {
        if self.theme.ascii {
            for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
                let plain = cell.symbol().chars().next().map_or('?', in_ascii);
                cell.set_char(plain);
            }
        }
        self.cursor
    }
}

fn in_ascii(symbol: char) -> char {
    match symbol {
        '█' | '▮' | '▇' | '▆' | '▅' => '#',
        '▄' | '▃' => '=',
        '▂' | '▁' => '_',
        '─' | '—' | '▯' => '-',
        '│' => '|',
        '╭' | '╮' | '╰' | '╯' | '├' => '+',
        '└' => '`',
        '·' | '○' => '.',
        '░' => '`',
        '●' | '•' | '✱' => '*',
        '×' => 'x',
        '◂' | '‹' => '<',
        '▸' | '›' | '→' => '>',
        '▴' => '^',
        '▾' => 'v',
        '≈' => '~',
        '♣' => 'T',
        '₀'..='₉' => char::from_digit(symbol as u32 - '₀' as u32, 10).unwrap_or('?'),
        _ => '?',
    }
}
