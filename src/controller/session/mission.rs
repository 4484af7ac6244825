//! A session's missions: starting one, and giving it orders.

use crate::controller::{
    Entry, Frame, Game, GamePicture, Session, SessionError,
    game::RunningGame,
    history::StoredFrame,
    mission::{Order, OrderError, RunningMission, Scoring, begin},
};
use crate::{
    mission::{Clock, Refusal, Scene, Setup},
    store::Checkpoint,
};

impl Session {
    /// That of the tour or the daily while one of those is in hand, and otherwise the single one.
    pub fn mission(&self) -> Option<&RunningMission> {
        self.running(self.mission_game())?.mission()
    }

    /// The game that [`Self::mission`] belongs to.
    pub fn mission_game(&self) -> Game {
        Some(self.playing()).filter(|&game| game != Game::Arena).unwrap_or_default()
    }

    pub fn is_mid_mission(&self) -> bool {
        self.mission().is_some_and(|mission| !mission.is_over())
    }

    /// Starts a mission. One in progress is kept under Load.
    pub fn start_mission(
        &mut self,
        setup: Setup,
        scoring: Scoring,
    ) -> Result<Vec<Entry>, SessionError> {
        let (title, mission, frames) = begin(setup, scoring);
        self.start(title, RunningGame::Mission(Box::new(mission)), frames)
    }

    /// Starts a newcomer's mission. With no move yet to lose, it is shown before it is saved.
    pub fn start_first_mission(&mut self, setup: Setup) -> Result<Vec<Entry>, SessionError> {
        let (title, mission, frames) = begin(setup, Scoring::Recorded);
        self.start_unsaved(title, RunningGame::Mission(Box::new(mission)), frames)
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown, as the
    /// squad saw it.
    pub fn order(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
        let before = self.clock();
        let seen = self.obey(self.mission_game(), order)?;
        self.save_since(before);
        Ok(seen)
    }

    /// Puts a mission that a test has prepared in place of the single one in hand.
    #[cfg(test)]
    pub fn replace_mission(&mut self, mission: crate::mission::Mission) {
        let replaced = self.autosave_mut(Game::Mission).play(|game| match game {
            Some(RunningGame::Mission(running)) => {
                running.replace_mission(mission);
                Ok(())
            }
            _ => Err(Refusal::MissionOver),
        });
        replaced.unwrap();
    }

    pub(super) fn clock(&self) -> Option<Clock> {
        self.mission().map(|mission| mission.view().clock)
    }

    pub(super) fn save_since(&mut self, before: Option<Clock>) {
        self.save(if self.clock() == before && self.is_mid_mission() {
            Checkpoint::Later
        } else {
            Checkpoint::InBackground
        });
    }

    pub(super) fn obey(
        &mut self,
        game: Game,
        order: Order,
    ) -> Result<Vec<Frame<Scene>>, OrderError> {
        let autosave = self.autosave_mut(game);
        let frames = autosave.play(|game| match game {
            Some(RunningGame::Mission(mission)) => mission.obey(order),
            Some(RunningGame::Tour(tour)) => tour.obey(order),
            _ => Err(Refusal::MissionOver.into()),
        })?;
        let as_seen = |Frame { entry, flash, picture }: &StoredFrame| {
            let GamePicture::Mission(scenes) = picture else { return None };
            Some(Frame { entry: entry.clone(), flash: flash.clone(), picture: scenes.seen.clone() })
        };
        let seen = frames.iter().filter_map(as_seen).collect();
        autosave.record(frames);
        Ok(seen)
    }
}
