//! Entering a game's ending in the record, and in its outbox if the result is ranked.

use super::{
    Archive, Ending, Quota, Record, RecordedMission,
    record::{PostedResult, RankedGame, RecordedDaily, RecordedMatch, RecordedTour},
};
use crate::{
    arena::Outcome,
    controller::{
        games::{
            ARENA_DRILL, DrillStep, RunningGame, RunningMatch, RunningMission, RunningTour,
            SavedGame, Scoring,
        },
        identity::GameId,
    },
    mission::{Brief, Verdict},
    store::{Checkpoint, FileName, Folder, StoreError},
    tour::{Day, Seeding, TourEnding},
};

pub(super) struct TourReport {
    name: FileName,
    text: String,
}

impl Archive {
    /// Enters a game's ending in memory, for the next save to write. A game that is not over goes in
    /// as abandoned. Doing it twice is harmless.
    pub(in crate::controller) fn enter_result(&mut self, saved: &SavedGame, today: Day) {
        let id = saved.id;
        if self.record().has(id) {
            return;
        }
        let ranked = match &saved.state {
            RunningGame::Mission(mission) => self.enter_mission(saved, mission),
            RunningGame::Arena(running) => self.enter_match(id, running),
            RunningGame::Tour(running) => self.enter_tour(id, running),
            RunningGame::Challenge(_) => None,
        };
        if let Some(game) = ranked
            && self.profile.club().is_some()
        {
            let member = self.profile.name().to_string();
            self.record.edit().outbox.push(PostedResult { member, id, day: today, game });
        }
        let most = self.quota.map_or(Record::MOST_LISTED, Quota::most_listed);
        if self.record().lists_more_than(most) {
            self.record.edit().keep_latest(most);
        }
    }

    fn enter_mission(&mut self, saved: &SavedGame, mission: &RunningMission) -> Option<RankedGame> {
        let id = saved.id;
        let (ending, score) = match mission.debrief() {
            Some(debrief) if debrief.verdict == Verdict::Won => {
                (Ending::Won, debrief.score.total())
            }
            Some(debrief) => (Ending::Lost, debrief.score.total()),
            None => (Ending::Abandoned, 0),
        };
        let view = mission.view();
        let Brief { kind, difficulty, is_secret, .. } = *view.brief;
        let name = view.brief.name.clone();
        let turns = view.clock.turn;
        match mission.scoring {
            Scoring::Drill if ending == Ending::Won => self.notes.mark_drill_won(name),
            Scoring::Daily(day) if self.record().daily(day).is_none() => {
                let daily = RecordedDaily { id, day, ending, score };
                self.record.edit().dailies.push(daily.clone());
                let replay = mission.is_over().then(|| self.replay_name(saved).to_string());
                return Some(RankedGame::Daily { daily, turns, is_hosted: is_secret, replay });
            }
            Scoring::Recorded | Scoring::File => {
                self.record.edit().missions.push(RecordedMission {
                    id,
                    name,
                    kind,
                    difficulty,
                    seed: mission.seed(),
                    turns,
                    ending,
                    score,
                    is_from_a_file: mission.scoring == Scoring::File,
                    partners: mission
                        .crew
                        .as_ref()
                        .map(|crew| crew.companions().map(String::from).collect()),
                });
            }
            Scoring::Drill | Scoring::Daily(_) | Scoring::Tour => {}
        }
        None
    }

    fn enter_match(&mut self, id: GameId, running: &RunningMatch) -> Option<RankedGame> {
        if let Some(step) = running.drill {
            let has_won = running.game.outcome() == Some(Outcome::Won(running.game.home_side()));
            if has_won && step == DrillStep::Win {
                self.notes.mark_drill_won(ARENA_DRILL.into());
            }
            return None;
        }
        let recorded = RecordedMatch::of(id, &running.game);
        self.record.edit().matches.push(recorded.clone());
        running.is_ranked().then_some(RankedGame::Match(recorded))
    }

    fn enter_tour(&mut self, id: GameId, running: &RunningTour) -> Option<RankedGame> {
        let ending = match running.tour.ending() {
            Some(TourEnding::Won) => Ending::Won,
            Some(_) => Ending::Lost,
            None => Ending::Abandoned,
        };
        let tour = running.as_it_stands();
        let terms = tour.terms();
        self.reports_due.push(TourReport {
            name: FileName::like(&format!("tour {}", terms.seed), &id.suffix()),
            text: tour.declassified().report().join("\n") + "\n",
        });
        let recorded = RecordedTour::of(id, &tour, ending);
        self.record.edit().tours.push(recorded.clone());
        let has_launched = running.mission.is_some();
        let is_ranked = has_launched && terms.seeding != Seeding::Chosen && terms.counts();
        is_ranked.then_some(RankedGame::Tour(recorded))
    }

    /// Writes the reports, the record and the notes, where they have changed. Reports go first,
    /// because a tour that is in the record is never looked at again.
    pub(in crate::controller) fn write_results(
        &mut self,
        checkpoint: Checkpoint,
    ) -> Result<(), StoreError> {
        while let Some(TourReport { name, text }) = self.reports_due.first() {
            self.profile.path(Folder::TourReports, name).write(text.as_bytes())?;
            self.reports_due.remove(0);
            // Reports are limited only by their number.
            let reports = self.names(Folder::TourReports).into_iter().map(|name| (name, 0));
            self.trim(Folder::TourReports, || reports.collect());
        }
        self.record.flush(Checkpoint::Now, None)?;
        self.notes.flush(checkpoint)
    }

    /// The oldest result that has yet to reach the club's boards.
    pub(in crate::controller) fn next_to_post(&self) -> Option<&PostedResult> {
        self.record().outbox.first()
    }

    /// Takes that result out of the outbox, on disk too.
    pub(in crate::controller) fn mark_posted(&mut self) -> Result<(), StoreError> {
        self.record.edit().outbox.remove(0);
        self.record.flush(Checkpoint::Now, None)
    }
}
