//! What the mission screen shows. The map and the list of sightings need only a scene, so
//! replays draw them too.

pub mod briefing;
pub mod files;
pub mod glyphs;
mod legend;
pub mod map;
mod particulars;
mod roster;
pub mod sightings;
pub mod unit;
mod vitals;
