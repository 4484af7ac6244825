//! Keeping a member's copy of a shared game level with its log.

use super::{SharedGames, commit::Commit};
use crate::{
    arena::{Match, SeatId},
    controller::{
        games::{Games, NewGame, RunningGame, RunningMatch, handover},
        history::{GameTitle, StoredFrame, Tone, Who},
        identity::{Game, GameId},
    },
    store::{SharedLog, StoreError, is_stored_alike},
};

const RESTORED: &str = "The club's copy of your shared game is older than yours. The game continues from the club's copy.";

/// How far one game in hand has been followed, and how far the player has been shown it.
#[derive(Default)]
pub(super) struct Follower {
    pub log: Option<(GameId, SharedLog<Commit>)>,
    unshown: Vec<StoredFrame>,
    /// The game as the player was last shown it, if it has moved on since.
    pub last_shown: Option<RunningGame>,
}

impl Follower {
    pub fn has_news(&self) -> bool {
        self.last_shown.is_some() || !self.unshown.is_empty()
    }
}

/// A member's copy of a game, made from the whole of its log, and not yet in hand.
pub struct FreshCopy {
    game: NewGame,
    log: SharedLog<Commit>,
    /// The frames of the last order.
    latest: Vec<StoredFrame>,
}

/// Several commits, rolled into one.
#[derive(Default)]
struct Digest {
    whole: Option<Commit>,
    /// How many of the frames are the last commit's.
    latest_frames: usize,
}

impl Digest {
    fn add(&mut self, mut commit: Commit) {
        self.latest_frames = commit.frames.len();
        if let Some(mut earlier) = self.whole.take() {
            earlier.frames.append(&mut commit.frames);
            commit.frames = earlier.frames;
        }
        self.whole = Some(commit);
    }
}

impl SharedGames {
    pub(in crate::controller) fn read_copy(&self, id: GameId) -> Result<FreshCopy, StoreError> {
        let mut log = self.log_of(id);
        let mut digest = Digest::default();
        log.read_news(|commit| digest.add(commit))?;
        let whole = digest.whole.ok_or_else(|| log.path().damaged("it holds no game"))?;
        let first_of_the_latest = whole.frames.len() - digest.latest_frames;
        let Commit { title, frames, game } = self.retell(whole, None);
        let latest = frames[first_of_the_latest..].to_vec();
        let home = match &game {
            RunningGame::Arena(running) => Some(running.game.home_side()),
            RunningGame::Challenge(challenge) => challenge.side_of(self.folder.own_name().as_str()),
            _ => None,
        };
        let game = NewGame::of(GameTitle { home, ..title }, game, frames).with_id(id);
        Ok(FreshCopy { game, log, latest })
    }

    /// Puts a copy in hand, and returns its kind. Its latest frames are then there to be shown.
    pub(in crate::controller) fn take_up(&mut self, copy: FreshCopy, games: &mut Games) -> Game {
        let game = copy.game.saved.state.kind();
        let log = Some((copy.game.saved.id, copy.log));
        *self.follower_mut(game) = Follower { log, unshown: copy.latest, last_shown: None };
        games.put_in_hand(copy.game);
        game
    }

    /// Brings a game in hand up to date, if it is shared, and says whether it has changed. What is
    /// new waits for [`Self::take_news`].
    pub(in crate::controller) fn follow(
        &mut self,
        game: Game,
        games: &mut Games,
    ) -> Result<bool, StoreError> {
        let Some(id) = games.shared_id(game) else {
            *self.follower_mut(game) = Follower::default();
            return Ok(false);
        };
        match &mut self.follower_mut(game).log {
            Some((followed, _)) if *followed == id && !games.in_progress(game) => Ok(false),
            Some((followed, log)) if *followed == id => {
                let mut digest = Digest::default();
                log.read_news(|commit| digest.add(commit))?;
                Ok(digest.whole.map(|commit| self.apply(commit, games)).is_some())
            }
            _ => self.start_following(id, game, games),
        }
    }

    pub fn has_news(&self, game: Game) -> bool {
        self.follower(game).has_news()
    }

    /// Returns the frames that are yet to be shown, and the game as it was before them.
    pub(in crate::controller) fn take_news(
        &mut self,
        game: Game,
    ) -> (Vec<StoredFrame>, Option<RunningGame>) {
        let follower = self.follower_mut(game);
        (std::mem::take(&mut follower.unshown), follower.last_shown.take())
    }

    /// The log is the game. A copy that the log does not lead to, as after a restore from a backup,
    /// is made again from the log.
    fn start_following(
        &mut self,
        id: GameId,
        game: Game,
        games: &mut Games,
    ) -> Result<bool, StoreError> {
        let mut log = self.log_of(id);
        let mut has_met_the_copy = false;
        let mut digest = Digest::default();
        let read = log.read_news(|commit| {
            if has_met_the_copy {
                digest.add(commit);
            } else {
                has_met_the_copy =
                    games.running(game).is_some_and(|copy| self.is_copy_of(copy, commit));
            }
        });
        match read {
            // A log is removed once every member has seen the end.
            Err(_) if !games.in_progress(game) => return Ok(false),
            read => read?,
        }
        if has_met_the_copy {
            *self.follower_mut(game) = Follower { log: Some((id, log)), ..Follower::default() };
            return Ok(digest.whole.map(|commit| self.apply(commit, games)).is_some());
        }
        let copy = self.read_copy(id)?;
        self.take_up(copy, games);
        self.notices.push(RESTORED.into());
        Ok(true)
    }

    fn is_copy_of(&self, copy: &RunningGame, commit: Commit) -> bool {
        copy.changes() == commit.game.changes()
            && is_stored_alike(copy, &commit.game.seen_by(self.folder.own_name()))
    }

    pub(super) fn apply(&mut self, commit: Commit, games: &mut Games) {
        let copy = games.running(commit.game.kind());
        let Commit { frames, game, .. } = self.retell(commit, copy);
        let follower = self.follower_mut(game.kind());
        if follower.last_shown.is_none() {
            follower.last_shown = copy.cloned();
        }
        follower.unshown.extend(frames.iter().cloned());
        games.update_copy(game, frames);
    }

    /// Tells a commit as this member sees it. `copy` is their game as it stood before.
    fn retell(
        &self,
        Commit { title, mut frames, game }: Commit,
        copy: Option<&RunningGame>,
    ) -> Commit {
        let game = game.seen_by(self.folder.own_name());
        if let RunningGame::Arena(running) = &game {
            let before =
                if let Some(RunningGame::Arena(before)) = copy { Some(&**before) } else { None };
            retell_match(running, before, &mut frames);
        }
        Commit { title, frames, game }
    }
}

fn retell_match(now: &RunningMatch, before: Option<&RunningMatch>, frames: &mut Vec<StoredFrame>) {
    recolour_for(&now.game, frames);
    let seat_before = before.and_then(|before| own_seat_to_move(&before.game));
    if let Some(seat) = own_seat_to_move(&now.game)
        && Some(seat) != seat_before
    {
        frames.push(handover(&now.game, seat));
    }
    let has_gone_out = !now.has_own_units()
        && before.is_none_or(|before| before.has_own_units() || before.is_out() != now.is_out());
    if has_gone_out && now.game.outcome().is_none() {
        frames.push(now.farewell());
    }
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
