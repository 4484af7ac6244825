//! Getting results from the record to the boards.

use std::time::{Duration, Instant};

use super::compaction;
use crate::{
    controller::{
        GameId, Session,
        record::{PostedResult, RankedGame},
        today,
    },
    store::{Checkpoint, StoreError},
};

/// Each try may have to wait for the log's lock, so they are far enough apart not to hold up play.
const RETRY_PAUSE: Duration = Duration::from_secs(15);

impl Session {
    pub(in crate::controller) fn post(&mut self, id: GameId, game: RankedGame) {
        let member = self.profile.name().to_string();
        self.record.edit().outbox.push(PostedResult { member, id, day: today(), game });
    }

    /// The record must be safely on disk, so that no result is on a board and missing from it.
    pub(in crate::controller) fn empty_outbox(&mut self) {
        if self.club.next_post.is_none() && self.send_results().is_err() {
            self.club.next_post = Some(Instant::now() + RETRY_PAUSE);
        }
    }

    /// Each leaves the outbox on disk before the next is sent, so a kill can repeat only the last.
    fn send_results(&mut self) -> Result<(), StoreError> {
        while let Some(posted) = self.record().outbox.first() {
            let added = self.profile.club().results().lock()?.add(posted)?;
            added.sync()?;
            self.record.edit().outbox.remove(0);
            self.record.flush(Checkpoint::Now, None)?;
            if compaction::is_due_after(&added.range) {
                // If it fails, the log is merely longer until the next time.
                _ = compaction::compact(self.profile.club(), None);
            }
        }
        Ok(())
    }
}
