//! The options of a new tour.

use clap::{Args, value_parser};

use super::one_of;
use crate::{
    mission::Difficulty,
    tour::{Detachment, Seeding, Terms, Tier},
};

#[derive(Args, Default, PartialEq, Eq)]
pub struct TourOptions {
    /// The same seed, options and choices give the same tour
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// The difficulty tier, from 0 to 10. Win a tier to unlock the next
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(0..=i64::from(Tier::HIGHEST.0)))]
    pub tier: Option<u8>,
    /// Your starting troopers: line, or (once unlocked) ghosts, old_guard, sappers or adepts
    #[arg(long, value_name = "D", value_parser = one_of::<Detachment>())]
    pub detachment: Option<Detachment>,
    /// normal or easy. An easy tour is for learning, and unlocks nothing
    #[arg(long, value_name = "D", value_parser = one_of::<Difficulty>())]
    pub difficulty: Option<Difficulty>,
}

impl TourOptions {
    pub fn terms(&self, fallback_seed: u64) -> Result<Terms, String> {
        let terms = Terms {
            seed: self.seed.unwrap_or(fallback_seed),
            tier: Tier(self.tier.unwrap_or(0)),
            detachment: self.detachment.unwrap_or_default(),
            difficulty: self.difficulty.unwrap_or_default(),
            seeding: if self.seed.is_some() { Seeding::Chosen } else { Seeding::Drawn },
        };
        terms.check()?;
        Ok(terms)
    }
}
