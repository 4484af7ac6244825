//! The gauge that wakes a site up, and the waves that follow the alarm.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{Cause, Stage, TUNING};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Security {
    pub level: u8,
    /// The level at which the alarm sounds.
    pub limit: u8,
}

impl Security {
    pub fn up_to(limit: u8) -> Self {
        Self { level: 0, limit }
    }

    pub fn has_reached(self, stage: Stage) -> bool {
        self.level >= self.level_of(stage)
    }

    /// Returns the next stage, and the turns until it if the garrison finds nothing.
    pub fn next(self) -> (Stage, u8) {
        let stage = Stage::VARIANTS.iter().copied().find(|&stage| !self.has_reached(stage));
        let stage = stage.unwrap_or(Stage::Alarm);
        let to_go = self.level_of(stage).saturating_sub(self.level);
        (stage, to_go.div_ceil(TUNING.security.rise[Cause::Time]))
    }

    /// Returns the gauge put back by as much as there is between two stages.
    pub fn eased(self) -> Self {
        let one_stage = self.level_of(Stage::Alarm) - self.level_of(Stage::Pairs);
        Self { level: self.level.saturating_sub(one_stage), ..self }
    }

    fn level_of(self, stage: Stage) -> u8 {
        (u16::from(self.limit) * TUNING.security.stage_at[stage]).div_ceil(100) as u8
    }
}

impl fmt::Display for Security {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (stage, turns) = self.next();
        write!(f, "{}/{}, {stage} in {turns}", self.level, self.limit)
    }
}

/// How the reserves come in after the alarm.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Waves {
    /// They come a few at a time, at the usual interval.
    #[default]
    Steady,
    /// They come in larger and larger numbers.
    Growing { every: u8 },
}

impl Waves {
    pub fn interval(self) -> u8 {
        match self {
            Self::Steady => TUNING.pressure.wave_every,
            Self::Growing { every } => every,
        }
    }
}
