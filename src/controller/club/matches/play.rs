//! Playing the shared match in hand, by following its log and adding to it.

use super::{
    SharedMatches,
    commit::{Commit, as_seen_by, members},
};
use crate::{
    arena::{ArenaRefusal, Match, Picture, SeatId},
    controller::{
        club::{ClubError, SharedMatchError},
        games::{ArenaOrder, Games, NewGame, RunningMatch, handover, to_show},
        history::{Frame, StoredFrame, Tone, Who},
        identity::{Game, GameId},
    },
    store::{AddedRecord, SharedLog, StoreError, is_stored_alike},
};

const RESTORED: &str = "The club's copy of your shared match is older than yours. The match continues from the club's copy.";

/// A member's copy of a match, made from the whole of its log, and not yet in hand.
pub struct FreshCopy {
    game: NewGame,
    log: SharedLog<Commit>,
    /// The frames of the last order.
    latest: Vec<Frame<Picture>>,
}

impl SharedMatches {
    pub(in crate::controller) fn read_copy(&self, id: GameId) -> Result<FreshCopy, StoreError> {
        let mut log = self.log_of(id);
        let commits = log.news()?;
        self.copy_from(id, log, commits)
    }

    /// Makes a copy the match in hand. Its latest frames are then there to be shown.
    pub(in crate::controller) fn take_up(&mut self, copy: FreshCopy, games: &mut Games) {
        self.followed = Some((copy.game.saved.id, copy.log));
        self.unshown = copy.latest;
        games.put_in_hand(copy.game);
    }

    /// Brings the match in hand up to date, if it is shared, and says whether it has changed. What is
    /// new waits for [`Self::take_unshown`], and until then no order is taken.
    pub(in crate::controller) fn follow(&mut self, games: &mut Games) -> Result<bool, StoreError> {
        let Some(id) = games.shared_match_id() else {
            self.unshown.clear();
            return Ok(false);
        };
        match &mut self.followed {
            Some((followed, _)) if *followed == id && !games.in_progress(Game::Arena) => Ok(false),
            Some((followed, log)) if *followed == id => {
                let commits = log.news()?;
                Ok(self.apply(commits, games))
            }
            _ => self.start_following(id, games),
        }
    }

    pub fn has_unshown(&self) -> bool {
        !self.unshown.is_empty()
    }

    pub(in crate::controller) fn take_unshown(&mut self) -> Vec<Frame<Picture>> {
        std::mem::take(&mut self.unshown)
    }

    /// Adds an order to the log, for every member to follow. The match in hand may have moved on
    /// whether or not the order is taken.
    pub(in crate::controller) fn give_order(
        &mut self,
        order: ArenaOrder,
        games: &mut Games,
    ) -> Result<AddedRecord, SharedMatchError> {
        let id = games.shared_match_id().ok_or(ArenaRefusal::Over)?;
        check_not_over(games)?;
        let log = self.log_of(id);
        let writer = log.lock()?;
        self.follow(games)?;
        check_not_over(games)?;
        // An order is never applied to a board that its giver has not seen.
        if self.has_unshown() && !games.is_waiting() && order != ArenaOrder::Resign {
            return Err(ClubError::MovedOn.into());
        }

        let title = games.saved(Game::Arena).ok_or(ArenaRefusal::Over)?.title.clone();
        let mut running = games.running_match().ok_or(ArenaRefusal::Over)?.clone();
        let frames = running.obey(order)?;
        let mut progress = running.shared.unwrap_or_default();
        progress.orders += 1;
        if order != ArenaOrder::Resign {
            progress.players.insert(self.folder.own_name().to_string());
        }
        let everyone = members(&running.game);
        let commit = Commit { title, progress, frames, game: running.game }.trimmed_for(&log);
        let added = writer.append(&commit)?;
        everyone.iter().for_each(|member| self.folder.ring(member));
        self.follow(games)?;
        Ok(added)
    }

