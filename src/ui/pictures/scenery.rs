//! A landscape of any size, with the squad on the ground and a word in the sky.

use std::collections::BTreeMap;

use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};
use serde::Deserialize;

use crate::{
    asset::asset,
    ui::{
        paint::{Canvas, Palette, Pigment, Point, Rgb, Sprite, Swatch},
        style::{Ink, Row, Theme, inked},
    },
};

/// A picture needs this many pixels of height to have more in it than sky and lettering.
const TALL_ENOUGH_FOR_PEOPLE: i32 = 10;
const TALL_ENOUGH_FOR_A_SHIP: i32 = 20;
/// About one pixel of the night sky in this many is a star.
const STAR_RARITY: u32 = 90;

asset!(ART: Art = "art/pictures.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Art {
    ship: Sprite,
    poses: BTreeMap<Pose, Sprite>,
    letters: BTreeMap<char, Sprite>,
    skies: BTreeMap<Mood, Sky>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Sky {
    /// These run from the top to the horizon.
    bands: [Swatch; 5],
    orb: Swatch,
    skyline: Swatch,
    ground: Swatch,
    lettering: [Swatch; 2],
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mood {
    Night,
    Victory,
    Defeat,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pose {
    Standing,
    Kneeling,
    Cheering,
    Slumped,
    Grave,
}

pub struct Scenery<'a> {
    pub mood: Mood,
    /// This is written in capitals, which `assets/art/pictures.toml` must have.
    pub heading: &'static str,
    pub people: Vec<Pose>,
    pub theme: &'a Theme,
}

impl<'a> Scenery<'a> {
    /// Says how many of a screen's rows go to a picture across its top. The words under it come first.
    pub fn height_above(rows: u16) -> u16 {
        (rows.saturating_sub(18) / 2).clamp(3, 16)
    }

    /// Shows a squad on watch at night.
    pub fn on_watch(heading: &'static str, theme: &'a Theme) -> Self {
        let people = vec![Pose::Standing, Pose::Kneeling, Pose::Standing, Pose::Kneeling];
        Self { mood: Mood::Night, heading, people, theme }
    }

    /// Shows how a game has ended, with a figure for each who came home and a grave for each who died.
    pub fn of_an_ending(is_won: bool, living: usize, dead: usize, theme: &'a Theme) -> Self {
        let (mood, heading, pose) = if is_won {
            (Mood::Victory, "VICTORY", Pose::Cheering)
        } else {
            (Mood::Defeat, "DEFEAT", Pose::Slumped)
        };
        Self {
            mood,
            heading,
            people: [vec![pose; living], vec![Pose::Grave; dead]].concat(),
            theme,
        }
    }
}

impl Widget for Scenery<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let Some(palette) = self.theme.palette() else {
            self.write_heading(area, buf);
            return;
        };
        let sky = &ART.skies[&self.mood];
        let mut painter = Painter { canvas: Canvas::new(area.as_size(), Rgb::BLACK), palette, sky };
        painter.paint_sky(self.mood);
        if painter.canvas.height() >= TALL_ENOUGH_FOR_PEOPLE {
            painter.paint_land();
            painter.paint_people(&self.people, !self.heading.is_empty());
        }
        painter.paint_heading(self.heading);
        painter.canvas.render(palette, area, buf);
    }
}

impl Scenery<'_> {
    fn write_heading(&self, area: Rect, buf: &mut Buffer) {
        let ink = if self.mood == Mood::Defeat { Ink::Bad } else { Ink::Good };
        let spaced: String = self.heading.chars().flat_map(|letter| [' ', letter, ' ']).collect();
        let middle = Rect { y: area.y + area.height / 2, height: 1, ..area };
        Row::from(inked(spaced, ink.plate())).centered().render(middle, buf);
    }
}

struct Painter<'a> {
    canvas: Canvas,
    palette: &'a Palette,
    sky: &'a Sky,
}

