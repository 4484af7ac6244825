//! How long a member of a club may take over a move in a shared match.

use std::{fmt, ops::RangeInclusive, str::FromStr, time::Duration};

use serde::{Deserialize, Serialize};

use crate::plain::counted;

const LIVE_MINUTES: u64 = 2;
const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;
const DAYS: RangeInclusive<u8> = 1..=14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MoveClock {
    Live,
    Days(u8),
}

impl MoveClock {
    /// These are the ones that a menu offers.
    pub const USUAL: [Self; 4] = [Self::Live, Self::Days(1), Self::Days(3), Self::Days(7)];

    pub fn time_for_a_move(self) -> Duration {
        Duration::from_secs(match self {
            Self::Live => LIVE_MINUTES * 60,
            Self::Days(days) => u64::from(days) * SECONDS_IN_A_DAY,
        })
    }
}

impl Default for MoveClock {
    fn default() -> Self {
        Self::Days(3)
    }
}

impl fmt::Display for MoveClock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Live => write!(f, "live, {LIVE_MINUTES} minutes a move"),
            Self::Days(days) => write!(f, "{} a move", counted(days.into(), "day")),
        }
    }
}

impl FromStr for MoveClock {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().to_lowercase();
        if text == "live" {
            return Ok(Self::Live);
        }
        let number = ["days", "day", "d"].into_iter().find_map(|unit| text.strip_suffix(unit));
        match number.unwrap_or(&text).trim().parse() {
            Ok(days) if DAYS.contains(&days) => Ok(Self::Days(days)),
            _ => Err("the clock must be live, or 1 to 14 days for each move"),
        }
    }
}
