//! Playing a shared game: following what the others do, and giving orders.

use std::time::Duration;

use super::{Session, SessionError};
use crate::{
    arena::Picture,
    controller::{
        club::{Attention, ClubError, LONGEST_SLEEP, SharedGameError},
        games::{ArenaOrder, CrewOrder, Occasion, Order, RunningGame, as_the_squad_saw, to_show},
        history::{Entry, Frame, StoredFrame, entries},
        identity::Game,
    },
    mission::Scene,
    store::{AddedRecord, Checkpoint, StoreError},
};

/// What the others have done in a co-op mission since it was last shown.
pub struct MissionNews {
    pub frames: Vec<Frame<Scene>>,
    /// This describes a danger that they have brought to light, or a change of turn.
    pub danger: Option<String>,
}

impl Session {
    /// Brings the game that is being played up to date, if it is shared, and does whatever is due
    /// without an order. What is new waits until the front end asks for the news.
    pub fn look_at_shared_game(&mut self) -> Result<(), StoreError> {
        let game = self.games.playing();
        self.follow(game)?;
        let has_just_arrived = std::mem::take(&mut self.has_just_arrived);
        let Some(mission) = self.games.mission() else { return Ok(()) };
        if game != Game::Mission || mission.is_over() {
            return Ok(());
        }
        let Some(crew) = &mission.crew else { return Ok(()) };
        // If another member has got there first, the order is refused and no harm is done.
        if has_just_arrived && crew.own_partner().stand_in.is_some() {
            _ = self.send_co_op_order(Order::Crew(CrewOrder::Join));
        } else if mission.view().question.is_some()
            && !mission.unanswered(&self.occasion()).is_empty()
        {
            _ = self.send_co_op_order(Order::Crew(CrewOrder::Hurry));
        }
        Ok(())
    }

    /// Says how soon to look again if no bell rings. A player who is not waiting never has to.
    pub fn time_to_next_look(&self) -> Option<Duration> {
        let running =
            self.games.running(self.games.playing()).filter(|running| running.is_shared())?;
        if running.is_over() || (cfg!(unix) && !running.is_waiting()) {
            return None;
        }
        let deadline = match running {
            RunningGame::Arena(running) => running.deadline(),
            _ => running
                .mission()
                .and_then(|mission| mission.crew.as_ref()?.end_of_patience(&mission.view())),
        };
        let until_deadline = deadline.map(|deadline| self.clock.timestamp().until(deadline));
        Some(
            until_deadline
                .filter(|time| !time.is_zero())
                .unwrap_or(LONGEST_SLEEP)
                .min(LONGEST_SLEEP),
        )
    }

    /// Says how long the player who is to move has left, in a shared match with a clock.
    pub fn time_for_the_move(&self) -> Option<Duration> {
        Some(self.clock.timestamp().until(self.games.running_match()?.deadline()?))
    }

    /// Reads the clock, and sees which partners in the co-op mission in hand have it open.
    pub fn occasion(&self) -> Occasion {
        match (&self.club, self.games.saved(Game::Mission)) {
            (Some(club), Some(saved)) => club.shared.occasion(saved.id, &saved.state),
            _ => Occasion::default(),
        }
    }

    pub fn has_shared_news(&self) -> bool {
        self.club.as_ref().is_some_and(|club| club.shared.has_news(self.games.playing()))
    }

    /// Tells what has happened in the game that is being played. The caller must show it, as it must the
    /// answers of the next two functions, since the board then counts as seen.
    pub fn shared_news(&mut self) -> Result<Vec<Entry>, StoreError> {
        self.look_at_shared_game()?;
        let (frames, seen) = self.take_news(self.games.playing());
        match (self.games.challenge(), seen) {
            // A challenge has no board, and so no frames to tell of an answer.
            (Some(challenge), Some(RunningGame::Challenge(_))) => {
                Ok(vec![Entry::notice(challenge.describe())])
            }
            _ => Ok(entries(frames)),
        }
    }

    pub fn match_news(&mut self) -> Result<Vec<Frame<Picture>>, StoreError> {
        self.follow(Game::Arena)?;
        Ok(to_show(self.take_news(Game::Arena).0))
    }