impl Painter<'_> {
    fn horizon(&self) -> i32 {
        self.canvas.height() - self.canvas.height() / 7
    }

    /// Says how many pixels of the screen one of a sprite takes.
    fn zoom(&self) -> i32 {
        (self.canvas.height() / 28).min(self.canvas.width() / 38).max(1)
    }

    fn paint_sky(&mut self, mood: Mood) {
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let bands = self.sky.bands.map(|swatch| self.palette.pick(swatch));
        // Lettering that fills a low picture needs the dark top of the sky behind it.
        let reach = if height < TALL_ENOUGH_FOR_PEOPLE { 100 } else { 400 };
        for y in 0..height {
            let hundredths = (reach * y / self.horizon()).min(399);
            let band = (hundredths / 100) as usize;
            let colour = self.palette.blend(bands[band], bands[band + 1], (hundredths % 100) as u8);
            self.canvas.fill(Point::new(0, y).spread(width, 1), colour);
        }
        if mood != Mood::Victory {
            let is_a_star = |at: &Point| noise(at.x, at.y).is_multiple_of(STAR_RARITY);
            let stars = Point::default().spread(width, height / 2).filter(is_a_star);
            self.canvas.fill(stars, self.palette[Pigment::SmokeShade]);
        }
        let radius = (height / 3).min(width / 5);
        let centre = Point::new(width * 5 / 6, self.horizon() - radius / 2);
        let around = Point::new(-radius, -radius).spread(2 * radius + 1, 2 * radius + 1);
        let disc = around.filter(|at| at.x * at.x + at.y * at.y < radius * radius);
        self.canvas.fill(disc.map(|at| centre + at), self.palette.pick(self.sky.orb));
    }

    /// Paints a skyline of blocks with lit windows, and the ground in front of it.
    fn paint_land(&mut self) {
        let (width, height, horizon) = (self.canvas.width(), self.canvas.height(), self.horizon());
        let skyline = self.palette.pick(self.sky.skyline);
        let block_width = 7 * self.zoom();
        for block in 0..=width / block_width {
            let tallness = 1 + (noise(block, -1) % (height as u32 / 4)) as i32;
            let corner = Point::new(block * block_width, horizon - tallness);
            self.canvas.fill(corner.spread(block_width, tallness), skyline);
            let is_lit =
                |at: &Point| at.x % 2 == 1 && at.y % 2 == 1 && noise(at.x, at.y).is_multiple_of(5);
            let windows =
                (corner + Point::new(1, 1)).spread(block_width - 2, tallness - 2).filter(is_lit);
            self.canvas.fill(windows, self.palette[Pigment::DoorShade]);
        }
        let ground = Point::new(0, horizon).spread(width, height - horizon);
        self.canvas.fill(ground, self.palette.pick(self.sky.ground));
    }

    fn paint_people(&mut self, people: &[Pose], has_heading: bool) {
        let (width, height, zoom) = (self.canvas.width(), self.canvas.height(), self.zoom());
        let is_a_strip = width > 3 * height;
        if height >= TALL_ENOUGH_FOR_A_SHIP {
            let across = width - (ART.ship.width() + 4) * zoom;
            let down = if is_a_strip { 2 } else { height / 3 + 1 };
            self.stamp(
                &ART.ship,
                Point::new(if is_a_strip { across } else { across / 3 }, down),
                zoom,
            );
        }
        // In a strip the heading has the middle, so the people keep to the left of it.
        let room = if is_a_strip && has_heading { width * 3 / 10 } else { width - 2 };
        let feet = (self.horizon() + height + 1) / 2;
        let mut x = 2;
        for sprite in people.iter().map(|pose| &ART.poses[pose]) {
            if x + sprite.width() * zoom <= room + 2 {
                self.stamp(sprite, Point::new(x, feet - sprite.height() * zoom), zoom);
            }
            x += sprite.width() * zoom;
        }
    }

    fn stamp(&mut self, sprite: &Sprite, corner: Point, zoom: i32) {
        let [uniform, shade] =
            [Pigment::Glass, Pigment::Water].map(|pigment| self.palette[pigment]);
        for (Point { x, y }, pigment) in sprite.pixels() {
            let colour = match pigment {
                Pigment::Uniform => uniform,
                Pigment::UniformShade => shade,
                _ => self.palette[pigment],
            };
            self.canvas.fill((corner + Point::new(x * zoom, y * zoom)).spread(zoom, zoom), colour);
        }
    }

    fn paint_heading(&mut self, heading: &str) {
        let letters: Vec<&Sprite> = heading.chars().map(|letter| &ART.letters[&letter]).collect();
        let Some(tallness) = letters.first().map(|letter| letter.height()) else { return };
        let length = letters.iter().map(|letter| letter.width() + 1).sum::<i32>() - 1;
        let (width, height) = (self.canvas.width(), self.canvas.height());
        let is_a_strip = width > 3 * height;
        let room =
            if is_a_strip { (width * 2 / 5, height * 2 / 3) } else { (width * 5 / 6, height / 4) };
        let zoom = (room.0 / length).min(room.1 / tallness).max(1);
        let top = (height - tallness * zoom) / if is_a_strip { 3 } else { 7 };
        let [face, shadow] = self.sky.lettering.map(|swatch| self.palette.pick(swatch));
        for (colour, offset) in [(shadow, 1), (face, 0)] {
            let mut corner = Point::new((width - length * zoom) / 2 + offset, top + offset);
            for letter in &letters {
                for (Point { x, y }, _) in letter.pixels() {
                    self.canvas
                        .fill((corner + Point::new(x * zoom, y * zoom)).spread(zoom, zoom), colour);
                }
                corner.x += (letter.width() + 1) * zoom;
            }
        }
    }
}

/// Gives each place a number of its own, which looks random and never changes.
fn noise(x: i32, y: i32) -> u32 {
    crc32fast::hash(format!("{x} {y}").as_bytes())
}
