//! Removing a member from the club, for good.

use super::Attention;
use crate::controller::{Game, Session, SessionError};

impl Session {
    /// Resigns this member's shared matches, takes them off the boards and deletes their profile.
    pub fn leave_the_club(mut self) -> Result<(), SessionError> {
        self.check_matches(Attention::Elsewhere);
        let matches: Vec<_> = self.shared_matches().cloned().collect();
        for shared in matches.iter().filter(|shared| shared.is_readable()) {
            self.join(shared)?;
            if self.in_progress(Game::Arena) {
                self.abandon(Game::Arena)?;
            }
        }
        self.leave_every_match();
        self.leave_the_boards()?;
        // The rest of the session goes first, since it may still be writing a checkpoint.
        Ok(self.into_profile().delete()?)
    }
}
