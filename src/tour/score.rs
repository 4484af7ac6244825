//! What a tour is worth.

use super::{Sortie, TOUR, Tour, TourEnding};
use crate::mission::Ledger;

#[derive(Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum ScoreFactor {
    #[strum(to_string = "Missions won")]
    Missions,
    #[strum(to_string = "Side objectives")]
    Bonuses,
    Survivors,
    #[strum(to_string = "Tour won")]
    Victory,
    Tier,
}

impl Tour {
    pub fn score(&self) -> Ledger<ScoreFactor> {
        let (worth, mut score) = (&TOUR.score, Ledger::default());
        let count = |test: fn(&&Sortie) -> bool| self.sorties.iter().filter(test).count() as i32;
        let survivors = self.ready().filter(|(_, trooper)| trooper.missions > 0).count();
        score.add(ScoreFactor::Missions, worth.mission * count(|it| it.is_won));
        score.add(ScoreFactor::Bonuses, worth.bonus * count(|it| it.met_bonus));
        score.add(ScoreFactor::Survivors, worth.survivor * survivors as i32);
        score.add_if(self.ending() == Some(TourEnding::Won), ScoreFactor::Victory, worth.victory);
        score.add(
            ScoreFactor::Tier,
            score.total() * worth.tier * i32::from(self.terms.tier.0) / 100,
        );
        score
    }
}
