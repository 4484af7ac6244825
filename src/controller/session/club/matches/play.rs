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
    store::{Checkpoint, SharedLog, StoreError, is_stored_alike},
};

impl Session {
    /// How often a waiting player looks at the match, in case its last mover was killed before ringing.
    pub const MATCH_POLL: Duration = Duration::from_secs(1);

    pub fn is_shared(&self, game: Game) -> bool {
        self.running(game).is_some_and(RunningGame::is_shared)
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
        let latest = self.copy_match(id, log, commits, make_way)?;
        self.turn_to(Game::Arena);
        self.check_matches(Attention::OnTheGame);
        Ok(entries(latest))
    }

    /// Puts a fresh copy of a match in hand, from all of its commits. Returns the latest frames.
    fn copy_match(
        &mut self,
        id: GameId,
        log: SharedLog<Commit>,
        commits: Vec<Commit>,
        make_way: fn(&mut Self) -> Result<(), SessionError>,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let empty =
            || StoreError::Damaged { path: log.path().into(), why: "it holds no match".into() };
        let last = commits.last().ok_or_else(empty)?;
        let title = last.title.clone();
        // A frame may be added to say whose move it is.
        let latest_count = last.frames.len() + 1;
        let (running, frames) = self.adopt(commits, None).ok_or_else(empty)?;
        make_way(self)?;
        let latest = frames[frames.len().saturating_sub(latest_count)..].to_vec();
        let title = Title { home: Some(running.game.home_side()), ..title };
        let saved =
            SavedGame { id, ..SavedGame::new(title, RunningGame::Arena(Box::new(running))) };
        self.put_in_hand(saved, frames);
        self.club.matches.followed = Some((id, log));
        self.club.matches.unshown.clear();
        self.save(Checkpoint::InBackground);
        Ok(to_show(latest))
    }

    /// Brings the match in hand up to date, if it is shared. What is new waits for
    /// [`Self::match_news`], and until then no order is taken.
    pub fn follow_match(&mut self) -> Result<(), SessionError> {
        let Some(id) = self.shared_id() else {
            self.club.matches.unshown.clear();
            return Ok(());
        };
        let is_over = !self.in_progress(Game::Arena);
        match &mut self.club.matches.followed {
            Some((followed, _)) if *followed == id && is_over => Ok(()),
            Some((followed, log)) if *followed == id => {
                let commits = log.news()?;
                self.apply_commits(commits)
            }
            _ => self.start_following(id),
        }
    }

    /// The log is the match. A copy that the log does not lead to, as after a restore from a backup,
    /// is made again from the log.
    fn start_following(&mut self, id: GameId) -> Result<(), SessionError> {
        let mut log: SharedLog<Commit> = self.profile.club().shared_match(id.0);
        let commits = match log.news() {
            // A log is removed once every member has seen the end.
            Err(_) if !self.in_progress(Game::Arena) => return Ok(()),
            read => read?,
        };
        if commits.iter().any(|commit| self.is_copy_of(commit)) {
            self.club.matches.followed = Some((id, log));
            return self.apply_commits(commits);
        }
        self.club.matches.unshown = self.copy_match(id, log, commits, |_| Ok(()))?;
        self.notices.push(
            "The club's log of your shared match was behind your own copy, so the match goes on \
             from the log."
                .into(),
        );
        Ok(())
    }

    fn is_copy_of(&self, commit: &Commit) -> bool {
        self.running_match().is_some_and(|copy| {
            copy.shared.as_ref().is_some_and(|progress| progress.orders == commit.progress.orders)
                && is_stored_alike(
                    &copy.game,
                    &as_seen_by(self.profile.name(), commit.game.clone()),
                )
        })
    }

    fn apply_commits(&mut self, commits: Vec<Commit>) -> Result<(), SessionError> {
        let Some((running, frames)) = self.adopt(commits, self.running_match()) else {
            return Ok(());
        };
        let autosave = self.autosave_mut(Game::Arena);
        autosave.play(|game| {
            game.map(|game| *game = RunningGame::Arena(Box::new(running))).ok_or(Refusal::Over)
        })?;
        autosave.record(frames.clone());
        // No checkpoint is needed, because the log is the match and its mover has synced it.
        self.save(Checkpoint::Later);
        self.club.matches.unshown.extend(to_show(frames));
        Ok(())
    }

    pub(in crate::controller) fn shared_order(
        &mut self,
        order: ArenaOrder,
    ) -> Result<Vec<Frame<Picture>>, SessionError> {
        let Some(id) = self.shared_id() else { return Err(Refusal::Over.into()) };
        if !self.in_progress(Game::Arena) {
            return Err(self.already_over());
        }
        let log = self.profile.club().shared_match(id.0);
        let writer = log.lock()?;
        self.follow_match()?;
        if !self.in_progress(Game::Arena) {
            return Err(self.already_over());
        }
        let saved = self.autosave(Game::Arena).game().ok_or(SessionError::NoGame)?;
        let title = saved.title.clone();
        let mut running = self.running_match().ok_or(SessionError::NoGame)?.clone();
        // An order is never applied to a board that its giver has not seen.
        let has_moved_on = !self.club.matches.unshown.is_empty() && !self.is_waiting();
        if has_moved_on && order != ArenaOrder::Resign {
            return Err(ClubError::MovedOn.into());
        }
        let frames = running.obey(order)?;
        let mut progress = running.shared.unwrap_or_default();
        progress.orders += 1;
        if order != ArenaOrder::Resign {
            progress.players.insert(self.profile.name().to_string());
        }
        let everyone = members(&running.game);
        let commit = Commit { title, progress, frames, game: running.game }.trimmed_for(&log);
        let synced = writer.add(&commit)?.sync();
        everyone.iter().for_each(|member| self.profile.club().ring(member));
        let news = self.match_news()?;
        self.check_matches(Attention::OnTheGame);
        // The others can see the order by now, so it stands even if the disk has not confirmed it.
        if let Err(error) = synced {
            self.note_failure(error);
        }
        Ok(news)
    }

    fn already_over(&self) -> SessionError {
        ClubError::AlreadyOver(self.arena().and_then(Match::verdict).unwrap_or_default()).into()
    }

    /// What has happened in the match in hand since it was last shown. The caller must show it.
    pub fn match_news(&mut self) -> Result<Vec<Frame<Picture>>, SessionError> {
        self.follow_match()?;
        Ok(std::mem::take(&mut self.club.matches.unshown))
    }

    pub fn has_match_news(&self) -> bool {
        !self.club.matches.unshown.is_empty()
    }

    /// If the match in hand is shared. One whose log has been lost can be given up all the same.
    pub(in crate::controller) fn resign(&mut self) -> Result<(), SessionError> {
        if !self.is_shared(Game::Arena) {
            return Ok(());
        }
        match self.follow_match() {
            Err(SessionError::Store(error)) if error.is_missing() || error.is_damage() => Ok(()),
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
