//! What a tour is worth.

use super::{TOUR, Tour, TourEnding};
use crate::mission::Ledger;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum ScoreFactor {
    #[strum(to_string = "Missions won")]
    Missions,
    #[strum(to_string = "Bonus objectives")]
    Bonuses,
    Survivors,
    #[strum(to_string = "Tour won")]
    Victory,
    #[strum(to_string = "Difficulty tier")]
    Tier,
}

impl Tour {
    pub fn score(&self) -> Ledger<ScoreFactor> {
        let points = &TOUR.score;
        let wins = self.history.iter().filter(|mission| mission.is_won).count();
        let bonuses = self.history.iter().filter(|mission| mission.met_bonus).count();
        let survivors = self.ready().filter(|(_, trooper)| trooper.missions > 0).count();

        let mut score = Ledger::default();
        score.add(ScoreFactor::Missions, points.mission * wins as i32);
        score.add(ScoreFactor::Bonuses, points.bonus * bonuses as i32);
        score.add(ScoreFactor::Survivors, points.survivor * survivors as i32);
        score.add_if(self.ending() == Some(TourEnding::Won), ScoreFactor::Victory, points.victory);
        let percent_for_tier = points.tier * i32::from(self.terms.tier.0);
        score.add(ScoreFactor::Tier, score.total() * percent_for_tier / 100);
        score
    }
}
