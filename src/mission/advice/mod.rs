//! Where a player may want to go, and by what way. No rule asks.

mod spots;
mod ways;

pub use spots::{Spot, SpotKind};
