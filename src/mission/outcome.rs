//! How a mission is going, and how it went.

use std::fmt;

use serde::{Deserialize, Serialize};
use strum::Display;

use super::{GoalStatus, Ledger, Security};
use crate::plain::counted;

/// What command keeps everyone told of.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub alarm: Alarm,
    pub target_down: bool,
    pub target_escaped: bool,
    pub hostages_out: usize,
    pub cards_out: usize,
    pub verdict: Option<Verdict>,
    pub security: Option<Security>,
    pub waves_come: u8,
    /// The garrison has found a card or a hostage gone.
    pub prize_missed: bool,
    /// The number of guards who have given up or run for help.
    pub departed: usize,
    /// A trooper has left since the target fell, or since the job of a raid was done.
    pub got_away: bool,
    #[serde(rename = "side_goal")]
    pub bonus: GoalStatus,
    /// In a mission where everyone has to get out, this says whether the squad has what it came
    /// for, or never can.
    pub job: GoalStatus,
    /// The job is done, and no enemy is left.
    pub all_clear: bool,
    /// A perk has put the garrison off its stride, which works once.
    pub time_bought: bool,
}

impl Progress {
    /// Returns the security gauge, which stops mattering once the alarm is raised.
    pub fn gauge(self) -> Option<Security> {
        if self.alarm.is_raised() { None } else { self.security }
    }

    pub fn describe_alertness(self) -> String {
        match self.alertness() {
            Alertness::Security(gauge) => gauge.outlook(),
            Alertness::Alarm(Alarm::Quiet) => "The alarm has not been raised.".into(),
            Alertness::Alarm(Alarm::Raised { next_wave: None }) => "The alarm is raised.".into(),
            Alertness::Alarm(Alarm::Raised { next_wave: Some(turns) }) => {
                format!(
                    "The alarm is raised. Reinforcements arrive in {}.",
                    counted(turns.into(), "turn")
                )
            }
        }
    }

    pub fn alertness(self) -> Alertness {
        self.gauge().map_or(Alertness::Alarm(self.alarm), Alertness::Security)
    }
}

/// How awake the site is: its gauge until the alarm, and then the alarm.
#[derive(Clone, Copy)]
pub enum Alertness {
    Security(Security),
    Alarm(Alarm),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Alarm {
    #[default]
    Quiet,
    /// `next_wave` counts the enemy's turns until more of them arrive, if any are to come.
    Raised { next_wave: Option<u8> },
}

impl Alarm {
    /// Whether a wave is to come, and could come sooner.
    pub fn can_be_hastened(self) -> bool {
        matches!(self, Self::Raised { next_wave: Some(2..) })
    }

    pub fn is_raised(self) -> bool {
        self != Self::Quiet
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Verdict {
    Won,
    Lost(Defeat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, Serialize, Deserialize)]
pub enum Defeat {
    #[strum(to_string = "the whole squad is down")]
    SquadDown,
    #[strum(to_string = "both sides have fallen together")]
    FellTogether,
    #[strum(to_string = "the squad left before the job was done")]
    Withdrew,
    #[strum(to_string = "no hostage is left alive")]
    HostagesDead,
    #[strum(to_string = "the target fell, but nobody reached the exit")]
    NobodyGotAway,
    #[strum(to_string = "the target has escaped")]
    TargetEscaped,
    #[strum(to_string = "no way out is left")]
    NoWayOut,
    #[strum(to_string = "a required step was not carried out")]
    StepMissed,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Won => write!(f, "Mission accomplished."),
            Self::Lost(why) => write!(f, "Mission failed: {why}."),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Debrief {
    pub verdict: Verdict,
    pub turns: u32,
    pub enemies_out: usize,
    /// The score is empty unless the mission was won.
    pub score: Ledger<ScoreFactor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
pub enum ScoreFactor {
    #[strum(to_string = "Mission accomplished")]
    Win,
    #[strum(to_string = "No alarm")]
    NoAlarm,
    #[strum(to_string = "Bonus objective")]
    Bonus,
    #[strum(to_string = "Hostages rescued")]
    Hostages,
    #[strum(to_string = "Cards taken")]
    Cards,
    #[strum(to_string = "Enemies defeated")]
    Kills,
    #[strum(to_string = "Troopers lost")]
    Losses,
    Injuries,
    #[strum(to_string = "Turns taken")]
    Turns,
    #[strum(to_string = "Minimum for a win")]
    Least,
}
