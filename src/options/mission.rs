//! The options of a new mission.

use clap::Args;

use super::one_of::{generated_type, one_of, one_of_or_random, one_of_or_random_or_none};
use crate::{
    mission::{BonusKind, Difficulty, Foe, MissionType, SecondAct, SiteKind, Twist},
    scenario::{self, Kit, Preference, SiteSize, Spec, Squad},
};

#[derive(Args)]
pub struct NewMissionOptions {
    #[command(flatten)]
    pub mission: MissionOptions,
    /// Play it together with one to three club members, separated by commas. They get an invitation
    #[arg(long, value_name = "NAMES", value_delimiter = ',')]
    pub with: Vec<String>,
}

#[derive(Args)]
pub struct MissionOptions {
    /// The same seed and options give the same mission
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// annihilation, assassination, hostage, rescue, retrieval or heist
    #[arg(long = "type", value_name = "T", value_parser = generated_type())]
    pub kind: Option<MissionType>,
    /// easy, normal or hard
    #[arg(long, value_name = "D", value_parser = one_of::<Difficulty>())]
    pub difficulty: Option<Difficulty>,
    /// standard, medium, large or huge
    #[arg(long, value_name = "S", value_parser = one_of::<SiteSize>())]
    pub size: Option<SiteSize>,
    /// balanced, assault, stealth, support, random, or four classes separated by commas
    #[arg(long, value_name = "Q")]
    pub squad: Option<Squad>,
    /// mockup, ship, mine, lab, depot, habitat or random (the default)
    #[arg(long, value_name = "S", value_parser = one_of_or_random::<SiteKind>())]
    pub site: Option<Preference<SiteKind>>,
    /// mutineers, raiders, combine, choir or random (the default)
    #[arg(long, value_name = "F", value_parser = one_of_or_random::<Foe>())]
    pub foe: Option<Preference<Foe>>,
    /// none, random (the default), or one such as blackout, lockdown or night_shift
    #[arg(long, value_name = "T", value_parser = one_of_or_random_or_none::<Twist>())]
    pub twist: Option<Preference<Option<Twist>>>,
    /// The bonus objective: none, no_alarm, deadline, safe, officer, relay, no_kills or random (the default)
    #[arg(long, value_name = "B", value_parser = one_of_or_random_or_none::<BonusKind>())]
    pub bonus: Option<Preference<Option<BonusKind>>>,
    /// What goes wrong during the mission: none, sealed_exit, slow_work, cut_off, runaway, counter_attack, distress_call or random (the default)
    #[arg(long, value_name = "A", value_parser = one_of_or_random_or_none::<SecondAct>())]
    pub act: Option<Preference<Option<SecondAct>>>,
    /// An extra item for each trooper, separated by commas, such as flare,any,dart_gun
    #[arg(long, value_name = "K")]
    pub kit: Option<Kit>,
}

impl MissionOptions {
    pub fn spec(&self, fallback_seed: u64) -> Result<Spec, String> {
        let spec = Spec {
            seed: self.seed.unwrap_or(fallback_seed),
            kind: self.kind,
            difficulty: self.difficulty.unwrap_or_default(),
            size: self.size.unwrap_or_default(),
            squad: self.squad,
            site: self.site.unwrap_or_default(),
            foe: self.foe.unwrap_or_default(),
            twist: self.twist.unwrap_or_default(),
            bonus: self.bonus.unwrap_or_default(),
            second_act: self.act.unwrap_or_default(),
            kit: self.kit.unwrap_or_default(),
        };
        scenario::check(&spec)?;
        Ok(spec)
    }
}
