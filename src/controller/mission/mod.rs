//! A session's missions: starting one, giving it orders, and recording how it ends.

mod frames;
mod march;
mod running;

pub use march::March;
pub use running::{Order, OrderError, RunningMission, Scoring};

use super::{
    Ending, Entry, Frame, Game, GamePicture, Session, SessionError, game::RunningGame,
    history::Title, record::Recorded,
};
use crate::{
    mission::{Brief, Refusal, Role, Scene, Setup, Verdict},
    store::Checkpoint,
};

impl Session {
    pub fn mission(&self) -> Option<&RunningMission> {
        match self.running(Game::Mission)? {
            RunningGame::Mission(mission) => Some(mission),
            _ => None,
        }
    }

    /// Starts a mission. One in progress is kept under Load.
    pub fn start_mission(
        &mut self,
        setup: Setup,
        scoring: Scoring,
    ) -> Result<Vec<Entry>, SessionError> {
        let Brief { name, kind, difficulty, seed, .. } = &setup.brief;
        let about = format!("{kind}, {difficulty}, seed {seed}");
        let troopers = setup.units.iter().filter(|unit| unit.role == Role::Trooper);
        let cast = troopers.map(|unit| (unit.label, unit.name.clone())).collect();
        let title = Title { game: Game::Mission, name: name.clone(), about, cast };
        let (mission, frames) = RunningMission::begin(setup, scoring);
        self.start(title, RunningGame::Mission(Box::new(mission)), frames)
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown, as the
    /// squad saw it.
    pub fn order(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
        let clock = |session: &Self| session.mission().map(|mission| mission.view().clock);
        let (before, autosave) = (clock(self), self.autosave_mut(Game::Mission));
        let frames = autosave.play(|game| match game {
            Some(RunningGame::Mission(mission)) => mission.obey(order),
            _ => Err(Refusal::MissionOver.into()),
        })?;
        autosave.record(&frames);
        self.save(if clock(self) == before { Checkpoint::Later } else { Checkpoint::InBackground });
        let seen = |picture| match picture {
            GamePicture::Mission(scenes) => Some(scenes.seen),
            _ => None,
        };
        Ok(frames.into_iter().filter_map(|frame| frame.showing(seen)).collect())
    }

    /// How the mission in hand stands in the record, which keeps only its first ending.
    pub fn as_recorded(&self) -> Option<&Recorded> {
        let id = self.autosave(Game::Mission).game()?.id;
        self.record().missions.iter().find(|mission| mission.id == id)
    }

    /// Enters the mission in hand if it is over. Doing it twice is harmless.
    pub(super) fn record_result(&mut self) {
        if let Some(debrief) = self.mission().and_then(RunningMission::debrief) {
            let ending = if debrief.verdict == Verdict::Won { Ending::Won } else { Ending::Lost };
            self.enter_in_record(ending, debrief.score.total());
        }
    }

    pub(super) fn enter_in_record(&mut self, ending: Ending, score: i32) {
        let (Some(game), Some(mission)) = (self.autosave(Game::Mission).game(), self.mission())
        else {
            return;
        };
        let view = mission.view();
        let Brief { kind, difficulty, seed, .. } = *view.brief;
        let (id, name, turns) = (game.id, view.brief.name.clone(), view.clock.turn);
        match mission.scoring {
            Scoring::Drill if ending == Ending::Won => self.notes.mark_drill_won(name),
            Scoring::Recorded if !self.record().has(id) => {
                let mission = Recorded { id, name, kind, difficulty, seed, turns, ending, score };
                self.record.edit().missions.push(mission);
            }
            _ => {}
        }
    }
}
