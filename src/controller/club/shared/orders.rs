//! Giving an order in a shared game that is in hand.

use super::{SharedGames, commit::Commit};
use crate::{
    arena::ArenaRefusal,
    controller::{
        club::{ClubError, SharedGameError, presence::Presence},
        games::{ArenaOrder, CrewOrder, Games, Occasion, Order, OrderError, RunningGame},
        history::StoredFrame,
        identity::{Game, GameId},
    },
    store::{AddedRecord, FileName},
};

/// A mission has free orders, so without a limit its log could fill the club's disk.
const LONGEST_MISSION_LOG: u64 = 32 << 20;

type Frames = Result<Vec<StoredFrame>, SharedGameError>;

impl SharedGames {
    pub(in crate::controller) fn match_order(
        &mut self,
        order: ArenaOrder,
        games: &mut Games,
    ) -> Result<AddedRecord, SharedGameError> {
        let own_name = self.folder.own_name().to_string();
        let now = self.clock.timestamp();
        self.give_order(Game::Arena, games, |_, game, seen| {
            let is_our_move = !game.is_waiting();
            let RunningGame::Arena(running) = game else { return Err(ClubError::NotBegun.into()) };
            if let Some(verdict) = running.game.verdict() {
                return Err(ClubError::AlreadyOver(verdict).into());
            }
            // An order is never applied to a board that its giver has not seen.
            if seen.is_some() && is_our_move && order != ArenaOrder::Resign {
                return Err(ClubError::MovedOn.into());
            }
            let turn_before = running.turn_in_play();
            let frames = running.obey(order)?;
            let has_turn_passed = running.turn_in_play() != turn_before;
            let progress = running.shared.as_mut().ok_or(ArenaRefusal::Over)?;
            if has_turn_passed {
                progress.moved_at = now;
            }
            if order != ArenaOrder::Resign {
                progress.players.insert(own_name);
            }
            Ok(frames)
        })
    }

    pub(in crate::controller) fn mission_order(
        &mut self,
        order: Order,
        games: &mut Games,
    ) -> Result<AddedRecord, SharedGameError> {
        let length = games.shared_id(Game::Mission).map_or(0, |id| self.log_of(id).path().length());
        if length > LONGEST_MISSION_LOG && order != Order::Crew(CrewOrder::Leave) {
            return Err(ClubError::LogFull(LONGEST_MISSION_LOG >> 20).into());
        }
        let id = games.shared_id(Game::Mission).ok_or(OrderError::NoCrew)?;
        self.give_order(Game::Mission, games, |shared, game, seen| {
            let occasion = shared.occasion(id, game);
            let RunningGame::Mission(mission) = game else { return Err(OrderError::NoCrew.into()) };
            Ok(mission.obey_together(order, seen.and_then(RunningGame::mission), &occasion)?)
        })
    }

    /// Reads the clock, and sees which of a mission's partners have it open.
    pub(in crate::controller) fn occasion(&self, id: GameId, game: &RunningGame) -> Occasion {
        let is_there = |name: &str| {
            let presence = name
                .parse()
                .ok()
                .and_then(|name: FileName| self.folder.presence::<Presence>(&name));
            presence.is_some_and(|(presence, _)| presence.shared == Some(id))
        };
        let others = game.crew().into_iter().flat_map(|crew| crew.others());
        let away = others.filter(|(_, partner)| !is_there(&partner.name)).map(|(id, _)| id);
        Occasion { now: self.clock.timestamp(), away: away.collect() }
    }

    /// Lets `obey` change the latest state of the game, and adds the change to the log. `obey` is also given
    /// the game as the player last saw it, if that is older. The game in hand may have moved on whether or
    /// not the order is taken.
    fn give_order(
        &mut self,
        game: Game,
        games: &mut Games,
        obey: impl FnOnce(&Self, &mut RunningGame, Option<&RunningGame>) -> Frames,
    ) -> Result<AddedRecord, SharedGameError> {
        let id = games.shared_id(game).ok_or(ClubError::NoSuchGame)?;
        // A game that is over may have no log any more, and locking it would leave a file behind.
        let writer = if games.in_progress(game) { Some(self.log_of(id).lock()?) } else { None };
        self.follow(game, games)?;
        let saved = games.saved(game).ok_or(ClubError::NoSuchGame)?;
        let mut running = saved.state.clone();
        let frames = obey(self, &mut running, self.follower(game).last_shown.as_ref())?;

        let mut commit = Commit { title: saved.title.clone(), frames, game: running };
        let added = self.publish(&mut commit, writer.ok_or(ClubError::NoSuchGame)?)?;
        // The change is applied as it is, and not read back, since only then can it be undone.
        if let Some((_, log)) = &mut self.follower_mut(game).log {
            log.pass_over(&added);
        }
        self.apply(commit, games);
        Ok(added)
    }
}
