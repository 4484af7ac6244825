//! Where a player may want to go, and by what way. No rule depends on any of it.

mod approaches;
mod attack_options;
mod careful;
mod first_strikes;
mod merit;
mod spots;

pub use approaches::Vantage;
pub use attack_options::AttackOption;
pub use first_strikes::FirstStrike;
pub use merit::Merit;
pub use spots::{Spot, SpotKind};
