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
    #[serde(default)]
    pub is_from_a_file: bool,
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

    pub fn tally(&self, counts: impl Fn(&Recorded) -> bool + Copy) -> Tally {
        let missions = self.missions.iter().filter(move |it| counts(it));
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

    /// Generated missions of each of these types and difficulties, then mission files if there
    /// are any, and the totals.
    pub fn rows(&self, kinds: &[MissionType], difficulties: &[Difficulty]) -> Vec<(String, Tally)> {
        let types = kinds.iter().map(|&kind| {
            (kind.to_string(), self.tally(|it| !it.is_from_a_file && it.kind == kind))
        });
        let levels = difficulties.iter().map(|&level| {
            (level.to_string(), self.tally(|it| !it.is_from_a_file && it.difficulty == level))
        });
        let files = Some(("Mission files".into(), self.tally(|it| it.is_from_a_file)))
            .filter(|it| it.1.played > 0);
        types.chain(levels).chain(files).chain([("All".into(), self.tally(|_| true))]).collect()
    }

    /// The same under a heading, in columns.
    pub fn table(&self, kinds: &[MissionType], difficulties: &[Difficulty]) -> Vec<String> {
        let row = |(name, Tally { played, won, lost, abandoned, average, best })| {
            format!("{name:<14}{played:>6}{won:>5}{lost:>6}{abandoned:>11}{average:>13}{best:>6}")
        };
        let heading = format!("{:14}Played  Won  Lost  Abandoned  Average win  Best", "");
        [heading].into_iter().chain(self.rows(kinds, difficulties).into_iter().map(row)).collect()
    }
}
