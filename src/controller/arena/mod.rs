//! A session's arena matches: starting one, and giving it orders.

mod frames;
mod result;
mod running;
mod shared;

pub use result::{MatchEnding, RecordedMatch};
pub use running::{ArenaOrder, RunningMatch};
pub use shared::{Commit, SharedMatch};

use super::{
    Entry, Frame, Game, GamePicture, Session, SessionError,
    club::Exploit,
    game::RunningGame,
    history::{StoredFrame, Title},
};
use crate::{
    arena::{Match, Picture, Player, Refusal, Setup},
    store::Checkpoint,
};

impl Session {
    pub fn arena(&self) -> Option<&Match> {
        self.running_match().map(|running| &running.game)
    }

    pub fn can_undo_move(&self) -> bool {
        self.running_match().is_some_and(RunningMatch::can_undo)
    }

    /// Starts a match. One in progress is kept under Load.
    pub fn start_match(&mut self, setup: Setup) -> Result<Vec<Entry>, SessionError> {
        let names: Vec<_> = setup.seats.iter().map(|seat| seat.team.name.as_str()).collect();
        let about = format!("Arena, {}, {}, seed {}", setup.goal, setup.size, setup.seed);
        let title = Title {
            game: Game::Arena,
            name: names.join(" v "),
            about,
            cast: Default::default(),
            recipe: None,
        };
        if setup.seats.iter().any(|seat| seat.player == Player::Remote) {
            return self.challenge(setup, title);
        }
        let (running, frames) = RunningMatch::begin(setup)?;
        self.start(title, RunningGame::Arena(Box::new(running)), frames)
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown.
    pub fn arena_order(&mut self, order: ArenaOrder) -> Result<Vec<Frame<Picture>>, SessionError> {
        if self.is_match_shared() {
            return self.shared_order(order);
        }
        let autosave = self.autosave_mut(Game::Arena);
        let frames = autosave.play(|game| match game {
            Some(RunningGame::Arena(running)) => running.obey(order),
            _ => Err(Refusal::Over),
        })?;
        autosave.record(frames.clone());
        let turn_ended = self.arena().is_some_and(Match::is_between_turns);
        self.save(if turn_ended { Checkpoint::InBackground } else { Checkpoint::Later });
        Ok(to_show(frames))
    }

    /// Enters the match in hand, if it is over or is being given up. Doing it twice is harmless.
    pub(super) fn record_match(&mut self, is_abandoned: bool) {
        let Some((saved, game)) = self.autosave(Game::Arena).game().zip(self.arena()) else {
            return;
        };
        if (is_abandoned || game.outcome().is_some())
            && self.record().matches.iter().all(|it| it.id != saved.id)
        {
            let recorded = RecordedMatch::of(saved.id, game);
            let shared = self.running_match().and_then(|running| running.shared.as_ref());
            if shared.is_some_and(|progress| progress.is_ranked(game)) {
                self.post(recorded.id, Exploit::Match(recorded.clone()));
            }
            self.record.edit().matches.push(recorded);
        }
    }

    fn running_match(&self) -> Option<&RunningMatch> {
        match self.running(Game::Arena)? {
            RunningGame::Arena(running) => Some(running),
            _ => None,
        }
    }
}

fn to_show(frames: Vec<StoredFrame>) -> Vec<Frame<Picture>> {
    let board = |picture| match picture {
        GamePicture::Arena(picture) => Some(picture),
        GamePicture::Mission(_) => None,
    };
    frames.into_iter().filter_map(|frame| frame.showing(board)).collect()
}
