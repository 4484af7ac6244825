//! Pictures in half blocks, which make two square pixels of each cell. The art is in `assets/art`.
//!
//! A [`Sprite`] is a grid of [`Pigment`]s, the [`Palette`] gives each a colour that this terminal has,
//! and a [`Canvas`] collects the pixels and turns them into cells.

mod canvas;
mod colour;
mod palette;
mod pigment;
mod sprite;

pub use canvas::{Canvas, Point};
pub use colour::Rgb;
pub use palette::{Palette, Surfaces, Swatch, Tint};
pub use pigment::Pigment;
pub use sprite::Sprite;
