//! Where missions come from: the generator, and mission files.
//!
//! [`generator`] has the steps that turn a [`Spec`] into a mission. Most of the other files are one
//! step each.

mod acts;
mod bonuses;
mod briefing;
mod cameras;
mod campaign;
mod dressing;
mod drills;
pub mod file;
mod first;
mod foes;
mod furnish;
mod garrison;
mod generator;
mod locks;
mod muster;
mod placement;
mod places;
mod reach;
mod set_pieces;
mod sites;
mod spec;
mod squad;
mod stations;
pub mod strongholds;
mod tables;
mod twists;

#[cfg(test)]
mod tests;

pub use campaign::{CampaignSpec, LeaderPresence};
pub use drills::drills;
pub use first::first_mission;
pub use generator::{check, generate, generate_for_campaign};
pub use spec::{Kit, Preference, Spec, Squad};
pub use tables::{SiteSize, SquadPreset, StatBoost};
