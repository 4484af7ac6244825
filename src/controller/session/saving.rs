//! Getting a session onto the disk, in an order that loses nothing, and trying again when that fails.

use std::time::{Duration, Instant};

use super::{Session, results::IfUnfinished};
use crate::{
    controller::{Game, autosave::Autosave},
    store::{Checkpoint, StoreError},
};

/// How long after a failure a save is tried again, if no key brings one sooner.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

pub(super) struct SaveFailure {
    pub error: StoreError,
    retry_at: Instant,
}

impl Session {
    /// Tries once more to write what could not be, and says whether all is now saved.
    pub fn try_saving(&mut self) -> bool {
        self.save(Checkpoint::Now);
        self.failure.is_none()
    }

    /// Writes whatever has been put off or has failed, which is usually nothing.
    pub fn catch_up(&mut self) {
        if self.failure.is_some() || self.has_put_off_saving() || self.profile.check_lock().is_err()
        {
            self.save(Checkpoint::Later);
        }
        self.note_activity();
    }

    /// Whether [`Self::catch_up`] has anything to do.
    pub fn is_behind(&self) -> bool {
        self.has_put_off_saving() || !self.club.has_arrived()
    }

    fn has_put_off_saving(&self) -> bool {
        let is_behind =
            |autosave: &Autosave| autosave.game().is_some() && autosave.saved_copy().is_none();
        self.failure.is_none() && (self.notes.has_changed() || self.autosaves.iter().any(is_behind))
    }

    /// When [`Self::do_chores`] next has something to do. An idle session has nothing, and sleeps.
    pub fn next_chore(&self) -> Option<Instant> {
        let retry_at = self.failure.as_ref().map(|failure| failure.retry_at);
        retry_at.into_iter().chain(self.next_club_chore()).min()
    }

    /// Does what is due by `now` without waiting for a key, and says whether anything was.
    pub fn do_chores(&mut self, now: Instant) -> bool {
        if self.next_chore().is_none_or(|due| now < due) {
            return false;
        }
        if self.failure.is_some() {
            self.save(Checkpoint::Later);
        }
        self.do_club_chores(now);
        true
    }

    /// What is not being saved and why, for as long as that lasts.
    pub fn warning(&self) -> Option<String> {
        match self.failure.as_ref().map(|failure| &failure.error) {
            Some(StoreError::Io { source, .. }) => Some(format!("NOT SAVING: {source}")),
            Some(other) => Some(format!("NOT SAVING: {other}")),
            None if self.autosave(self.playing()).is_journal_full() => {
                Some("LOG FULL: moves are saved, but the replay stops here".into())
            }
            None => None,
        }
    }

    pub fn is_saved(&self) -> bool {
        self.failure.is_none()
    }

    /// Why play cannot go on, if the profile has been removed or another game has taken it.
    pub fn reason_to_stop(&self) -> Option<&StoreError> {
        self.failure.as_ref().map(|failure| &failure.error).filter(|error| error.is_final())
    }

    /// Writes whatever is not yet on disk. A failure is noted and play goes on, and the next save
    /// tries again.
    pub(super) fn save(&mut self, checkpoint: Checkpoint) {
        for game in Game::ALL {
            self.record_ending(game, IfUnfinished::Wait);
        }
        match self.write_everything(checkpoint) {
            Ok(()) => {
                self.failure = None;
                self.leave_recorded_matches();
                self.empty_outbox();
            }
            Err(error) => self.note_failure(error),
        }
        self.announce();
    }

    pub(super) fn save_notes(&mut self) {
        if self.notes.has_changed()
            && let Err(error) =
                self.prepare_profile().and_then(|()| self.notes.flush(Checkpoint::Later))
        {
            self.note_failure(error);
        }
    }

    pub(super) fn note_failure(&mut self, error: StoreError) {
        self.failure = Some(SaveFailure { error, retry_at: Instant::now() + RETRY_PAUSE });
    }

    /// Goes on past a failure, since a full disk may still take a game into its old slot.
    fn write_everything(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        self.prepare_profile()?;
        // A result is written after the move that led to it, so that a kill cannot leave it alone.
        // Whatever fails here is tried again below, and reported there.
        for autosave in &mut self.autosaves {
            _ = autosave.flush(checkpoint);
        }
        let mut outcome = self.write_results(checkpoint);
        let are_results_safe = outcome.is_ok();
        for game in Game::ALL {
            let filed = self.file_replays(game);
            if are_results_safe && filed.is_ok() {
                self.autosave_mut(game).release_replaced_games();
            }
            let flushed = self.autosave_mut(game).flush(checkpoint);
            outcome = outcome.and(filed).and(flushed);
        }
        outcome
    }

    /// Nothing may be written to the profile until this has succeeded.
    fn prepare_profile(&mut self) -> Result<(), StoreError> {
        self.profile.check_lock()?;
        if self.is_backup_due {
            self.profile.back_up_old_files()?;
            self.is_backup_due = false;
        }
        Ok(())
    }

    /// Reports go before the record, because a tour that is in the record is never looked at again.
    fn write_results(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        self.write_reports()?;
        self.record.flush(Checkpoint::Now, None)?;
        self.notes.flush(checkpoint)
    }

    fn file_replays(&mut self, game: Game) -> Result<(), StoreError> {
        let has_filed = self.autosaves[game as usize].file_replays(&self.profile)?;
        if has_filed {
            self.trim_replays();
        }
        Ok(())
    }
}
