//! Getting results from the record to the boards.

use std::time::Duration;

use super::compaction;
use crate::{
    controller::{
        archive::{Archive, record::RankedGame},
        club::Club,
    },
    store::StoreError,
};

/// Each try may have to wait for the log's lock, so they are far enough apart not to hold up play.
const RETRY_PAUSE: Duration = Duration::from_secs(15);

impl Club {
    /// The record must be safely on disk, so that no result is on a board and missing from it.
    pub(in crate::controller) fn post_results(&mut self, archive: &mut Archive) {
        if self.next_post.is_none() && self.send_results(archive).is_err() {
            self.next_post = Some(self.clock.uptime() + RETRY_PAUSE);
        }
    }

    /// Ends the pause after a failure, for a member who is about to leave.
    pub(in crate::controller) fn post_at_next_save(&mut self) {
        self.next_post = None;
    }

    /// Each leaves the outbox on disk before the next is sent, so a kill can repeat only the last.
    fn send_results(&self, archive: &mut Archive) -> Result<(), StoreError> {
        while let Some(posted) = archive.next_to_post() {
            let mut posted = posted.clone();
            if let RankedGame::Daily { replay, .. } = &mut posted.game
                && !self.allows_watchers
            {
                *replay = None;
            }
            let added = self.folder.results().lock()?.append(&posted)?;
            added.sync()?;
            archive.mark_posted()?;
            if compaction::is_due_after(&added.range) {
                // If it fails, the log is merely longer until the next time.
                _ = compaction::compact(&self.folder, None, self.today());
            }
        }
        Ok(())
    }
}
