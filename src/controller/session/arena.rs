//! A session's arena matches: starting one, and giving it orders.

use crate::controller::{
    Entry, Frame, Game, Session, SessionError,
    arena::{ArenaOrder, RunningMatch, to_show},
    entries,
    game::RunningGame,
    history::Title,
};
use crate::{
    arena::{Match, Picture, Refusal, Setup},
    store::Checkpoint,
};

impl Session {
    pub fn arena(&self) -> Option<&Match> {
        self.running_match().map(|running| &running.game)
    }

    pub fn can_undo_move(&self) -> bool {
        self.running_match().is_some_and(RunningMatch::can_undo)
    }

    /// Turns to the match in progress, or failing that to a shared one that is waiting. Returns its
    /// news, or `None` if there is no such match.
    pub fn resume_match(&mut self) -> Result<Option<Vec<Entry>>, SessionError> {
        if self.in_progress(Game::Arena) {
            self.turn_to(Game::Arena);
            return Ok(Some(entries(self.match_news()?)));
        }
        self.match_to_join().map(|shared| self.join(&shared)).transpose()
    }

    /// Starts a match. One in progress is kept under Load, or in the club if it is shared.
    pub fn start_match(&mut self, setup: Setup) -> Result<Vec<Entry>, SessionError> {
        let names: Vec<_> = setup.seats.iter().map(|seat| seat.team.name.as_str()).collect();
        let about = format!("Arena, {}, {}, seed {}", setup.goal, setup.size, setup.seed);
        let title = Title::new(Game::Arena, names.join(" v "), about);
        if setup.is_shared() {
            return self.challenge(setup, title);
        }
        let (running, frames) = RunningMatch::begin(setup)?;
        let title = Title { home: Some(running.game.home_side()), ..title };
        self.start(title, RunningGame::Arena(Box::new(running)), frames)
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown.
    pub fn arena_order(&mut self, order: ArenaOrder) -> Result<Vec<Frame<Picture>>, SessionError> {
        if self.is_shared(Game::Arena) {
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

    pub(super) fn running_match(&self) -> Option<&RunningMatch> {
        match self.running(Game::Arena)? {
            RunningGame::Arena(running) => Some(running),
            _ => None,
        }
    }
}
