//! One square on screen: two columns, for what is there and a mark.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::{Modifier, Style},
    widgets::Widget,
};

use crate::{
    arena::Role,
    ui::style::{Ink, Row, Wash, gauge, inked},
};

/// The cursor, in place of a badge.
pub const POINTER: Sign = Sign::new('▸', Ink::Strong);

/// One for each kind of site.
pub const WALLS: [char; 6] = ['█', '▇', '▓', '▆', '▌', '▉'];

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
    Person {
        health: u8,
        most: u8,
    },
    /// In the arena, whose squares have a column for a badge.
    Fighter {
        health: u8,
        most: u8,
        badge: Badge,
    },
    Goal,
    Ground,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Badge {
    Role(Role),
    Pointer,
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
        matches!(self.subject, Subject::Person { .. } | Subject::Fighter { .. })
    }

    /// Nothing but floor or fog.
    pub fn is_bare(self) -> bool {
        matches!(self.glyph.symbol, ' ' | '·' | '.' | ',' | '░')
    }

    pub fn is_wall(self) -> bool {
        WALLS.contains(&self.glyph.symbol)
    }

    /// Adds a sign without hiding anything: in the first column if that is bare, or else as the
    /// mark.
    pub fn annotate(&mut self, sign: Sign) {
        if self.glyph.symbol == '░' {
            self.put(sign.into());
        } else if self.is_bare() {
            self.glyph = sign;
        } else if self.subject == Subject::Ground && !self.is_wall() {
            self.mark = sign;
        }
    }

    /// As text, for a legend.
    pub fn sample(self) -> Row {
        [self.glyph, self.mark].into_iter().map(|it| inked(it.symbol.to_string(), it.ink)).collect()
    }
}

/// Two or three columns by one row, or four by two with any health underneath.
impl Widget for Tile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let is_pattern = self.glyph == self.mark
            && (self.is_wall() || matches!(self.glyph.symbol, '░' | '=' | '╬' | '≈' | '^'));
        let blank = Sign { symbol: ' ', ..self.glyph };
        let filler = if is_pattern { self.glyph } else { blank };
        let mark = if self.mark.symbol == ' ' { blank } else { self.mark };
        let middle = area.x + area.width.div_ceil(2);
        for at in area.positions() {
            let (sign, emphasis) = match at.y == area.y {
                true if at.x + 1 == middle => (self.glyph, self.emphasis),
                true if at.x == middle => (mark, self.emphasis - Modifier::UNDERLINED),
                _ => (filler, Modifier::empty()),
            };
            let style = Style::from(sign.ink).bg(self.wash.into()).add_modifier(emphasis);
            buf[at].set_char(sign.symbol).set_style(style);
        }
        let (health, most) = match self.subject {
            Subject::Person { health, most } => (health, most),
            Subject::Fighter { health, most, badge } => {
                // In an ink of its own, so that the names of neighbours do not run together.
                let ink = if self.emphasis.contains(Modifier::REVERSED) {
                    self.glyph.ink
                } else {
                    Ink::Strong
                };
                let style = Style::from(ink).add_modifier(self.emphasis - Modifier::UNDERLINED);
                let (symbol, style) = match badge {
                    Badge::Role(role) => (role.symbol(), style),
                    Badge::Pointer => (POINTER.symbol, style.reversed()),
                };
                buf[area.as_position()].set_char(symbol).set_style(style);
                (health, most)
            }
            _ => return,
        };
        if area.height == 2 {
            let underneath = Rect { y: area.y + 1, height: 1, ..area };
            gauge(health.into(), most.into(), 3).render(underneath, buf);
        }
    }
}

impl From<Sign> for Tile {
    fn from(sign: Sign) -> Self {
        Self::new([sign.symbol, ' '], sign.ink)
    }
}
