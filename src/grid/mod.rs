//! Square grids: positions, directions, maps, sight and shortest paths.
//!
//! The release build optimises for size, so the few functions in every inner loop are inlined by
//! hand.

mod map;
mod paths;
mod pos;
mod region;
pub mod sight;

pub use map::{Grid, Packed, Size};
pub use paths::Paths;
pub use pos::{Dir, Pos};
pub use region::Region;
