//! The things that can go wrong in a generated mission. `scenario/acts` has the triggers of each.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use crate::mission::MissionType;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, Serialize, Deserialize,
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum SecondAct {
    SealedExit,
    SlowWork,
    CutOff,
    Runaway,
    CounterAttack,
    DistressCall,
}

impl SecondAct {
    pub fn name(self) -> &'static str {
        match self {
            Self::SealedExit => "Sealed exit",
            Self::SlowWork => "Slow work",
            Self::CutOff => "Exit cut off",
            Self::Runaway => "Runaway",
            Self::CounterAttack => "Counter-attack",
            Self::DistressCall => "Distress call",
        }
    }

    /// Returns what the briefing says of it.
    pub fn hint(self) -> &'static str {
        match self {
            Self::SealedExit => {
                "The exit will seal itself once the job is done. A trooper at the console can then open it."
            }
            Self::SlowWork => {
                "What you came for is locked down. One trooper must spend several noisy turns freeing it."
            }
            Self::CutOff => {
                "The enemy will probably find and close your exit. Be ready to leave by another."
            }
            Self::Runaway => {
                "When the alarm sounds, or half the guards are down, the target will run for the escape hatch."
            }
            Self::CounterAttack => {
                "A second force is close by. It will run away if you defeat its leader."
            }
            Self::DistressCall => {
                "The guards will call for help once they are losing. A trooper at the console can stop the call."
            }
        }
    }

    pub fn suits(self, kind: MissionType) -> bool {
        match self {
            Self::SealedExit | Self::CutOff => kind.ends_by_leaving(),
            Self::SlowWork => kind.has_cards() || kind.has_hostages(),
            Self::Runaway => kind == MissionType::Assassination,
            Self::CounterAttack => true,
            Self::DistressCall => kind == MissionType::Annihilation,
        }
    }
}
