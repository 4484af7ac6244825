//! Where a player may want to go, and by what way. No rule asks.

mod approaches;
mod spots;
mod ways;

pub use approaches::Vantage;
pub use spots::{Spot, SpotKind};
