//! Keeping the record within bounds. Its oldest games leave the lists, and stay in the totals.

use serde::{Deserialize, Serialize};

use super::{Ending, MissionCategory, Record, RecordedMission, Tally, matches::MatchTally};
use crate::{
    plain::counted,
    tour::{Detachment, Tier},
};

/// What still counts of the games that are no longer listed one by one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct EarlierGames {
    pub missions: Vec<(MissionCategory, MissionTotals)>,
    pub matches: MatchTally,
    tours: usize,
    /// The tier and the detachments that those tours opened stay open.
    pub highest_tier: Tier,
    pub detachments: Vec<Detachment>,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct MissionTotals {
    won: usize,
    lost: usize,
    abandoned: usize,
    score: i64,
    best: i32,
}

impl MissionTotals {
    pub fn of(mission: &RecordedMission) -> Self {
        Self {
            won: usize::from(mission.ending == Ending::Won),
            lost: usize::from(mission.ending == Ending::Lost),
            abandoned: usize::from(mission.ending == Ending::Abandoned),
            score: mission.score.into(),
            best: mission.score,
        }
    }

    pub fn add(&mut self, other: Self) {
        self.won += other.won;
        self.lost += other.lost;
        self.abandoned += other.abandoned;
        self.score += other.score;
        self.best = self.best.max(other.best);
    }

    pub fn tally(self) -> Tally {
        let Self { won, lost, abandoned, score, best } = self;
        let average = (score / won.max(1) as i64) as i32;
        Tally { played: won + lost + abandoned, won, lost, abandoned, average, best }
    }
}

impl EarlierGames {
    pub fn describe_tours(&self) -> Option<String> {
        (self.tours > 0).then(|| format!("Before those: {}.", counted(self.tours, "tour")))
    }

    fn count_mission(&mut self, mission: &RecordedMission) {
        let totals = MissionTotals::of(mission);
        match self.missions.iter_mut().find(|(category, _)| *category == mission.category()) {
            Some((_, so_far)) => so_far.add(totals),
            None => self.missions.push((mission.category(), totals)),
        }
    }
}

impl Record {
    /// How many missions are listed one by one, and as many matches and tours. So many still fit
    /// in the record's file.
    pub const MOST_LISTED: usize = 200_000;

    pub(in crate::controller) fn lists_more_than(&self, most: usize) -> bool {
        self.missions.len() > most || self.matches.len() > most || self.tours.len() > most
    }

    /// Dailies all stay, since there is only one a day.
    pub(in crate::controller) fn keep_latest(&mut self, most: usize) {
        self.earlier.highest_tier = self.highest_tier();
        for mission in drain_oldest(&mut self.missions, most) {
            self.earlier.count_mission(&mission);
        }
        for recorded in drain_oldest(&mut self.matches, most) {
            self.earlier.matches.count(recorded.ending);
        }
        for tour in drain_oldest(&mut self.tours, most) {
            self.earlier.tours += 1;
            for detachment in tour.opened {
                if !self.earlier.detachments.contains(&detachment) {
                    self.earlier.detachments.push(detachment);
                }
            }
        }
    }
}

fn drain_oldest<T>(list: &mut Vec<T>, kept: usize) -> impl Iterator<Item = T> {
    list.drain(..list.len().saturating_sub(kept))
}