    pub fn mission_news(&mut self) -> Result<MissionNews, StoreError> {
        self.look_at_shared_game()?;
        let (frames, seen) = self.take_news(Game::Mission);
        let boards = self.games.mission().zip(seen.as_ref().and_then(RunningGame::mission));
        let danger = boards.and_then(|(now, seen)| now.danger_since(seen));
        Ok(MissionNews { frames: frames.iter().filter_map(as_the_squad_saw).collect(), danger })
    }

    /// The first screen shows each game as it stands, so what led there need not be told.
    pub(super) fn catch_up(&mut self) {
        for game in Game::ALL {
            _ = self.follow(game);
            self.take_news(game);
        }
    }

    pub(super) fn shared_match_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let club = self.club.as_mut().ok_or(ClubError::NoClub)?;
        let given = club.shared.match_order(order, &mut self.games);
        self.conclude_shared_order(Game::Arena, given.map(Some))?;
        Ok(to_show(self.take_news(Game::Arena).0))
    }

    pub(super) fn co_op_order(&mut self, order: Order) -> Result<Vec<Frame<Scene>>, SessionError> {
        self.send_co_op_order(order)?;
        Ok(self.take_news(Game::Mission).0.iter().filter_map(as_the_squad_saw).collect())
    }

    fn send_co_op_order(&mut self, order: Order) -> Result<(), SessionError> {
        let turn = |session: &Self| session.games.running(Game::Mission)?.turn();
        let turn_before = turn(self);
        let club = self.club.as_mut().ok_or(ClubError::NoClub)?;
        let given = club.shared.mission_order(order, &mut self.games);
        // As in any mission, only the end of a turn is worth waiting for the disk.
        let is_a_milestone = turn(self) != turn_before;
        self.conclude_shared_order(
            Game::Mission,
            given.map(|added| is_a_milestone.then_some(added)),
        )
    }

    /// Saves the copy, which may have moved on even if the order was refused. A record that is given
    /// is made safe from a power cut.
    fn conclude_shared_order(
        &mut self,
        game: Game,
        given: Result<Option<AddedRecord>, SharedGameError>,
    ) -> Result<(), SessionError> {
        let synced = given.map(|added| added.map_or(Ok(()), |added| added.sync()));
        self.refresh_shared_games(Attention::OnTheGame);
        self.save_copy(game);
        // The others can see the order by now, so it stands even if the disk has not confirmed it.
        if let Err(error) = synced? {
            self.saver.note_failure(error, self.clock.uptime());
        }
        Ok(())
    }

    /// Tells the others that this player is giving a game up. One whose log has been lost can be given
    /// up all the same.
    pub(super) fn walk_away(&mut self, game: Game) -> Result<(), SessionError> {
        match self.follow(game) {
            Err(error) if error.is_missing() || error.is_damage() => return Ok(()),
            followed => followed?,
        }
        let Some(saved) = self.games.saved(game) else { return Ok(()) };
        match &saved.state {
            RunningGame::Challenge(_) if saved.state.is_over() => Ok(()),
            RunningGame::Challenge(_) => {
                self.club()?.shared.decline(saved.id)?;
                Ok(self.follow(game)?)
            }
            RunningGame::Arena(running) if running.is_out() => Ok(()),
            RunningGame::Arena(_) => self.shared_match_order(ArenaOrder::Resign).map(drop),
            _ => self.send_co_op_order(Order::Crew(CrewOrder::Leave)),
        }
    }

    fn follow(&mut self, game: Game) -> Result<(), StoreError> {
        if let Some(club) = &mut self.club
            && club.shared.follow(game, &mut self.games)?
        {
            self.save_copy(game);
        }
        Ok(())
    }

    fn take_news(&mut self, game: Game) -> (Vec<StoredFrame>, Option<RunningGame>) {
        self.club.as_mut().map(|club| club.shared.take_news(game)).unwrap_or_default()
    }

    /// No checkpoint is needed, because the club's log is the game.
    pub(super) fn save_copy(&mut self, game: Game) {
        let crew = self.games.running(game).and_then(RunningGame::crew);
        if crew.is_some_and(|crew| crew.own_partner().is_gone()) {
            return self.give_up(game);
        }
        if !self.games.in_progress(game)
            || (game == Game::Arena && self.games.is_out_of_the_match())
        {
            self.enter_result(game);
        }
        self.save(Checkpoint::Later);
    }
}
