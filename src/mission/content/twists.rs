//! Twists, from `assets/twists.toml`, and the rules that they can bend.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::catalogue::{Catalogue, Code, Entry, content};

content! {
    /// One thing about a mission that is not as usual.
    Twist: TwistSpec = "twists.toml"
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TwistSpec {
    code: Code,
    name: String,
    pub about: String,
    /// The size of the garrison, in percent of the usual.
    pub garrison: i32,
    #[serde(default)]
    pub effects: Vec<TwistEffect>,
    #[serde(default)]
    pub rules: Rules,
}

/// What a twist changes about how a mission starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TwistEffect {
    LightsOut,
    /// This percentage of the doors is locked, where there is another way round.
    Locks(i32),
    /// This percentage of the guards is asleep.
    Asleep(i32),
    /// The alarm is up from the start.
    Alarm,
    /// Half of the squad starts in another room.
    Split,
    /// The exit is far from the way in.
    FarExit,
    /// This many pieces of furniture are alight.
    Fires(usize),
    /// One guard has this rank, and this much more health.
    Veteran(u8, i32),
}

/// The rules that differ from mission to mission.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Rules {
    /// The squad starts without a floor plan, as it does on Hard.
    pub no_floor_plan: bool,
    /// The gauge cannot be read, nobody is missed, and the alarm spreads only by shouting.
    pub no_radios: bool,
    /// The mission ends only when no conscious trooper is left on the site.
    pub everyone_out: bool,
    /// The percent chance that a blow which would kill a conscious trooper only knocks them out.
    pub mercy: u8,
    /// A boss uses its second attack from the start.
    pub fierce_bosses: bool,
}

impl Rules {
    pub fn and(self, other: Self) -> Self {
        Self {
            no_floor_plan: self.no_floor_plan || other.no_floor_plan,
            no_radios: self.no_radios || other.no_radios,
            everyone_out: self.everyone_out || other.everyone_out,
            mercy: self.mercy.max(other.mercy),
            fierce_bosses: self.fierce_bosses || other.fierce_bosses,
        }
    }
}

impl TwistSpec {
    pub fn raises_the_alarm(&self) -> bool {
        self.effects.contains(&TwistEffect::Alarm)
    }
}

impl Entry for TwistSpec {
    fn code(&self) -> Code {
        self.code
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&self.spec().name)
    }
}
