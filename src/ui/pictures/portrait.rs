//! A trooper's face, built from parts that the name picks.

use std::collections::BTreeMap;

use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::Widget,
};
use serde::Deserialize;

use crate::{
    asset::asset,
    mission::Class,
    ui::paint::{Canvas, Palette, Pigment, Point, Sprite, Swatch},
};

asset!(PARTS: Parts = "art/portraits.toml");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Parts {
    skins: Vec<Swatch>,
    hairs: Vec<Swatch>,
    uniform: [Swatch; 2],
    backdrop: Swatch,
    head: Sprite,
    faces: Vec<Sprite>,
    haircuts: Vec<Sprite>,
    gear: BTreeMap<Class, Sprite>,
}

pub struct Portrait<'a> {
    pub name: &'a str,
    pub class: Class,
    /// The dead and the captured are shown in grey.
    pub is_lost: bool,
    pub palette: &'a Palette,
}

impl Portrait<'_> {
    pub const SIZE: Size = Size::new(10, 5);
}

impl Widget for Portrait<'_> {
    fn render(self, area: Rect, buf: &mut Buffer) {
        let Self { name, class, is_lost, palette } = self;
        let choices = crc32fast::hash(name.as_bytes()).to_le_bytes().map(usize::from);
        let skin = PARTS.skins[choices[0] % PARTS.skins.len()];
        let hair = PARTS.hairs[choices[1] % PARTS.hairs.len()];
        let face = &PARTS.faces[choices[2] % PARTS.faces.len()];
        let haircut = &PARTS.haircuts[choices[3] % PARTS.haircuts.len()];
        let colour_of = |pigment| match pigment {
            Pigment::Skin => palette.pick(skin),
            Pigment::WoodShade => palette.pick(hair),
            Pigment::Uniform => palette.pick(PARTS.uniform[0]),
            Pigment::UniformShade => palette.pick(PARTS.uniform[1]),
            _ => palette[pigment],
        };
        let mut canvas = Canvas::new(Self::SIZE, palette.pick(PARTS.backdrop));
        for part in [&PARTS.head, face, haircut].into_iter().chain(PARTS.gear.get(&class)) {
            canvas.stamp(part, Point::default(), colour_of);
        }
        if is_lost {
            let pixels = Point::default().spread(canvas.width(), canvas.height());
            canvas.recolour(pixels, |colour| palette.faded(colour, 30));
        }
        canvas.render(palette, area, buf);
    }
}
