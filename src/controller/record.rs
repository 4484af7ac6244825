//! How every mission has ended.

use serde::{Deserialize, Serialize};

use super::game::GameId;
use crate::{
    mission::{Difficulty, MissionType},
    store::Stored,
};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    pub missions: Vec<Recorded>,
}

impl Stored for Record {
    const NAME: &str = "Record";
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Recorded {
    pub id: GameId,
    pub name: String,
    pub kind: MissionType,
    pub difficulty: Difficulty,
    pub seed: u64,
    pub turns: u32,
    pub ending: Ending,
    pub score: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, Serialize, Deserialize)]
#[strum(serialize_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
    Abandoned,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub lost: usize,
    pub abandoned: usize,
    /// Of the wins, since only a win scores.
    pub average: i32,
    pub best: i32,
}

impl Record {
    pub(super) fn has(&self, id: GameId) -> bool {
        self.missions.iter().any(|mission| mission.id == id)
    }

    /// The figures for one type, or for all.
    pub fn tally(&self, kind: Option<MissionType>) -> Tally {
        let missions = self.missions.iter().filter(|it| kind.is_none_or(|kind| it.kind == kind));
        let count = |ending| missions.clone().filter(|it| it.ending == ending).count();
        let total: i64 = missions.clone().map(|it| i64::from(it.score)).sum();
        Tally {
            played: missions.clone().count(),
            won: count(Ending::Won),
            lost: count(Ending::Lost),
            abandoned: count(Ending::Abandoned),
            average: (total / count(Ending::Won).max(1) as i64) as i32,
            best: missions.clone().map(|it| it.score).max().unwrap_or(0),
        }
    }

    /// A heading, a row for each of these types, and the totals.
    pub fn table(&self, kinds: &[MissionType]) -> Vec<String> {
        let row = |name: &str, kind| {
            let Tally { played, won, lost, abandoned, average, best } = self.tally(kind);
            format!("{name:<14}{played:>6}{won:>5}{lost:>6}{abandoned:>11}{average:>13}{best:>6}")
        };

        let mut rows = vec![format!("{:14}Played  Won  Lost  Abandoned  Average win  Best", "")];
        rows.extend(kinds.iter().map(|&kind| row(&kind.to_string(), Some(kind))));
        rows.push(row("All", None));
        rows
    }
}
