//! The parts of a unit that change in play.

use serde::{Deserialize, Serialize};

use crate::{
    grid::Pos,
    mission::{Awareness, Moments, Phase, UnitId},
};

/// What lasts from turn to turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Condition {
    /// A stun lasts until this many of the unit's own turns have ended, and so does suppression.
    pub stunned_for: u8,
    pub suppressed_for: u8,
    /// After a stun, this many of its turns must end before it can be stunned again.
    pub stun_proof_for: u8,
    pub panicked: bool,
    pub turret: bool,
    pub bound: bool,
    pub busy_hands: bool,
    pub was_knocked_out: bool,
    pub adrenaline: Adrenaline,
    pub asleep: bool,
    /// Its power is about to land.
    pub poised: bool,
    pub marked_by: Option<UnitId>,
    pub warded_by: Option<UnitId>,
    /// A trigger has warded it, until another lifts that.
    pub has_a_lasting_ward: bool,
    pub held: Option<Hold>,
    /// It is a machine that has been hacked, and now fires on its owners.
    pub turned: bool,
    pub rebuilt: bool,
    /// Its body has been put where nobody will find it.
    pub hidden: bool,
    /// The next hit does it no harm.
    pub protected: bool,
    /// This boss may attack it in the enemy's next turn, and may attack nobody else.
    pub hunted_by: Option<UnitId>,
    /// Only a boss has a phase.
    pub phase: Option<Phase>,
    /// It left the site while the job was still to be done.
    pub has_retreated: bool,
}

/// A Puppeteer's hold on a mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hold {
    pub by: UnitId,
    /// It is too late to break sight.
    pub has_taken: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Adrenaline {
    #[default]
    Untapped,
    /// It has come under fire, and gets the bonus next turn.
    Rising,
}

/// What is forgotten when the unit's next turn starts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Round {
    pub acted: bool,
    pub attacked: bool,
    pub reacted: bool,
    pub treated: bool,
    pub overwatch: bool,
    pub readiness: Readiness,
    /// It has let the reaction in hand pass, and others have yet to answer.
    pub has_passed: bool,
    #[serde(rename = "poise")]
    pub first_contact: FirstContact,
    pub moved: bool,
    /// It has moved without sneaking.
    pub ran: bool,
    /// It is a reinforcement, and entered in this turn.
    pub arriving: bool,
    /// The alarm has reached it in the middle of the order in hand, which is too late to react to that order.
    pub just_alarmed: bool,
    /// It has attacked or been scanned, so darkness does not hide it.
    pub revealed: bool,
    /// It has used its power, or if it is a camera made its report.
    pub invoked: bool,
    /// It whispered last turn.
    pub may_strike: bool,
    /// The moments that its perks have already answered in this round.
    pub perks_triggered: Moments,
}

/// Where a unit stands with its one opportunity attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Readiness {
    #[default]
    Ready,
    /// It let this opponent pass at these odds, hoping for better.
    Waiting { on: UnitId, chance: i32 },
    /// It has made the attack, or declined it for this turn.
    Done,
}

/// How first contact went. Unlike the rest of a round, it starts afresh in either side's turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename = "Poise")]
pub enum FirstContact {
    #[default]
    Untested,
    Steady,
    Surprised,
}

/// What an enemy does until something happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Duty {
    Post(Pos),
    /// It holds this post even after the alarm.
    Guard(Pos),
    Patrol(Pos, Pos),
    /// A trigger has sent it here, and it goes and stays whatever else happens.
    Sent(Pos),
}

/// How wary a unit is, and of what.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Vigilance {
    Calm,
    Suspicious { of: Pos, turns: u8 },
    Alerted,
}

impl Vigilance {
    pub fn awareness(self) -> Awareness {
        match self {
            Self::Calm => Awareness::Calm,
            Self::Suspicious { .. } => Awareness::Suspicious,
            Self::Alerted => Awareness::Alerted,
        }
    }
}

impl Duty {
    /// Returns the square where the duty begins.
    pub fn post(self) -> Pos {
        match self {
            Self::Post(pos) | Self::Guard(pos) | Self::Sent(pos) | Self::Patrol(pos, _) => pos,
        }
    }
}
