//! Playing the shared match in hand, by following its log and adding to it.

use std::time::Duration;

use super::{
    Attention, SharedMatch,
    commit::{Commit, as_seen_by, members},
};
use crate::{
    arena::{Match, Picture, Refusal},
    controller::{
        ArenaOrder, Entry, Frame, Game, GameId, Session, SessionError, Tone, Who,
        arena::{RunningMatch, handover, to_show},
        entries,
        game::{RunningGame, SavedGame},
        history::{StoredFrame, Title},
        session::club::ClubError,
    },
    store::{Checkpoint, SharedLog, StoreError},
};

impl Session {
    /// How often a waiting player looks at the match, in case its last mover was killed before ringing.
    pub const MATCH_POLL: Duration = Duration::from_secs(1);

    pub fn is_shared(&self, game: Game) -> bool {
        game == Game::Arena && self.running_match().is_some_and(|running| running.shared.is_some())
    }

    pub fn is_playing_shared(&self) -> bool {
        self.is_shared(self.playing())
    }

    /// Whether the match in hand is on another member's move.
    pub fn is_waiting(&self) -> bool {
        self.arena().is_some_and(|game| game.active().is_some() && game.at_hand().is_none())
    }

    /// Makes one of [`Self::shared_matches`] the match in hand, and returns the latest news of it.
    pub fn join(&mut self, shared: &SharedMatch) -> Result<Vec<Entry>, SessionError> {
        if self.shared_id() != Some(shared.id) {
            return self.take_up(shared.id, |session| session.make_way(Game::Arena));
        }
        self.turn_to(Game::Arena);
        Ok(entries(self.match_news()?))
    }

    /// The match in hand is only moved by `make_way` once this one has been read.
    pub(super) fn take_up(
        &mut self,
        id: GameId,
        make_way: fn(&mut Self) -> Result<(), SessionError>,
    ) -> Result<Vec<Entry>, SessionError> {
        let mut log: SharedLog<Commit> = self.profile.club().shared_match(id.0);
        let commits = log.news()?;
        let empty =
            || StoreError::Damaged { path: log.path().into(), why: "it holds no match".into() };
        let last = commits.last().ok_or_else(empty)?;
        let (title, latest) = (last.title.clone(), last.frames.len() + 1);
        let (running, frames) = self.adopt(commits, None).ok_or_else(empty)?;
        make_way(self)?;
        let title = Title { home: Some(running.game.home_side()), ..title };
        let saved =
            SavedGame { id, ..SavedGame::new(title, RunningGame::Arena(Box::new(running))) };
        let mut entries = self.put_in_hand(saved, frames);
        (self.club.matches.followed, self.club.matches.unshown) = (Some((id, log)), Vec::new());
        self.save(Checkpoint::InBackground);
        self.check_matches(Attention::OnTheGame);
        Ok(entries.split_off(entries.len().saturating_sub(latest)))
    }

    /// Brings the match in hand up to date, if it is shared, and returns what is new.
    pub(in crate::controller) fn follow_match(
        &mut self,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let Some(id) = self.shared_id().filter(|_| self.in_progress(Game::Arena)) else {
            return Ok(Vec::new());
        };
        self.club.matches.followed.take_if(|(followed, _)| *followed != id);
        let (_, log) = self
            .club
            .matches
            .followed
            .get_or_insert_with(|| (id, self.profile.club().shared_match(id.0)));
        let commits = log.news()?;
        let Some((running, frames)) = self.adopt(commits, self.running_match()) else {
            return Ok(Vec::new());
        };
        let autosave = self.autosave_mut(Game::Arena);
        autosave.play(|game| {
            game.map(|game| *game = RunningGame::Arena(Box::new(running))).ok_or(Refusal::Over)
        })?;
        autosave.record(frames.clone());
        // The log is the match, and its mover has synced it.
        self.save(Checkpoint::Later);
        Ok(to_show(frames))
    }

