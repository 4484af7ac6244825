//! The gauge that wakes a site up, and the waves that follow the alarm.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{SecurityCause, SecurityStage, TUNING};
use crate::plain::counted;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Security {
    pub level: u8,
    /// The level at which the alarm sounds.
    pub limit: u8,
}

impl Security {
    pub fn up_to(limit: u8) -> Self {
        Self { level: 0, limit }
    }

    pub fn has_reached(self, stage: SecurityStage) -> bool {
        self.level >= self.level_of(stage)
    }

    /// Returns the next stage, and the turns until it if the garrison finds nothing.
    pub fn next(self) -> (SecurityStage, u8) {
        let stage = SecurityStage::VARIANTS.iter().copied().find(|&stage| !self.has_reached(stage));
        let stage = stage.unwrap_or(SecurityStage::Alarm);
        let to_go = self.level_of(stage).saturating_sub(self.level);
        (stage, to_go.div_ceil(TUNING.security.rise[SecurityCause::Time]))
    }

    /// Says how awake the site is, and what happens next if the guards find nothing.
    pub fn outlook(self) -> String {
        let (stage, turns) = self.next();
        let turns = counted(turns.into(), "turn");
        match stage {
            SecurityStage::Patrol => format!("Site calm. A patrol sets out in {turns}."),
            SecurityStage::Pairs => format!("Site uneasy. Guards pair up in {turns}."),
            SecurityStage::Alarm => format!("Site wary. The alarm sounds in {turns}."),
        }
    }

    /// Returns the gauge put back by as much as there is between two stages.
    pub fn eased(self) -> Self {
        let one_stage = self.level_of(SecurityStage::Alarm) - self.level_of(SecurityStage::Pairs);
        Self { level: self.level.saturating_sub(one_stage), ..self }
    }

    fn level_of(self, stage: SecurityStage) -> u8 {
        (u16::from(self.limit) * TUNING.security.stage_at[stage]).div_ceil(100) as u8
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
