//! Square grids: positions, directions, maps, sight and shortest paths.

mod facing;
mod map;
mod paths;
mod pos;
mod region;
pub mod sight;

pub use facing::Facing;
pub use map::{Grid, Packed, Size};
pub use paths::Paths;
pub use pos::{Dir, Pos};
pub use region::Region;
