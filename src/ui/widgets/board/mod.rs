//! A map on screen, for either game.
//!
//! A [`Board`] says what is on each square and nothing of how it looks. It is [`painted`] where the
//! terminal has the colours, and otherwise drawn in [`glyphs`].

mod art;
mod axes;
mod effects;
mod glyphs;
mod key;
mod painted;
mod pane;
mod pointers;
mod scale;
mod sign;
mod tile;
mod token;
mod window;

pub use effects::Effect;
pub use key::{KeyEntry, KeyPane, sample};
pub use pane::MapPane;
pub use pointers::stand_in;
pub use scale::{Footprint, Scale};
pub use sign::{Finish, Sign, arrow, tint_mark};
pub use tile::{Ground, Haze, Light, Shape, Tile};
pub use token::{Fallen, Highlight, Token};
pub use window::{Following, Viewport};

use crate::{
    grid::{Grid, Pos},
    mission::SiteKind,
    ui::{
        paint::{Pigment, Tint},
        style::Ink,
    },
};

pub struct Board {
    pub tiles: Grid<Tile>,
    pub place: Place,
    pub is_alarm_raised: bool,
    /// The view follows this square, and the real cursor rests on it.
    pub focus: Pos,
    /// The view takes in these squares too, if it can without losing the focus.
    pub also_shown: Vec<Pos>,
    sparks: Vec<Spark>,
    /// A board of glyphs has no pixels, and gives the squares that have sparks this tint instead.
    spark_tint: Tint,
    callouts: Vec<Callout>,
    /// This is written across the whole map.
    banner: Option<(&'static str, Ink)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Place {
    Site(SiteKind),
    Arena,
}

/// A pixel of an effect. It is placed in squares, so that (0.5, 0.5) is the middle of the first.
struct Spark {
    x: f32,
    y: f32,
    pigment: Pigment,
}

/// A few letters that float by a square, such as the odds of a shot.
struct Callout {
    pos: Pos,
    text: String,
    ink: Ink,
}

impl Callout {
    /// This stands for an arrow, whose direction depends on where there is room for it.
    const POINTER: &str = "▼";
}

impl Spark {
    fn square(&self) -> Pos {
        Pos::new(self.x.floor() as i16, self.y.floor() as i16)
    }
}

impl Board {
    pub fn new(tiles: Grid<Tile>, place: Place, focus: Pos) -> Self {
        Self {
            tiles,
            place,
            is_alarm_raised: false,
            focus,
            also_shown: Vec::new(),
            sparks: Vec::new(),
            spark_tint: Tint::LineOfFire,
            callouts: Vec::new(),
            banner: None,
        }
    }

    pub fn footprint(&self) -> Footprint {
        Footprint { squares: self.tiles.size(), place: self.place }
    }

    /// Changes a square, if it is on the map.
    pub fn touch(&mut self, pos: Pos, change: impl FnOnce(&mut Tile)) {
        if self.tiles.size().contains(pos) {
            change(&mut self.tiles[pos]);
        }
    }

    /// Tints a square, unless it is about to be hit, which matters more than anything else.
    pub fn tint(&mut self, pos: Pos, tint: Tint) {
        self.touch(pos, |tile| {
            if tile.tint != Some(Tint::Peril) && tile.ground.shape != Shape::Wall {
                tile.tint = Some(tint);
            }
        });
    }

    pub fn mark(&mut self, pos: Pos, sign: Sign) {
        self.touch(pos, |tile| tile.mark = Some(sign));
    }

    pub fn highlight(&mut self, pos: Pos, highlight: Highlight) {
        self.touch(pos, |tile| {
            if let Some(token) = &mut tile.token {
                token.highlight = Some(highlight);
            }
        });
    }

    /// Puts the cursor on a square, and makes it the focus.
    pub fn point_at(&mut self, pos: Pos) {
        self.focus = pos;
        self.touch(pos, |tile| match &mut tile.token {
            Some(token) => _ = token.highlight.get_or_insert(Highlight::PointedAt),
            None => tile.has_cursor = true,
        });
    }

    /// Draws a line of fire.
    pub fn trace(&mut self, from: Pos, to: Pos) {
        let size = self.tiles.size();
        for pos in size.clamp(from).between(size.clamp(to)) {
            self.tint(pos, Tint::LineOfFire);
        }
    }

    /// Marks squares as about to be hit.
    pub fn imperil(&mut self, squares: &[Pos]) {
        for &pos in squares {
            self.tint(pos, Tint::Peril);
        }
    }

    pub fn call_out(&mut self, pos: Pos, text: impl Into<String>, ink: Ink) {
        self.callouts.push(Callout { pos, text: text.into(), ink });
    }

    /// Draws the eye to a square, and keeps it on screen if the focus allows.
    pub fn point_out(&mut self, pos: Pos) {
        self.also_shown.push(pos);
        self.callouts.push(Callout { pos, text: Callout::POINTER.into(), ink: Ink::Accent });
    }

    fn has_token(&self, pos: Pos) -> bool {
        self.tiles.get(pos).is_some_and(|tile| tile.token.is_some())
    }
}
