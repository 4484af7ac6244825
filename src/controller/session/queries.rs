//! Questions that take both the games in hand and the archive to answer.

use super::Session;
use crate::{
    controller::{archive::RecordedMission, games::Scoring, identity::Game},
    store::FileName,
    tour::Epitaph,
};

impl Session {
    pub fn is_first_launch(&self) -> bool {
        self.games.is_empty() && self.archive.record().is_empty()
    }

    /// How the mission in hand stands in the record, which keeps only its first ending.
    pub fn as_recorded(&self) -> Option<&RecordedMission> {
        let id = self.games.saved(self.games.mission_game())?.id;
        self.archive.record().missions.iter().find(|mission| mission.id == id)
    }

    /// The name that the replay of a game in hand has, once that game is over.
    pub fn replay_name(&self, game: Game) -> Option<FileName> {
        self.games.saved(game).map(|saved| self.archive.replay_name(saved))
    }

    /// The seed of the mission in hand, unless it is secret and its tour or its day is not over.
    pub fn shown_seed(&self) -> Option<u64> {
        let mission = self.games.mission()?;
        let brief = mission.view().brief;
        let is_over = match mission.scoring {
            Scoring::Daily(day) => day < self.today() && mission.is_over(),
            _ => !self.games.in_progress(Game::Tour),
        };
        (!brief.is_secret || is_over).then(|| mission.seed())
    }

    /// Says how the mission in hand stands, if it is a daily.
    pub fn describe_daily(&self) -> Option<String> {
        let Scoring::Daily(day) = self.games.mission()?.scoring else { return None };
        let id = self.games.saved(Game::Daily)?.id;
        let record = self.archive.record();
        let streak = record.streak(self.today());
        Some(match record.daily(day) {
            Some(first) if first.id != id => {
                format!(
                    "This is the daily mission of {day}, for practice only. Your first try was {}.",
                    first.ending
                )
            }
            _ if self.games.is_mid_mission() => {
                format!(
                    "This is the daily mission of {day}. Only your first try counts. Streak: {streak}."
                )
            }
            _ => {
                format!("Your result for the daily mission of {day} is recorded. Streak: {streak}.")
            }
        })
    }

    /// Everyone who has fallen on any tour, the latest first.
    pub fn memorial(&self) -> Vec<Epitaph> {
        let record = self.archive.record();
        let mut fallen: Vec<_> = record.tours.iter().flat_map(|tour| tour.fallen.clone()).collect();
        if self.games.saved(Game::Tour).is_some_and(|saved| !record.has(saved.id))
            && let Some(running) = self.games.running_tour()
        {
            fallen.extend(running.as_it_stands().fallen());
        }
        fallen.reverse();
        fallen
    }
}
