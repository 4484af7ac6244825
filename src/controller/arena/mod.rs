//! A session's arena matches: starting one, and giving it orders.

mod film;
mod table;

pub use table::{ArenaOrder, ArenaTable};

use super::{
    Beat, Entry, Game, Session, SessionError,
    keeper::Saved,
    story::{Title, entries},
};
use crate::arena::{Match, Picture, Refusal, Setup};

impl Session {
    pub fn arena(&self) -> Option<&Match> {
        self.matches.table().map(|table| &table.game)
    }

    pub fn can_undo_move(&self) -> bool {
        self.matches.table().is_some_and(ArenaTable::can_undo)
    }

    /// Starts a match. One in progress is kept under Load.
    pub fn start_match(&mut self, setup: Setup) -> Result<Vec<Entry>, SessionError> {
        let names: Vec<_> = setup.seats.iter().map(|seat| seat.team.name.as_str()).collect();
        let about = format!("Arena, {}, {}, seed {}", setup.goal, setup.size, setup.seed);
        let title =
            Title { game: Game::Arena, name: names.join(" v "), about, cast: Default::default() };
        let (table, beats) = ArenaTable::begin(setup)?;
        self.make_way(Game::Arena)?;
        self.matches.begin(Saved::new(title, table), &beats);
        self.turn_to(Game::Arena);
        self.settle_match();
        Ok(entries(beats))
    }

    /// Resolves an order and saves the result. Only then is it returned to be shown.
    pub fn arena_order(&mut self, order: ArenaOrder) -> Result<Vec<Beat<Picture>>, Refusal> {
        let beats = self.matches.table_mut().ok_or(Refusal::Over)?.obey(order)?;
        self.matches.commit(&beats);
        if self.arena().is_some_and(Match::is_between_turns) {
            self.matches.checkpoint();
        }
        self.settle_match();
        Ok(beats)
    }

    /// Files the replay of a match that has ended. Doing it twice is harmless.
    pub(super) fn settle_match(&mut self) {
        if self.matches.awaits_filing() && self.file_replay(Game::Arena).is_ok() {
            self.matches.mark_filed();
        }
    }
}
