//! A result that belongs on the club's boards.

use serde::{Deserialize, Serialize};

use super::{RecordedDaily, RecordedMatch, RecordedTour};
use crate::{controller::identity::GameId, plain::counted, store::Stored, tour::Day};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PostedResult {
    pub member: String,
    pub id: GameId,
    pub day: Day,
    pub game: RankedGame,
}

impl Stored for PostedResult {
    const NAME: &str = "PostedResult";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum RankedGame {
    /// A host's daily is another mission than the public one.
    Daily {
        daily: RecordedDaily,
        turns: u32,
        is_hosted: bool,
        /// The name of its replay in the member's profile, if others may watch that.
        #[serde(default)]
        replay: Option<String>,
    },
    Tour(RecordedTour),
    Match(RecordedMatch),
    /// All of a member's matches up to here, in place of their results one by one.
    MatchTotals {
        won: u32,
        played: u32,
    },
}

impl RankedGame {
    pub fn tell(&self) -> String {
        match self {
            Self::Daily { daily, turns, .. } => {
                format!("{} in {}", daily.ending, counted(*turns as usize, "turn"))
            }
            Self::Tour(tour) => {
                let missions = counted(tour.missions, "mission");
                let fallen = tour.fallen.len();
                format!(
                    "{} after {missions}, {}, {fallen} dead",
                    tour.ending, tour.terms.detachment
                )
            }
            Self::Match(recorded) => format!("{}, {}", recorded.ending, recorded.teams.join(" v ")),
            Self::MatchTotals { played, .. } => format!("{played} played"),
        }
    }
}

impl PostedResult {
    pub fn heading(&self) -> String {
        match &self.game {
            RankedGame::Daily { daily, .. } => format!("the daily of {}", daily.day),
            RankedGame::Tour(tour) => {
                format!("a tour at difficulty {}, on {}", tour.terms.tier, self.day)
            }
            RankedGame::Match(_) => format!("a match on {}", self.day),
            RankedGame::MatchTotals { .. } => format!("matches up to {}", self.day),
        }
    }
}
