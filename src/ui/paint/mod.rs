//! Putting ink on the screen.

mod ascii;
mod canvas;
mod text;
mod theme;

pub use canvas::Canvas;
pub use text::{
    Row, Run, abridged, fitted, gauge, hanging, inked, pack, subscript, width, wrapped,
};
pub use theme::{Ink, Theme, ThemeName, Wash};
