//! One square on screen: two columns, for what is there and a mark.

use ratatui::{
    layout::{Position, Rect},
    style::Modifier,
};

use crate::ui::paint::{Canvas, Ink, Row, Wash, gauge, inked};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sign {
    pub symbol: char,
    pub ink: Ink,
}

impl Sign {
    pub const fn new(symbol: char, ink: Ink) -> Self {
        Self { symbol, ink }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub glyph: Sign,
    pub mark: Sign,
    pub wash: Wash,
    pub emphasis: Modifier,
    pub subject: Subject,
}

/// What a square holds. Anything but ground is pointed to from the frame when it is off screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Person { health: i32, most: i32 },
    Goal,
    Ground,
}

impl Tile {
    pub const fn new([glyph, mark]: [char; 2], ink: Ink) -> Self {
        Self {
            glyph: Sign::new(glyph, ink),
            mark: Sign::new(mark, ink),
            wash: Wash::None,
            emphasis: Modifier::empty(),
            subject: Subject::Ground,
        }
    }

    pub const fn of(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    /// Changes what stands on a square, keeping its background.
    pub fn put(&mut self, tile: Self) {
        *self = Self { wash: self.wash, ..tile };
    }

    pub fn is_person(self) -> bool {
        matches!(self.subject, Subject::Person { .. })
    }

    /// Nothing but floor or fog.
    pub fn is_bare(self) -> bool {
        matches!(self.glyph.symbol, ' ' | '·' | '░')
    }

    /// Adds a sign without hiding anything: in the first column if that is bare, or else as the
    /// mark.
    pub fn annotate(&mut self, sign: Sign) {
        if self.glyph.symbol == '░' {
            self.put(sign.into());
        } else if self.is_bare() {
            self.glyph = sign;
        } else if self.subject == Subject::Ground && self.glyph.symbol != '█' {
            self.mark = sign;
        }
    }

    /// As text, for a legend.
    pub fn sample(self) -> Row {
        [self.glyph, self.mark].map(|sign| inked(sign.symbol, sign.ink)).into()
    }

    /// At a `scale` of 2 it is four columns by two rows, with any health under it.
    pub(super) fn draw(self, canvas: &mut Canvas, at: Position, scale: u16) {
        let is_pattern = self.glyph == self.mark && matches!(self.glyph.symbol, '█' | '░' | '=');
        let blank = Sign { symbol: ' ', ..self.glyph };
        let filler = if is_pattern { self.glyph } else { blank };
        let mark = if self.mark.symbol == ' ' { blank } else { self.mark };
        let theme = canvas.theme;
        for row in 0..scale {
            let line = Rect::new(at.x, at.y + row, 2 * scale, 1);
            for (column, cell) in (0..).zip(canvas.cells(line)) {
                let (sign, emphasis) = match row {
                    0 if column == scale - 1 => (self.glyph, self.emphasis),
                    0 if column == scale => (mark, self.emphasis - Modifier::UNDERLINED),
                    _ => (filler, Modifier::empty()),
                };
                let style = theme.washed(sign.ink, self.wash).add_modifier(emphasis);
                cell.set_char(sign.symbol).set_style(style);
            }
        }
        if let (Subject::Person { health, most }, 2) = (self.subject, scale) {
            canvas.rows(Rect::new(at.x, at.y + 1, 4, 1), [&gauge(health, most, 3)]);
        }
    }
}

impl From<Sign> for Tile {
    fn from(sign: Sign) -> Self {
        Self::new([sign.symbol, ' '], sign.ink)
    }
}
