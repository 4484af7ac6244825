//! Painting the ground of a square in its light.

use ratatui::style::Modifier;

use super::Square;
use crate::{
    grid::{Dir, Pos},
    ui::{
        paint::{Pigment, Point, Rgb, Surfaces, Tint},
        style::Ink,
        widgets::board::{Finish, Haze, Light, Place, Scale, Shape, Tile, art::GroundArt},
    },
};

/// A floor differs from square to square by up to this many percent.
const MOTTLING: u32 = 5;
/// After the alarm, walls take this many percent of its colour, and one square in so many has a lamp.
const ALARM_LIGHT: u8 = 7;
const SQUARES_TO_A_LAMP: i16 = 4;
const TINT_STRENGTH: u8 = 42;
const PERIL_STRENGTH: u8 = 66;

impl Square<'_> {
    pub(super) fn paint_ground(&mut self) {
        match self.tile.ground.shape {
            Shape::Wall => self.paint_wall(),
            Shape::Unknown => self.canvas.fill(self.pixels(), self.palette[Pigment::Unknown]),
            Shape::Floor | Shape::Thing(_) | Shape::Landmark(_) => self.paint_floor(),
        }
        self.paint_tint();
        self.paint_cliff();
        if let Some(id) = self.tile.ground.art_id() {
            self.paint_thing(id);
        }
        if let Some(haze) = self.tile.haze {
            self.paint_haze(haze);
        }
    }

    fn surfaces(&self) -> Surfaces {
        match self.board.place {
            Place::Site(site) => self.palette.site(site),
            Place::Arena => self.palette.arena(self.tile.ground.height.unwrap_or_default()),
        }
    }

    fn neighbour(&self, dir: Dir) -> Option<Tile> {
        self.board.tiles.get(self.pos + dir)
    }

    /// Says whether a wall, or something set in one, is next to this square.
    fn has_wall_to(&self, dir: Dir) -> bool {
        self.neighbour(dir).is_some_and(|tile| {
            let art = tile.ground.art_id().and_then(GroundArt::of);
            tile.ground.shape == Shape::Wall || art.is_some_and(|art| art.in_wall)
        })
    }

    /// Returns a colour as it looks in this square's light.
    pub(super) fn lit(&self, colour: Rgb) -> Rgb {
        let palette = self.palette;
        let dimmed = |percent| palette.blend(colour, palette[Pigment::Void], percent);
        let is_landmark = matches!(self.tile.ground.shape, Shape::Landmark(_));
        let shown = match self.tile.light {
            Light::Near => colour,
            Light::Middling => dimmed(if palette.is_true_colour() { 13 } else { 0 }),
            Light::Far => dimmed(26),
            Light::Dark => dimmed(48),
            Light::Remembered | Light::Planned if is_landmark => dimmed(38),
            Light::Remembered | Light::Planned => {
                palette.blend(palette.faded(colour, 52), palette[Pigment::OldWall], 30)
            }
        };
        palette.blend(shown, palette[Pigment::Glow], self.tile.glow / 2)
    }

    fn wall_colours(&self) -> [Rgb; 2] {
        let palette = self.palette;
        match self.tile.light {
            Light::Planned => [palette[Pigment::PlannedWall], palette[Pigment::PlannedWallFace]],
            Light::Remembered => [palette[Pigment::OldWall], palette[Pigment::OldWallFace]],
            _ => {
                let Surfaces { wall, face, .. } = self.surfaces();
                // At the smallest scale a face is half of its wall, and a dark one would make it look thin.
                let face =
                    palette.blend(face, wall, if self.scale == Scale::Small { 40 } else { 0 });
                let alarm = if self.board.is_alarm_raised { ALARM_LIGHT } else { 0 };
                [wall, face]
                    .map(|colour| self.lit(palette.blend(colour, palette[Pigment::Alarm], alarm)))
            }
        }
    }

    fn paint_wall(&mut self) {
        let [top, face] = self.wall_colours();
        self.canvas.fill(self.pixels(), top);
        let goes_on =
            |dir| self.neighbour(dir).is_some_and(|tile| tile.ground.shape == Shape::Wall);
        let [north, east, south, west] = Dir::STRAIGHT.map(goes_on);
        if self.scale > Scale::Small {
            // The middle of a wall is darker than its rim, and runs on into the next square of it.
            let inset = |goes_on: bool| i32::from(!goes_on);
            let width = self.width - inset(west) - inset(east);
            let middle =
                self.at(inset(west), inset(north)).spread(width, self.height - inset(north));
            self.canvas.fill(middle, self.palette.blend(top, self.palette[Pigment::Void], 22));
        }
        if !south {
            let depth = if self.scale == Scale::Large { 2 } else { 1 };
            self.canvas.fill(self.at(0, self.height - depth).spread(self.width, depth), face);
            let has_a_lamp = self.scale > Scale::Small && self.pos.x % SQUARES_TO_A_LAMP == 1;
            if has_a_lamp && self.board.is_alarm_raised && self.tile.light.is_in_view() {
                self.canvas.set(
                    self.at(self.width / 2, self.height - depth),
                    self.palette[Pigment::Alarm],
                );
            }
        }
    }

    fn floor_colour(&self) -> Rgb {
        let palette = self.palette;
        if !self.tile.light.is_in_view() {
            return palette[Pigment::OldFloor];
        }
        let mut floor = self.surfaces().floor;
        if palette.is_true_colour() {
            floor = floor.mix(palette[Pigment::Void], (grain(self.pos) % MOTTLING * 2) as u8);
            return self.lit(floor);
        }
        palette.blend(self.lit(floor), palette[Pigment::Glow], 2 * self.tile.glow)
    }

    fn paint_floor(&mut self) {
        let floor = self.floor_colour();
        self.canvas.fill(self.pixels(), floor);
        let is_bare = self.tile.ground.shape == Shape::Floor;
        if !self.tile.light.is_in_view() || !is_bare {
            return;
        }
        if self.scale == Scale::Small {
            let dot = self.palette.blend(floor.grey(), self.theme.paint(Ink::Text), 22);
            let symbol = self.tile.ground.sign.symbols[0];
            if self.tile.ground.sign.ink == Ink::Faint {
                self.canvas.speckle(self.corner, symbol, dot);
            } else {
                self.write_glyph(self.corner, self.tile.ground.sign.glyphs()[0]);
            }
            return;
        }
        // A speck in the corner of each square shows the grid, so that steps can be counted.
        let speck = self.palette.blend(
            floor,
            Rgb::BLACK,
            if self.palette.is_true_colour() { 11 } else { 16 },
        );
        self.canvas.set(self.at(self.width - 1, self.height - 1), speck);
        if self.neighbour(Dir::North).is_some_and(|tile| tile.ground.shape == Shape::Wall) {
            self.canvas.fill(self.corner.spread(self.width, 1), speck);
        }
        if self.tile.ground.sign.ink != Ink::Faint {
            self.write_glyph(self.at(self.width / 2 - 1, 0), self.tile.ground.sign.glyphs()[0]);
        }
    }

    /// In 256 colours a tint takes the floor's place, and would pass the unknown off as floor.
    pub(super) fn shows_tint(&self) -> bool {
        self.palette.is_true_colour() || self.tile.ground.shape != Shape::Unknown
    }

    fn paint_tint(&mut self) {
        let Some(tint) = self.tile.tint else { return };
        if !self.shows_tint() {
            return;
        }
        let colour = self.palette[tint];
        if !self.palette.is_true_colour() {
            self.canvas.fill(self.pixels(), colour);
            return;
        }
        let mut strength = if tint == Tint::Peril { PERIL_STRENGTH } else { TINT_STRENGTH };
        if self.tile.ground.shape == Shape::Unknown {
            strength /= 2;
        }
        self.canvas.recolour(self.pixels(), |ground| ground.mix(colour, strength));
    }

    /// Ground that is higher than the square to its south shows a face, and the taller the deeper.
    fn paint_cliff(&mut self) {
        let below = self.neighbour(Dir::South).and_then(|tile| tile.ground.height);
        let (Some(height), Some(below)) = (self.tile.ground.height, below) else { return };
        if self.scale > Scale::Small {
            let depth = i32::from(height.saturating_sub(below)).min(self.height / 2);
            let face = self.surfaces().face;
            self.canvas.fill(self.at(0, self.height - depth).spread(self.width, depth), face);
        }
    }

    fn paint_thing(&mut self, id: &str) {
        let art = GroundArt::of(id);
        let lies_across = self.has_wall_to(Dir::West) && self.has_wall_to(Dir::East);
        let lies_down = self.has_wall_to(Dir::North) || self.has_wall_to(Dir::South);
        let is_turned = art.is_some_and(|art| art.in_wall) && lies_down && !lies_across;
        let Some(sprite) = art.and_then(|art| art.sprite(self.scale)) else {
            let sign = self.tile.ground.sign;
            let text = match art.and_then(|art| art.small.as_ref()) {
                Some(texts) => texts[usize::from(is_turned)].clone(),
                None => String::from_iter(sign.symbols),
            };
            if let Some(pigment) = art.and_then(|art| art.small_background)
                && self.tile.tint.is_none()
            {
                self.canvas.fill(self.pixels(), self.lit(self.palette[pigment]));
            }
            self.paint_small_thing(&text);
            return;
        };
        let [wall, _] = self.wall_colours();
        for (Point { x, y }, pigment) in sprite.pixels() {
            let colour =
                if pigment == Pigment::Wall { wall } else { self.lit(self.palette[pigment]) };
            self.canvas.set(if is_turned { self.at(y, x) } else { self.at(x, y) }, colour);
        }
    }

    fn paint_small_thing(&mut self, text: &str) {
        let sign = self.tile.ground.sign;
        let ink = self.theme.paint(sign.ink);
        if sign.finish == Finish::Plate {
            self.canvas.write_on(self.corner, text, self.palette[Pigment::Black], ink);
        } else if self.tile.light.is_in_view() {
            self.canvas.write(self.corner, text, self.lit(ink), Modifier::empty());
        } else {
            for (symbol, x) in text.chars().zip(0..) {
                self.canvas.speckle(self.at(x, 0), symbol, self.lit(ink));
            }
        }
    }

    fn paint_haze(&mut self, haze: Haze) {
        let (id, behind) = match haze {
            Haze::Smoke => ("smoke", Pigment::SmokeShade),
            Haze::Fire => ("fire", Pigment::Ember),
        };
        if let Some(sprite) = GroundArt::of(id).and_then(|art| art.sprite(self.scale)) {
            self.canvas.stamp(sprite, self.corner, |pigment| self.palette[pigment]);
            return;
        }
        let behind = self.palette[behind];
        self.canvas.recolour(self.pixels(), |_| behind);
        // Whatever stands in it keeps the first column.
        let first = usize::from(self.tile.ground.art_id().is_some());
        for (glyph, x) in haze.sign().glyphs().into_iter().zip(0..).skip(first) {
            self.write_glyph(self.at(x, 0), glyph);
        }
    }
}

/// Gives each square a number of its own, which looks random and never changes.
fn grain(Pos { x, y }: Pos) -> u32 {
    crc32fast::hash(&[x as u8, y as u8]) >> 8
}