    /// The log is the match. A copy that the log does not lead to, as after a restore from a backup,
    /// is made again from the log.
    fn start_following(&mut self, id: GameId, games: &mut Games) -> Result<bool, StoreError> {
        let mut log = self.log_of(id);
        let commits = match log.news() {
            // A log is removed once every member has seen the end.
            Err(_) if !games.in_progress(Game::Arena) => return Ok(false),
            read => read?,
        };
        if commits.iter().any(|commit| self.leads_to_copy(commit, games)) {
            self.followed = Some((id, log));
            return Ok(self.apply(commits, games));
        }
        let copy = self.copy_from(id, log, commits)?;
        self.take_up(copy, games);
        self.notices.push(RESTORED.into());
        Ok(true)
    }

    fn leads_to_copy(&self, commit: &Commit, games: &Games) -> bool {
        let Some(copy) = games.running_match() else { return false };
        orders_in(copy) == Some(commit.progress.orders)
            && is_stored_alike(&copy.game, &as_seen_by(self.folder.own_name(), commit.game.clone()))
    }

    fn copy_from(
        &self,
        id: GameId,
        log: SharedLog<Commit>,
        commits: Vec<Commit>,
    ) -> Result<FreshCopy, StoreError> {
        let no_match = || log.path().damaged("it holds no match");
        let last = commits.last().ok_or_else(no_match)?;
        let title = last.title.clone();
        // A frame may be added to say whose move it is.
        let latest_count = last.frames.len() + 1;
        let (running, frames) = self.replay_commits(commits, None).ok_or_else(no_match)?;
        let latest = to_show(frames[frames.len().saturating_sub(latest_count)..].to_vec());
        Ok(FreshCopy { game: NewGame::of_match(title, running, frames).with_id(id), log, latest })
    }

    /// Returns whether any of the commits was new to the match in hand.
    fn apply(&mut self, commits: Vec<Commit>, games: &mut Games) -> bool {
        let Some((latest, frames)) = self.replay_commits(commits, games.running_match()) else {
            return false;
        };
        self.unshown.extend(to_show(frames.clone()));
        games.update_shared_match(latest, frames);
        true
    }

    /// Gives the match as the commits leave it, and their frames, as this member sees them. Commits
    /// that `copy` has had already are passed over, and there is nothing to give if all are.
    fn replay_commits(
        &self,
        mut commits: Vec<Commit>,
        copy: Option<&RunningMatch>,
    ) -> Option<(RunningMatch, Vec<StoredFrame>)> {
        if let Some(orders) = copy.and_then(orders_in) {
            commits.retain(|commit| commit.progress.orders > orders);
        }
        let mut frames: Vec<_> =
            commits.iter_mut().flat_map(|commit| std::mem::take(&mut commit.frames)).collect();
        let Commit { progress, game, .. } = commits.pop()?;
        let game = as_seen_by(self.folder.own_name(), game);
        recolour_for(&game, &mut frames);
        let seat_before = copy.and_then(|copy| own_seat_to_move(&copy.game));
        if let Some(seat) = own_seat_to_move(&game)
            && Some(seat) != seat_before
        {
            frames.push(handover(&game, seat));
        }
        Some((RunningMatch::of(game, Some(progress)), frames))
    }
}

fn check_not_over(games: &Games) -> Result<(), ClubError> {
    match games.arena().and_then(Match::verdict) {
        Some(verdict) => Err(ClubError::AlreadyOver(verdict)),
        None => Ok(()),
    }
}

fn orders_in(copy: &RunningMatch) -> Option<u32> {
    copy.shared.as_ref().map(|progress| progress.orders)
}

fn own_seat_to_move(game: &Match) -> Option<SeatId> {
    game.active_local_unit().map(|unit| unit.id.seat)
}

/// The mover's copy marked the frames as good or bad for its own side.
fn recolour_for(game: &Match, frames: &mut [StoredFrame]) {
    let entries = frames.iter_mut().map(|frame| &mut frame.entry);
    for entry in entries.filter(|entry| entry.tone != Tone::Plain) {
        if let Some(Who::Fighter(unit)) = entry.facts.target.or(entry.facts.actor) {
            let side = game.seats.get(unit.seat.index()).map(|seat| seat.side);
            entry.tone = if side == Some(game.home_side()) { Tone::Bad } else { Tone::Good };
        }
    }
}
