//! Orders, and the other changes that a player can make. Each is saved before it is returned.

use super::{Session, SessionError};
use crate::{
    arena::{Picture, Team},
    controller::{
        games::{ArenaOrder, Order, Played, Progress},
        history::{Entry, Frame},
        identity::Game,
    },
    mission::Scene,
    store::{Checkpoint, FileName},
    tour,
};

impl Session {
    /// Gives an order in the mission in hand, and returns what the squad saw.
    pub fn order(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, SessionError> {
        if self.games.is_shared(self.games.mission_game()) {
            return self.co_op_order(order);
        }
        let played = self.games.mission_order(self.games.mission_game(), order)?;
        Ok(self.conclude(played))
    }

    pub fn arena_order(&mut self, order: ArenaOrder) -> Result<Vec<Frame<Picture>>, SessionError> {
        if self.games.is_shared(Game::Arena) {
            return self.shared_match_order(order);
        }
        let played = self.games.arena_order(order)?;
        Ok(self.conclude(played))
    }

    /// Gives an order between missions. A launch returns what the squad sees as it arrives.
    pub fn tour_order(&mut self, order: &tour::Order) -> Result<Vec<Entry>, SessionError> {
        let tour = self.games.tour().ok_or(SessionError::NoGame)?.clone();
        let played = self.games.tour_order(tour, order)?;
        Ok(self.conclude(played))
    }

    /// Saves a team, in place of any of that name. Returns it under the name that it is listed by.
    pub fn save_team(&self, name: &FileName, team: &Team) -> Result<Team, SessionError> {
        Ok(self.archive.save_team(name, team, &self.games)?)
    }

    pub fn mark_hint_seen(&mut self, hint: &str) {
        if !self.archive.notes.has_seen_hint(hint) {
            self.archive.notes.mark_hint_seen(hint);
            self.save(Checkpoint::Later);
        }
    }

    /// Lets the archive react to a game's end, and saves. Only then is the news given back.
    fn conclude<T>(&mut self, Played { game, progress, news }: Played<T>) -> Vec<T> {
        if progress == Progress::GameOver {
            self.enter_result(game);
        }
        self.save(match progress {
            Progress::WithinTurn => Checkpoint::Later,
            Progress::Milestone | Progress::GameOver => Checkpoint::InBackground,
        });
        news
    }
}

#[cfg(test)]
impl Session {
    /// Puts a mission that a test has prepared in place of the single one in hand.
    pub fn replace_mission(&mut self, mission: crate::mission::Mission) {
        use crate::controller::games::RunningGame;

        let mut running = self.games.mission().unwrap().clone();
        running.replace_mission(mission);
        self.games.autosave_mut(Game::Mission).set_state(RunningGame::Mission(Box::new(running)));
    }
}
