//! The pictures that are not of a board: landscapes, and the faces of the squad.

mod cards;
mod portrait;
mod scenery;

pub use cards::{Card, Cards};
pub use portrait::Portrait;
pub use scenery::Scenery;
