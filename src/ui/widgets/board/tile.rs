//! One square on screen: two columns, for what is there and a mark.

use ratatui::{
    buffer::{Buffer, Cell},
    layout::{Position, Rect},
    style::{Modifier, Style},
    widgets::Widget,
};

use crate::{
    arena::Role,
    ui::style::{Ink, Row, Wash, gauge, inked},
};

/// This stands in for a fighter's badge while the cursor is on it.
pub const POINTER: Sign = Sign::new('▸', Ink::Strong);

/// Each kind of site has its own symbol for walls.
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
    /// A unit in the Arena, whose squares have a third column for a badge.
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

    /// Says whether the square shows nothing but floor or fog.
    pub fn is_bare(self) -> bool {
        matches!(self.glyph.symbol, ' ' | '·' | '.' | ',' | '░')
    }

    pub fn is_fog(self) -> bool {
        self.glyph.symbol == '░'
    }

    pub fn is_wall(self) -> bool {
        WALLS.contains(&self.glyph.symbol)
    }

    /// Adds a sign without hiding anything: in the first column if that is bare, or else as the
    /// mark.
    pub fn annotate(&mut self, sign: Sign) {
        if self.is_fog() {
            self.put(sign.into());
        } else if self.is_bare() {
            self.glyph = sign;
        } else if self.subject == Subject::Ground && !self.is_wall() {
            self.mark = sign;
        }
    }

    /// Adds a sign as [`Self::annotate`] does, but clears a bare square of its mark first.
    pub fn put_or_annotate(&mut self, sign: Sign) {
        if self.is_bare() {
            self.put(sign.into());
        } else {
            self.annotate(sign);
        }
    }

    /// Returns the tile as text, for a legend.
    pub fn sample(self) -> Row {
        let span = |sign: Sign| inked(sign.symbol.to_string(), sign.ink);
        span(self.glyph) + span(self.mark)
    }

    /// A pattern, such as a wall or water, fills its square however large that is drawn.
    fn is_pattern(self) -> bool {
        self.glyph == self.mark
            && (self.is_wall() || matches!(self.glyph.symbol, '░' | '=' | '╬' | '≈' | '^'))
    }

    fn render_signs(self, area: Rect, buf: &mut Buffer) {
        let blank = Sign { symbol: ' ', ..self.glyph };
        let filler = if self.is_pattern() { self.glyph } else { blank };
        let mark = if self.mark.symbol == ' ' { blank } else { self.mark };
        let mark_place = Position::new(area.x + area.width.div_ceil(2), area.y);
        let glyph_place = Position::new(mark_place.x - 1, area.y);
        for at in area.positions() {
            let (sign, emphasis) = if at == glyph_place {
                (self.glyph, self.emphasis)
            } else if at == mark_place {
                (mark, self.emphasis - Modifier::UNDERLINED)
            } else {
                (filler, Modifier::empty())
            };
            let style = Style::from(sign.ink).bg(self.wash.into()).add_modifier(emphasis);
            buf[at].set_char(sign.symbol).set_style(style);
        }
    }

    fn render_badge(self, badge: Badge, cell: &mut Cell) {
        // A badge has an ink of its own, so that the names of neighbours do not run together.
        let is_reversed = self.emphasis.contains(Modifier::REVERSED);
        let ink = if is_reversed { self.glyph.ink } else { Ink::Strong };
        let style = Style::from(ink).add_modifier(self.emphasis - Modifier::UNDERLINED);
        match badge {
            Badge::Role(role) => cell.set_char(role.symbol()).set_style(style),
            Badge::Pointer => cell.set_char(POINTER.symbol).set_style(style.reversed()),
        };
    }
}

/// A tile takes two or three columns of one row. Doubled, it takes four by two, with any health
/// underneath.
impl Widget for Tile {
    fn render(self, area: Rect, buf: &mut Buffer) {
        self.render_signs(area, buf);
        if let Subject::Fighter { badge, .. } = self.subject {
            self.render_badge(badge, &mut buf[area.as_position()]);
        }
        if area.height == 2
            && let Subject::Person { health, most } | Subject::Fighter { health, most, .. } =
                self.subject
        {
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
