//! A session's missions: starting one, giving it orders, and recording how it ends.

mod chronicle;
mod compound;
mod frames;
mod march;
mod orders;
mod running;

pub use march::{Column, March};
pub use orders::{Order, OrderError};
pub use running::{RunningMission, Scoring};

use serde::{Deserialize, Serialize};

use super::{
    Ending, Entry, Frame, Game, GamePicture, Session, SessionError,
    club::Exploit,
    game::JournalId,
    game::RunningGame,
    history::StoredFrame,
    history::Title,
    record::{Recorded, RecordedDaily},
};
use crate::{
    mission::{Action, Brief, Clock, Command, Refusal, Role, Scene, Setup, UnitId, Verdict},
    store::Checkpoint,
    store::Stored,
};

/// An order that has been shown, and is not yet in the slots.
#[derive(Serialize, Deserialize)]
pub struct NotedOrder {
    game: JournalId,
    unit: UnitId,
    action: Action,
}

impl Stored for NotedOrder {
    const NAME: &str = "NotedOrder";
}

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
        self.seat(title, RunningGame::Mission(Box::new(mission)), frames)
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown, as the
    /// squad saw it.
    pub fn order(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
        let before = self.clock();
        let seen = self.obey(self.mission_game(), order)?;
        self.save_since(before);
        Ok(seen)
    }

    /// As [`Self::order`], but of a small one only the order itself is saved, which is enough to
    /// play it again after a kill. The rest waits for [`Self::catch_up`].
    pub fn order_quickly(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
        let saved =
            self.autosave(self.mission_game()).saved_copy().filter(|_| self.failure.is_none());
        let (Order::Command(Command::Act(unit, action)), Some((game, generation))) = (order, saved)
        else {
            return self.order(order);
        };
        let before = self.clock();
        let seen = self.obey(self.mission_game(), order)?;
        let is_small = action.is_small() && self.is_mid_mission();
        if !is_small || self.slip.write(generation, &NotedOrder { game, unit, action }).is_err() {
            self.save_since(before);
        }
        Ok(seen)
    }

    pub(super) fn redo_noted_order(&mut self) {
        for kind in Game::ALL {
            if let Some((in_hand, generation)) = self.autosave(kind).saved_copy()
                && let Some(NotedOrder { game, unit, action }) = self.slip.read(generation)
                && game == in_hand
            {
                _ = self.obey(kind, Order::Command(Command::Act(unit, action)));
            }
        }
    }

    fn clock(&self) -> Option<Clock> {
        self.mission().map(|mission| mission.view().clock)
    }

    fn save_since(&mut self, before: Option<Clock>) {
        self.save(if self.clock() == before && self.is_mid_mission() {
            Checkpoint::Later
        } else {
            Checkpoint::InBackground
        });
    }

    fn obey(&mut self, game: Game, order: Order) -> Result<Vec<Frame<Scene>>, OrderError> {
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

    /// How the mission in hand stands in the record, which keeps only its first ending.
    pub fn as_recorded(&self) -> Option<&Recorded> {
        let id = self.autosave(self.mission_game()).game()?.id;
        self.record().missions.iter().find(|mission| mission.id == id)
    }

    /// Enters each mission in hand that is over. Doing it twice is harmless.
    pub(super) fn record_results(&mut self) {
        for game in Game::ALL {
            if let Some(debrief) = self.running(game).and_then(|it| it.mission()?.debrief()) {
                let ending =
                    if debrief.verdict == Verdict::Won { Ending::Won } else { Ending::Lost };
                self.enter_in_record(game, ending, debrief.score.total());
            }
        }
    }

    pub(super) fn enter_in_record(&mut self, game: Game, ending: Ending, score: i32) {
        let Some(game) = self.autosave(game).game() else { return };
        let Some(mission) = game.state.mission() else { return };
        let view = mission.view();
        let Brief { kind, difficulty, seed, is_secret, .. } = *view.brief;
        let (id, name, turns) = (game.id, view.brief.name.clone(), view.clock.turn);
        match mission.scoring {
            Scoring::Drill if ending == Ending::Won => self.notes.mark_drill_won(name),
            Scoring::Daily(day) if self.record().daily(day).is_none() => {
                let daily = RecordedDaily { id, day, ending, score };
                self.post(id, Exploit::Daily { daily: daily.clone(), turns, is_hosted: is_secret });
                self.record.edit().dailies.push(daily);
            }
            scoring @ (Scoring::Recorded | Scoring::File) if !self.record().has(id) => {
                let is_from_a_file = scoring == Scoring::File;
                let mission = Recorded {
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
            _ => {}
        }
    }
}

pub(super) fn begin(setup: Setup, scoring: Scoring) -> (Title, RunningMission, Vec<StoredFrame>) {
    let Brief { name, kind, .. } = &setup.brief;
    let about = match scoring {
        Scoring::Daily(day) => format!("{kind}, the daily of {day}"),
        _ => setup.brief.particulars(),
    };
    let troopers = setup.units.iter().filter(|unit| unit.role == Role::Trooper);
    let cast = troopers.map(|unit| (unit.label, unit.name.clone())).collect();
    let title = Title {
        game: Game::Mission,
        name: name.clone(),
        about,
        cast,
        recipe: setup.brief.recipe.clone(),
    };
    let (mission, frames) = RunningMission::begin(setup, scoring);
    (title, mission, frames)
}
