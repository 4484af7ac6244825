//! Bonus objectives: something more to be done, which pulls against safety.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantArray};

use super::{Twist, TwistEffect};

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Hash,
    strum::Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename = "SideGoalKind", rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum BonusKind {
    NoAlarm,
    Deadline,
    Safe,
    Officer,
    Relay,
    NoKills,
}

impl BonusKind {
    /// Whether it can be met at all under a twist.
    pub fn suits(self, twist: Option<Twist>) -> bool {
        let starts_with_the_alarm =
            twist.is_some_and(|twist| twist.spec().effects.contains(&TwistEffect::Alarm));
        !(self == Self::NoAlarm && starts_with_the_alarm)
    }

    pub fn name(self) -> String {
        self.to_string().replace('_', " ")
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::NoAlarm => "Win before the alarm sounds.",
            Self::Deadline => "Win by the turn that the briefing names.",
            Self::Safe => "Open a safe. That is loud, unless you have a keycard or a Technician.",
            Self::Officer => "Knock out the enemy Commander, and leave them alive.",
            Self::Relay => "Destroy a relay deep in the site. That is loud.",
            Self::NoKills => {
                "Kill nobody. Machines do not count, and nor do enemies killed by their own side."
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "SideGoal")]
pub struct Bonus {
    pub kind: BonusKind,
    /// The last turn of a deadline.
    pub by_turn: u32,
}

/// Whether an objective has been settled, and which way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename = "Standing", rename_all = "snake_case")]
pub enum GoalStatus {
    #[default]
    Open,
    Met,
    Missed,
}

impl fmt::Display for Bonus {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.kind {
            BonusKind::NoAlarm => f.write_str("raise no alarm"),
            BonusKind::Deadline => write!(f, "finish by turn {}", self.by_turn),
            BonusKind::Safe => f.write_str("open the safe"),
            BonusKind::Officer => f.write_str("knock out the Commander"),
            BonusKind::Relay => f.write_str("destroy the relay"),
            BonusKind::NoKills => f.write_str("kill nobody"),
        }
    }
}
