//! The blocks that kinds of enemy are built from.

use serde::{Deserialize, Serialize};

use super::Blast;
use crate::{dice::Span, mission::Ap};

/// A permanent quality of a kind of unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nature {
    /// It has no nerves, is wrecked rather than knocked out, and can be hacked from alongside.
    Machine,
    /// It never moves.
    Fixed,
    /// It only watches, turning as a guard does, and raises security at what it sees.
    Watcher,
    /// It is always on overwatch, and fires in its own turn too.
    Vigilant,
    /// It passes over low furniture and mines.
    Flies,
    /// It wrecks the doors and furniture that it walks through.
    Crushes,
    /// It cannot open doors, and runs through vents.
    Beast,
    /// It is noticed only alongside, when scanned, or in bright light.
    Unseen,
    /// No takedown works on it.
    Elusive,
    /// It is too quick for a two-handed gun to follow.
    Nimble,
    /// A psionic blow on it falls on its like nearby too.
    Attuned,
    /// It never attacks.
    Peaceful,
    /// It trades places with a follower when it is hit.
    Shifts,
    /// It sneaks until it meets an opponent.
    Prowls,
    /// A stun costs it only its reactions and some AP, and ends as its turn begins.
    Hardy,
    /// It can become a turret.
    LocksDown,
}

/// Where a kind is posted, so that it gets to use its power.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Station {
    /// It has a long line of sight.
    Lane,
    /// It has friends around it.
    Company,
    /// It is far from the squad's way in, and free to come when the alarm sounds.
    Rear,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Senses {
    pub arc: ViewArc,
    /// Within this distance, sneaking and darkness hide nobody in its sight.
    pub smell: u8,
    /// Within this distance, it learns of anyone through walls as its turn begins.
    pub minds: u8,
    /// It sees in the dark.
    pub night: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ViewArc {
    /// It watches the half in front until it is alerted, and then all round.
    #[default]
    Half,
    AllRound,
    /// It only ever watches the quarter in front, where sneaking is no help.
    Narrow,
    Asleep,
}

/// What a kind can do that others cannot.
#[derive(Debug, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Power {
    /// It sets a line of squares on fire.
    Flame { length: i32, damage: Span },
    /// It fires a bolt that hits every opponent on a line.
    Snipe { length: i32, damage: Span },
    /// It blows itself up.
    Detonate(Blast),
    /// An opponent spends a turn walking this many squares toward it.
    Beckon { steps: usize },
    /// It makes a sound, and may strike only in the turn after.
    Whisper,
    /// An opponent is easier to hit until its next turn.
    Mark,
    /// A friend in its sight comes to no harm.
    Ward,
    /// A fallen machine gets up, once.
    Rebuild,
    /// Friends this near get a Move more, and break when it falls.
    Drive { range: i32 },
    /// It leaves by the outer wall, and a wave comes at once.
    Summon,
    /// It opens a door from afar, or locks one for a turn. Cameras report to it.
    Oversee,
}

impl Power {
    pub fn cost(&self) -> Ap {
        match self {
            Self::Whisper | Self::Drive { .. } => Ap(0),
            Self::Flame { .. }
            | Self::Snipe { .. }
            | Self::Detonate(_)
            | Self::Beckon { .. }
            | Self::Mark
            | Self::Ward
            | Self::Summon
            | Self::Oversee => Ap(1),
            Self::Rebuild => Ap(2),
        }
    }

    /// Whether it is used a turn before it lands, and takes the rest of its user's turn.
    pub fn is_telegraphed(&self) -> bool {
        matches!(
            self,
            Self::Flame { .. } | Self::Snipe { .. } | Self::Detonate(_) | Self::Beckon { .. }
        )
    }

    /// Says what its user is seen to do.
    pub fn gesture(&self) -> &'static str {
        match self {
            Self::Flame { .. } => "lights its torch, and will burn the marked line",
            Self::Snipe { .. } => "aims along the marked line, and will hit whoever stays on it",
            Self::Detonate(_) => "begins to glow, and will explode",
            Self::Beckon { .. } => "takes control of a trooper's mind",
            Self::Whisper => "whispers, and will strike next turn",
            Self::Mark => "marks a trooper for its friends to shoot",
            Self::Ward => "sings, to protect a friend",
            Self::Rebuild => "rebuilds a machine",
            Self::Drive { .. } => "roars",
            Self::Summon => "runs off to fetch reinforcements",
            Self::Oversee => "operates a door by remote control",
        }
    }
}
