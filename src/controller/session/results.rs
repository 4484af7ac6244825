//! Entering a game's ending in the record, and on the boards if it is ranked.

use crate::controller::{
    Ending, Game, GameId, Quota, Record, RecordedMission, Scoring, Session,
    record::{RankedGame, RecordedDaily, RecordedMatch, RecordedTour},
};
use crate::{
    mission::{Brief, Verdict},
    store::{self, FileName, Folder, StoreError},
    tour::{Seeding, TourEnding},
};

/// What becomes of a game that is not over.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum IfUnfinished {
    Wait,
    Abandon,
}

impl IfUnfinished {
    fn ending(self) -> Option<Ending> {
        (self == Self::Abandon).then_some(Ending::Abandoned)
    }
}

pub(super) struct TourReport {
    name: FileName,
    text: String,
}

impl Session {
    /// How the mission in hand stands in the record, which keeps only its first ending.
    pub fn as_recorded(&self) -> Option<&RecordedMission> {
        let id = self.autosave(self.mission_game()).game()?.id;
        self.record().missions.iter().find(|mission| mission.id == id)
    }

    /// Enters a game's ending in memory, for the next save to write. Doing it twice is harmless.
    pub(super) fn record_ending(&mut self, game: Game, unfinished: IfUnfinished) {
        let Some(saved) = self.autosave(game).game() else { return };
        let id = saved.id;
        let goes_on = !saved.state.is_over() && unfinished == IfUnfinished::Wait;
        if goes_on || self.record().has(id) {
            return;
        }
        match game {
            Game::Mission | Game::Daily => self.record_mission(game, id, unfinished),
            Game::Arena => self.record_match(id),
            Game::Tour => self.record_tour(id, unfinished),
        }
        let most = self.access.quota().map_or(Record::MOST_LISTED, Quota::most_listed);
        if self.record().lists_more_than(most) {
            self.record.edit().keep_latest(most);
        }
    }

    /// A tour or a daily is recorded as abandoned before it leaves its slots. If a kill or a full
    /// disk came between the two, it must not be played on.
    pub(super) fn drop_abandoned_games(&mut self) {
        for game in [Game::Tour, Game::Daily] {
            if self.autosave(game).game().is_some_and(|saved| self.record().is_abandoned(saved.id))
            {
                self.autosave_mut(game).replace(None);
            }
        }
    }

    fn record_mission(&mut self, game: Game, id: GameId, unfinished: IfUnfinished) {
        let Some(mission) = self.running(game).and_then(|running| running.mission()) else {
            return;
        };
        let (ending, score) = match (mission.debrief(), unfinished.ending()) {
            (Some(debrief), _) if debrief.verdict == Verdict::Won => {
                (Ending::Won, debrief.score.total())
            }
            (Some(debrief), _) => (Ending::Lost, debrief.score.total()),
            (None, Some(abandoned)) => (abandoned, 0),
            (None, None) => return,
        };
        let view = mission.view();
        let Brief { kind, difficulty, seed, is_secret, .. } = *view.brief;
        let (name, turns) = (view.brief.name.clone(), view.clock.turn);
        match mission.scoring {
            Scoring::Drill if ending == Ending::Won => self.notes.mark_drill_won(name),
            Scoring::Daily(day) if self.record().daily(day).is_none() => {
                let daily = RecordedDaily { id, day, ending, score };
                let is_hosted = is_secret;
                self.post(id, RankedGame::Daily { daily: daily.clone(), turns, is_hosted });
                self.record.edit().dailies.push(daily);
            }
            scoring @ (Scoring::Recorded | Scoring::File) => {
                let is_from_a_file = scoring == Scoring::File;
                let mission = RecordedMission {
                    id,
                    name,
                    kind,
                    difficulty,
                    seed,
                    turns,
                    ending,
                    score,
                    is_from_a_file,
                };
                self.record.edit().missions.push(mission);
            }
            Scoring::Drill | Scoring::Daily(_) | Scoring::Tour => {}
        }
    }

    fn record_match(&mut self, id: GameId) {
        let Some(running) = self.running_match() else { return };
        let recorded = RecordedMatch::of(id, &running.game);
        if running.is_ranked() {
            self.post(id, RankedGame::Match(recorded.clone()));
        }
        self.record.edit().matches.push(recorded);
    }

    fn record_tour(&mut self, id: GameId, unfinished: IfUnfinished) {
        let Some((_, running)) = self.unrecorded_tour() else { return };
        let ending = match (running.tour.ending(), unfinished.ending()) {
            (Some(TourEnding::Won), _) => Ending::Won,
            (Some(_), _) => Ending::Lost,
            (None, Some(abandoned)) => abandoned,
            (None, None) => return,
        };
        let tour = running.as_it_stands();
        let name = FileName::like(&format!("tour {}", tour.terms().seed), &id.suffix());
        let text = tour.declassified().report().join("\n") + "\n";
        let has_launched = running.mission.is_some();
        self.reports_due.push(TourReport { name, text });
        let recorded = RecordedTour::of(id, &tour, ending);
        if has_launched && recorded.terms.seeding != Seeding::Chosen && recorded.terms.counts() {
            self.post(id, RankedGame::Tour(recorded.clone()));
        }
        self.record.edit().tours.push(recorded);
    }

    pub(super) fn write_reports(&mut self) -> Result<(), StoreError> {
        while let Some(TourReport { name, text }) = self.reports_due.first() {
            store::write_bytes(&self.profile.path(Folder::Tours, name), text.as_bytes())?;
            self.reports_due.remove(0);
            self.trim_reports();
        }
        Ok(())
    }

    /// On a host, the oldest make room for the newest.
    fn trim_reports(&self) {
        let sized = self.profile.list(Folder::Tours).into_iter().map(|name| (name, 0));
        for name in self.access.quota().map(|quota| quota.surplus(sized)).unwrap_or_default() {
            _ = self.delete(Folder::Tours, &name);
        }
    }
}
