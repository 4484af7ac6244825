//! A mission as it is asked for.

use clap::Args;

use crate::{
    mission::{Difficulty, MissionType},
    plain::choose,
    scenario::{SiteSize, Spec, Squad},
};

#[derive(Args)]
pub struct MissionOptions {
    /// The same seed and options give the same mission
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// annihilation, assassination, hostage, rescue, retrieval or heist
    #[arg(long = "type", value_name = "T", value_parser = choose::<MissionType>)]
    pub kind: Option<MissionType>,
    /// easy, normal or hard
    #[arg(long, value_name = "D", value_parser = choose::<Difficulty>)]
    pub difficulty: Option<Difficulty>,
    /// standard, large or huge
    #[arg(long, value_name = "S", value_parser = choose::<SiteSize>)]
    pub size: Option<SiteSize>,
    /// balanced, assault, stealth, support, random, or four classes with commas
    #[arg(long, value_name = "Q")]
    pub squad: Option<Squad>,
}

impl MissionOptions {
    pub fn spec(&self, fallback_seed: u64) -> Spec {
        Spec {
            seed: self.seed.unwrap_or(fallback_seed),
            kind: self.kind,
            difficulty: self.difficulty.unwrap_or_default(),
            size: self.size.unwrap_or_default(),
            squad: self.squad,
            tallest: None,
        }
    }
}
