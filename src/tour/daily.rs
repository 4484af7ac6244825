//! The daily: one mission, the same for everyone on a date.

use std::{fmt, time::SystemTime};

use serde::{Deserialize, Serialize};
use time::{Date, OffsetDateTime};

use super::{TOUR, Trooper, VETERAN};
use crate::{
    dice::Dice,
    mission::{Class, Inventory, Setup, SiteKind, Twist},
    scenario::{self, Posting, Preference, Spec},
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

    /// The seed of its mission, wherever no host has a secret one.
    pub fn number(self) -> u64 {
        self.0.unsigned_abs().into()
    }

    pub fn mission(seed: u64) -> Setup {
        let dice = &mut Dice::new(seed, "daily");
        let mut classes = Class::basic();
        dice.shuffle(&mut classes);
        classes[0] = dice.pick(&Class::specialists()).copied().unwrap_or(classes[0]);
        let mut squad = Vec::new();
        for class in classes {
            squad.push(Trooper::roll(class, VETERAN, &squad, dice));
        }
        let kitted = |it: &Trooper| it.unit(Inventory::issue(it.issue.clone()).unwrap_or_default());
        let posting = Posting {
            troopers: squad.iter().map(kitted).collect(),
            garrison: TOUR.daily_garrison,
            ..Posting::default()
        };
        let sites = Vec::from_iter(SiteKind::real());
        let spec = Spec {
            site: dice.pick(&sites).copied().map_or(Preference::Random, Preference::Exactly),
            twist: dice
                .pick(&Vec::from_iter(Twist::all()))
                .copied()
                .map_or(Preference::Random, Preference::Exactly),
            ..Spec::anything(dice.seed_like(seed))
        };
        scenario::generate_for(&spec, &posting)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        Date::from_julian_day(self.0).unwrap_or(Date::MIN).fmt(f)
    }
}
