//! Getting results from the record to the boards.

use crate::{
    controller::{
        GameId, Session,
        record::{PostedResult, RankedGame},
        today,
    },
    store::Checkpoint,
};

impl Session {
    pub(in crate::controller) fn post(&mut self, id: GameId, game: RankedGame) {
        let member = self.profile.name().to_string();
        self.record.edit().outbox.push(PostedResult { member, id, day: today(), game });
        self.club.is_post_due = true;
    }

    /// A kill may make it post one twice, which the boards allow for. If the boards' file cannot be
    /// written, results keep until the next result or launch, and play is not held up again.
    pub(in crate::controller) fn empty_outbox(&mut self) {
        if !std::mem::take(&mut self.club.is_post_due) {
            return;
        }
        while let Some(posted) = self.record().outbox.first()
            && self.profile.club().results().create().and_then(|log| log.add(posted)).is_ok()
        {
            self.record.edit().outbox.remove(0);
        }
        _ = self.record.flush(Checkpoint::Now, None);
    }
}
