//! Giving an order to a game in hand, and saying what came of it.

use super::{ArenaOrder, Games, NewGame, Order, OrderError, RunningGame, RunningTour, to_show};
use crate::{
    arena::{self, Match, Picture},
    controller::{
        history::{Entry, Frame, GamePicture, StoredFrame},
        identity::Game,
    },
    mission::{self, Scene},
    tour::{self, Tour},
};

/// What an order has brought about.
pub struct Played<T> {
    pub game: Game,
    pub progress: Progress,
    /// What the player is to be shown, once it is saved.
    pub news: Vec<T>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    WithinTurn,
    /// A turn has ended, or something else has happened that a power cut should not take back.
    Milestone,
    GameOver,
}

impl Games {
    /// Gives an order in a game's mission, and returns what the squad saw.
    pub(in crate::controller) fn mission_order(
        &mut self,
        game: Game,
        order: Order,
    ) -> Result<Played<Frame<Scene>>, OrderError> {
        let turn_before = self.mission_turn(game);
        let autosave = self.autosave_mut(game);
        let frames = autosave.play(|running| match running {
            Some(RunningGame::Mission(mission)) => mission.obey(order),
            Some(RunningGame::Tour(tour)) => tour.obey(order),
            _ => Err(mission::MissionRefusal::MissionOver.into()),
        })?;
        let news = frames.iter().filter_map(as_the_squad_saw).collect();
        autosave.record(frames);
        Ok(self.played(game, self.mission_turn(game) != turn_before, news))
    }

    /// Gives an order in a match that is not shared.
    pub(in crate::controller) fn arena_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Played<Frame<Picture>>, arena::ArenaRefusal> {
        let autosave = self.autosave_mut(Game::Arena);
        let frames = autosave.play(|running| match running {
            Some(RunningGame::Arena(running)) => running.obey(order),
            _ => Err(arena::ArenaRefusal::Over),
        })?;
        autosave.record(frames.clone());
        let has_turn_ended = self.arena().is_some_and(Match::is_between_turns);
        Ok(self.played(Game::Arena, has_turn_ended, to_show(frames)))
    }

    /// Gives an order between missions to a copy of the tour, which then takes the tour's place. A
    /// launch returns what the squad sees as it arrives.
    pub(in crate::controller) fn tour_order(
        &mut self,
        mut tour: Tour,
        order: &tour::Order,
    ) -> Result<Played<Entry>, tour::TourRefusal> {
        tour.execute(order)?;
        let mut news = Vec::new();
        if *order == tour::Order::Launch
            && let Some(setup) = tour.setup()
            && let Some(saved) = self.saved(Game::Tour)
        {
            let launched = NewGame::tour_mission(tour, setup).with_id(saved.id);
            news = launched.opening_entries();
            self.put_in_hand(launched);
            self.turn_to(Game::Tour);
        } else {
            let mission = self.running_tour().and_then(|running| running.mission.clone());
            let running = RunningTour { tour, mission };
            self.autosave_mut(Game::Tour).set_state(RunningGame::Tour(Box::new(running)));
        }
        Ok(self.played(Game::Tour, true, news))
    }

    /// Whose turn it is in a game's mission, unless that is over.
    fn mission_turn(&self, game: Game) -> Option<mission::TurnClock> {
        let mission = self.running(game)?.mission()?;
        if mission.is_over() { None } else { Some(mission.view().clock) }
    }

    fn played<T>(&self, game: Game, is_milestone: bool, news: Vec<T>) -> Played<T> {
        let progress = if !self.in_progress(game) {
            Progress::GameOver
        } else if is_milestone {
            Progress::Milestone
        } else {
            Progress::WithinTurn
        };
        Played { game, progress, news }
    }
}

pub fn as_the_squad_saw(Frame { entry, flash, picture }: &StoredFrame) -> Option<Frame<Scene>> {
    let GamePicture::Mission(scenes) = picture else { return None };
    Some(Frame { entry: entry.clone(), flash: flash.clone(), picture: scenes.seen.clone() })
}
