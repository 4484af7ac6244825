//! The data in `assets/` that the rules run on, embedded at build time.

mod classes;
mod items;
mod tuning;

pub use classes::{Class, Skill, Trait};
pub use items::{Armour, Item, ItemKind, Weapon};
pub use tuning::TUNING;