    pub(in crate::controller) fn shared_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let id = self.shared_id().filter(|_| self.in_progress(Game::Arena)).ok_or(Refusal::Over)?;
        let (club, log) = (self.profile.club().clone(), self.profile.club().shared_match(id.0));
        let appender = log.lock()?;
        let mut news = self.follow_match()?;
        // An order is never applied to a board that its giver has not seen.
        if !news.is_empty() && order != ArenaOrder::Resign {
            self.club.matches.unshown.extend(news);
            return Err(ClubError::MovedOn.into());
        }
        let saved = self
            .autosave(Game::Arena)
            .game()
            .zip(self.running_match())
            .ok_or(SessionError::NoGame)?;
        let (title, mut running) = (saved.0.title.clone(), saved.1.clone());
        let frames = running.obey(order)?;
        let mut progress = running.shared.unwrap_or_default();
        progress.orders += 1;
        progress
            .players
            .extend((order != ArenaOrder::Resign).then(|| self.profile.name().to_string()));
        let everyone = members(&running.game);
        appender.add(&Commit { title, progress, frames, game: running.game }.trimmed_for(&log))?;
        everyone.iter().for_each(|member| club.ring(member));
        news.extend(self.follow_match()?);
        self.check_matches(Attention::OnTheGame);
        Ok(news)
    }

    /// What others have done in the match in hand since it was last shown.
    pub fn match_news(&mut self) -> Result<Vec<Frame<Picture>>, SessionError> {
        let fresh = self.follow_match()?;
        Ok(std::mem::take(&mut self.club.matches.unshown).into_iter().chain(fresh).collect())
    }

    /// If the match in hand is shared. One whose log has been lost can be given up all the same.
    pub(in crate::controller) fn resign(&mut self) -> Result<(), SessionError> {
        if !self.is_shared(Game::Arena) || !self.in_progress(Game::Arena) {
            return Ok(());
        }
        match self.follow_match() {
            Err(SessionError::Store(error)) if error.is_missing() || error.is_damage() => Ok(()),
            _ if !self.in_progress(Game::Arena) => Err(Refusal::Over.into()),
            _ => self.shared_order(ArenaOrder::Resign).map(drop),
        }
    }

    /// The copy as the commits leave it, unless `known` has them all, and their frames as this
    /// member sees them.
    fn adopt(
        &self,
        mut commits: Vec<Commit>,
        known: Option<&RunningMatch>,
    ) -> Option<(RunningMatch, Vec<StoredFrame>)> {
        let had = known.and_then(|running| running.shared.as_ref()).map(|progress| progress.orders);
        commits.retain(|commit| Some(commit.progress.orders) > had);
        let mut frames: Vec<_> =
            commits.iter_mut().flat_map(|commit| std::mem::take(&mut commit.frames)).collect();
        let Commit { progress, game, .. } = commits.pop()?;
        let game = as_seen_by(self.profile.name(), game);
        recolour_for(&game, &mut frames);
        let seat_at_hand = |game: &Match| game.at_hand().map(|unit| unit.id.seat);
        let next = seat_at_hand(&game)
            .filter(|&seat| Some(seat) != known.and_then(|it| seat_at_hand(&it.game)));
        frames.extend(next.map(|seat| handover(&game, seat)));
        Some((RunningMatch::of(game, Some(progress)), frames))
    }

    pub(super) fn shared_id(&self) -> Option<GameId> {
        self.autosave(Game::Arena)
            .game()
            .filter(|_| self.is_shared(Game::Arena))
            .map(|saved| saved.id)
    }
}

/// The mover's copy coloured them for its own side.
fn recolour_for(game: &Match, frames: &mut [StoredFrame]) {
    let entries = frames.iter_mut().map(|frame| &mut frame.entry);
    for entry in entries.filter(|entry| entry.tone != Tone::Plain) {
        if let Some(Who::Fighter(unit)) = entry.facts.target.or(entry.facts.actor) {
            let side = game.seats.get(unit.seat.index()).map(|seat| seat.side);
            entry.tone = if side == Some(game.home_side()) { Tone::Bad } else { Tone::Good };
        }
    }
}
