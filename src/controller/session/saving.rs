//! Getting a session onto the disk, in an order that loses nothing, and trying again when that fails.

use std::time::Duration;

use super::Session;
use crate::{
    clock::Uptime,
    controller::{archive::Archive, club::Club, games::Games, identity::Game},
    store::{Checkpoint, Profile, ProfileLock, StoreError},
};

/// How long after a failure a save is tried again, if no key brings one sooner.
const RETRY_PAUSE: Duration = Duration::from_secs(1);

/// The right to write to the profile, and how the last attempt went.
pub(super) struct Saver {
    lock: ProfileLock,
    /// Files of an older format are about to be converted, and have yet to be copied.
    is_backup_due: bool,
    failure: Option<Failure>,
}

struct Failure {
    error: StoreError,
    retry_at: Uptime,
}

impl Saver {
    pub fn new(lock: ProfileLock, is_upgrading: bool) -> Self {
        Self { lock, is_backup_due: is_upgrading, failure: None }
    }

    pub fn is_saved(&self) -> bool {
        self.failure.is_none()
    }

    pub fn note_failure(&mut self, error: StoreError, now: Uptime) {
        self.failure = Some(Failure { error, retry_at: now + RETRY_PAUSE });
    }

    /// Says how the last save went, and forgets it.
    pub fn take_outcome(&mut self) -> Result<(), StoreError> {
        self.failure.take().map_or(Ok(()), |failure| Err(failure.error))
    }

    /// No game or result may be written until this has succeeded.
    pub fn prepare(&mut self, profile: &Profile) -> Result<(), StoreError> {
        self.lock.check()?;
        if self.is_backup_due {
            profile.back_up_old_files()?;
            self.is_backup_due = false;
        }
        Ok(())
    }

    fn error(&self) -> Option<&StoreError> {
        self.failure.as_ref().map(|failure| &failure.error)
    }
}

/// Writes whatever is not yet on disk. It goes on past a failure, since a full disk may still take a
/// game into its old slot, and returns the first.
fn write_everything(
    games: &mut Games,
    archive: &mut Archive,
    checkpoint: Checkpoint,
) -> Result<(), StoreError> {
    // A result is written after the move that led to it, so that a kill cannot leave it alone.
    // Whatever fails here is tried again below, and reported there.
    for game in Game::ALL {
        _ = games.autosave_mut(game).flush(checkpoint);
    }
    archive.notes.set_playing(games.last_played());
    let mut outcome = archive.write_results(checkpoint);
    let are_results_safe = outcome.is_ok();
    for game in Game::ALL {
        let autosave = games.autosave_mut(game);
        let filed = autosave.file_replays(|saved, journal| archive.file_replay(saved, journal));
        if are_results_safe && filed.is_ok() {
            autosave.release_replaced_games();
        }
        outcome = outcome.and(filed).and(autosave.flush(checkpoint));
    }
    outcome
}

impl Session {
    /// Front ends call this before they act on a key or a line, and then ask [`Self::reason_to_stop`].
    pub fn note_input(&mut self) {
        let has_lock = self.saver.lock.check().is_ok();
        if !has_lock || !self.is_saved() {
            self.save(Checkpoint::Later);
        }
        if has_lock && let Some(club) = &mut self.club {
            club.note_activity(&self.games);
        }
    }

    /// Why play cannot go on, if the profile has been removed or another game has taken it.
    pub fn reason_to_stop(&self) -> Option<&StoreError> {
        self.saver.error().filter(|error| error.is_final())
    }

    pub fn is_saved(&self) -> bool {
        self.saver.is_saved()
    }

    /// Tries once more to write what could not be, and says whether all is now saved.
    pub fn try_saving(&mut self) -> bool {
        self.save(Checkpoint::Now);
        self.is_saved()
    }

    /// What is not being saved and why, for as long as that lasts.
    pub fn warning(&self) -> Option<String> {
        match self.saver.error() {
            Some(StoreError::Io { source, .. }) => Some(format!("NOT SAVING: {source}")),
            Some(other) => Some(format!("NOT SAVING: {other}")),
            None if self.games.autosave(self.games.playing()).is_journal_full() => {
                Some("LOG FULL: moves are saved, but the replay stops here".into())
            }
            None => None,
        }
    }

    /// How long until [`Self::do_chores`] has something to do. An idle session has nothing, and sleeps.
    pub fn time_to_next_chore(&self) -> Option<Duration> {
        let retry = self.saver.failure.as_ref().map(|failure| failure.retry_at);
        let club_chore = self.club.as_ref().and_then(Club::next_chore);
        retry.into_iter().chain(club_chore).min().map(|due| self.clock.uptime().until(due))
    }

    /// Does whatever has come due without waiting for a key, and says whether anything had.
    pub fn do_chores(&mut self) -> bool {
        if self.time_to_next_chore() != Some(Duration::ZERO) {
            return false;
        }
        if let Some(club) = &mut self.club {
            club.do_chores();
        }
        self.save(Checkpoint::Later);
        true
    }

    /// Writes whatever is not yet on disk, and then tells the club. A failure is noted and play goes
    /// on, and the next save tries again.
    pub(super) fn save(&mut self, checkpoint: Checkpoint) {
        let written = self
            .saver
            .prepare(&self.profile)
            .and_then(|()| write_everything(&mut self.games, &mut self.archive, checkpoint));
        match written {
            Ok(()) => self.saver.failure = None,
            Err(error) => self.saver.note_failure(error, self.clock.uptime()),
        }
        let Some(club) = &mut self.club else { return };
        if self.saver.is_saved() {
            club.shared.leave_finished(&self.games, self.archive.record());
            club.post_results(&mut self.archive);
        }
        if !self.saver.error().is_some_and(StoreError::is_final) {
            club.announce(&self.games);
        }
    }
}
