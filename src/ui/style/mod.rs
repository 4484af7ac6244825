//! How things look. Widgets draw in [`Ink`]s and [`Wash`]es, which name a meaning, and the
//! [`Theme`] then turns the finished frame into what this terminal can show.

mod ascii;
mod ink;
mod text;
mod theme;

pub use ink::{Ink, Wash};
pub use text::{
    Row, abridged, filled_steps, fitted, gauge, hanging, health_ink, inked, joined, label, pack,
    side_by_side, spread, wrapped,
};
pub use theme::{Characters, Theme};
