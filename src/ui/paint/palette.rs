//! The colours of one theme on one terminal, and the ways to combine them there.
//!
//! Of 256 colours, only the greys come in fine steps. Rounding a mixture to the nearest of the rest
//! changes its hue, so on such a terminal only greys are mixed, and other colours are used as chosen.

use std::{collections::BTreeMap, ops::Index};

use enum_map::{Enum, EnumMap};
use serde::Deserialize;

use super::{Pigment, Rgb};
use crate::{asset::asset, mission::SiteKind, settings::ThemeName, terminal::ColourDepth};

/// Letters are pushed away from their background until they have this much contrast with it.
const READABLE: f32 = 4.5;

asset!(COLOURS: PaletteFile = "art/palette.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct PaletteFile {
    pigments: BTreeMap<Pigment, Swatch>,
    tints: EnumMap<Tint, Swatch>,
    sites: BTreeMap<SiteKind, SiteSwatches>,
    arena: ArenaSwatches,
    light: ThemeChanges,
    colour_blind: ThemeChanges,
}

/// A colour in 24 bits, and the one of 256 that stands in for it.
#[derive(Clone, Copy, Deserialize)]
pub struct Swatch(Rgb, u8);

#[derive(Deserialize)]
struct SiteSwatches {
    floor: Swatch,
    wall: Swatch,
    face: Swatch,
}

#[derive(Deserialize)]
struct ArenaSwatches {
    heights: [Swatch; 5],
    cliff: Swatch,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeChanges {
    /// Floors go this many percent of the way to white.
    #[serde(default)]
    floor_lift: u8,
    pigments: BTreeMap<Pigment, Swatch>,
    tints: BTreeMap<Tint, Swatch>,
}

/// A colour laid over a square, to say something about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Enum, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Tint {
    /// The unit can go here and still act.
    Reach,
    FarReach,
    Route,
    Watched,
    SoonWatched,
    LineOfFire,
    /// This is about to be hit.
    Peril,
}

/// The colours of a place's ground.
#[derive(Clone, Copy)]
pub struct Surfaces {
    pub floor: Rgb,
    pub wall: Rgb,
    /// The side of a wall or a cliff that is turned to the viewer.
    pub face: Rgb,
}

pub struct Palette {
    is_true_colour: bool,
    floor_lift: u8,
    pigments: EnumMap<Pigment, Rgb>,
    tints: EnumMap<Tint, Rgb>,
}

impl Palette {
    pub fn new(theme: ThemeName, depth: ColourDepth) -> Self {
        let mut palette = Self {
            is_true_colour: depth == ColourDepth::TrueColour,
            floor_lift: 0,
            pigments: EnumMap::default(),
            tints: EnumMap::default(),
        };
        for (&pigment, &swatch) in &COLOURS.pigments {
            palette.pigments[pigment] = palette.pick(swatch);
        }
        for (tint, &swatch) in &COLOURS.tints {
            palette.tints[tint] = palette.pick(swatch);
        }
        match theme {
            ThemeName::Light => palette.change(&COLOURS.light),
            ThemeName::ColourBlind => palette.change(&COLOURS.colour_blind),
            ThemeName::Dark | ThemeName::Monochrome => {}
        }
        palette
    }

    fn change(&mut self, changes: &ThemeChanges) {
        self.floor_lift = changes.floor_lift;
        for (&pigment, &swatch) in &changes.pigments {
            self.pigments[pigment] = self.pick(swatch);
        }
        for (&tint, &swatch) in &changes.tints {
            self.tints[tint] = self.pick(swatch);
        }
    }

    pub fn is_true_colour(&self) -> bool {
        self.is_true_colour
    }

    pub fn pick(&self, Swatch(colour, index): Swatch) -> Rgb {
        if self.is_true_colour { colour } else { Rgb::of_index(index) }
    }

    pub fn site(&self, site: SiteKind) -> Surfaces {
        let SiteSwatches { floor, wall, face } = COLOURS.sites[&site];
        Surfaces {
            floor: self.blend(self.pick(floor), Rgb::WHITE, self.floor_lift),
            wall: self.pick(wall),
            face: self.pick(face),
        }
    }

    pub fn arena(&self, height: u8) -> Surfaces {
        let ArenaSwatches { heights, cliff } = &COLOURS.arena;
        let level = heights[usize::from(height).min(heights.len() - 1)];
        // A full lift would leave the heights too much alike.
        let floor = self.blend(self.pick(level), Rgb::WHITE, self.floor_lift / 4 * 3);
        let face = self.blend(self.pick(*cliff), Rgb::WHITE, self.floor_lift / 2);
        Surfaces { floor, wall: floor, face }
    }

    /// Lays `percent` of one colour over another. Where that cannot be shown, the greater part wins.
    pub fn blend(&self, under: Rgb, over: Rgb, percent: u8) -> Rgb {
        if self.is_true_colour {
            under.mix(over, percent)
        } else if under.is_grey() && over.is_grey() {
            Rgb::of_index(under.mix(over, percent).nearest_index())
        } else if percent >= 50 {
            over
        } else {
            under
        }
    }

    /// Takes the colour out of something, and then `percent` of its light.
    pub fn faded(&self, colour: Rgb, percent: u8) -> Rgb {
        self.blend(colour.grey(), self[Pigment::Void], percent)
    }

    /// Returns a darker tone of a colour, by so many percent.
    pub fn shade(&self, colour: Rgb, percent: u8) -> Rgb {
        let darker = colour.mix(Rgb::BLACK, percent);
        if self.is_true_colour { darker } else { Rgb::of_index(darker.nearest_index()) }
    }

    /// Returns the colour nearest to `ink` in which letters can be read on `paper`.
    pub fn readable(&self, ink: Rgb, paper: Rgb) -> Rgb {
        if ink.contrast(paper) >= READABLE {
            return ink;
        }
        let is_dark = paper.contrast(Rgb::WHITE) > paper.contrast(Rgb::BLACK);
        let extreme = if is_dark { Rgb::WHITE } else { Rgb::BLACK };
        let mut steps = [25, 50, 75].into_iter().map(|percent| {
            let pushed = ink.mix(extreme, percent);
            if self.is_true_colour { pushed } else { Rgb::of_index(pushed.nearest_index()) }
        });
        steps.find(|pushed| pushed.contrast(paper) >= READABLE).unwrap_or(extreme)
    }
}

impl Index<Pigment> for Palette {
    type Output = Rgb;

    fn index(&self, pigment: Pigment) -> &Rgb {
        &self.pigments[pigment]
    }
}

impl Index<Tint> for Palette {
    type Output = Rgb;

    fn index(&self, tint: Tint) -> &Rgb {
        &self.tints[tint]
    }
}
