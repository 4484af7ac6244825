//! Where a player may want to go, and by what way. No rule depends on any of it.

mod approaches;
mod careful;
mod spots;

pub use approaches::Vantage;
pub use spots::{Spot, SpotKind};
