//! The daily: one mission, the same for everyone on a date.

use std::{fmt, time::SystemTime};

use serde::{Deserialize, Serialize};
use time::{Date, OffsetDateTime};

use super::{TOUR, Trooper, VETERAN_RANK};
use crate::{
    dice::Dice,
    mission::{Class, Inventory, Setup, SiteKind, Twist, Unit},
    scenario::{self, CampaignSpec, Preference, Spec},
};

/// A date in UTC, as a Julian day.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(i32);

impl Day {
    pub fn at(time: SystemTime) -> Self {
        Self(OffsetDateTime::from(time).to_julian_day())
    }

    pub fn before(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// Returns the seed of the day's mission, for when there is no host with a secret one.
    pub fn number(self) -> u64 {
        self.0.unsigned_abs().into()
    }

    /// Generates a daily, which always has a real site and a twist.
    pub fn mission(seed: u64) -> Setup {
        let dice = &mut Dice::new(seed, "daily");
        let campaign = CampaignSpec {
            troopers: roll_veterans(dice),
            extra_garrison: TOUR.daily_garrison,
            ..CampaignSpec::default()
        };
        let sites: Vec<SiteKind> = SiteKind::real().collect();
        let twists: Vec<Twist> = Twist::all().collect();
        let site = dice.pick(&sites).copied().map_or(Preference::Random, Preference::Exactly);
        let twist = Preference::Exactly(dice.pick(&twists).copied());
        let spec = Spec { site, twist, ..Spec::anything(dice.seed_like(seed)) };
        scenario::generate_for_campaign(&spec, &campaign)
    }
}

/// Rolls a squad of one specialist and three of the basic classes.
fn roll_veterans(dice: &mut Dice) -> Vec<Unit> {
    let mut classes = Class::basic();
    dice.shuffle(&mut classes);
    if let Some(&specialist) = dice.pick(&Class::specialists()) {
        classes[0] = specialist;
    }
    let mut squad = Vec::new();
    for class in classes {
        squad.push(Trooper::roll(class, VETERAN_RANK, &squad, dice));
    }
    let kitted_out = |trooper: &Trooper| {
        trooper.unit(Inventory::issue(trooper.class_kit.clone()).unwrap_or_default())
    };
    squad.iter().map(kitted_out).collect()
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Date::from_julian_day(self.0).unwrap_or(Date::MIN).fmt(f)
    }
}
