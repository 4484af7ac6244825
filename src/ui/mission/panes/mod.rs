//! What the mission screen shows. The map, its key and the list of enemies need only a scene, so
//! replays draw them too.

pub mod briefing;
pub mod legend;
pub mod map;
pub mod roster;
pub mod sightings;
pub mod signs;
pub mod top_bar;
pub mod unit;
