//! One entry in a shared game's log.

use serde::{Deserialize, Serialize};

use super::SharedGames;
use crate::{
    controller::{
        games::{RunningGame, migrations},
        history::{GameTitle, StoredFrame},
    },
    store::{AddedRecord, Format, LogWriter, StoreError, Stored, Tree},
};

/// One order keeps this many frames at most. Only the computer, playing on alone, brings more.
const MOST_FRAMES: usize = 500;
/// Past this many bytes, a log keeps only each order's last frame.
const TRIM_FRAMES_PAST: u64 = 24 << 20;

#[derive(Clone, Serialize, Deserialize)]
pub struct Commit {
    pub(super) title: GameTitle,
    pub(super) frames: Vec<StoredFrame>,
    pub(super) game: RunningGame,
}

impl Stored for Commit {
    const NAME: &str = "Commit";
    const LARGEST: u64 = 16 << 20;
    const COMPRESSED_SINCE: Option<Format> = Some(Format(3));

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        migrations::commit(from, tree)
    }

    fn is_sound(&self) -> bool {
        self.game.is_shared() && self.game.is_sound()
    }
}

impl SharedGames {
    /// Adds a change to a log, without the frames that it has no use or room for, and rings the members.
    pub(super) fn publish(
        &self,
        commit: &mut Commit,
        log: LogWriter<Commit>,
    ) -> Result<AddedRecord, StoreError> {
        commit.game.count_a_change();
        // Each member's own copy tells them when it is their move.
        commit.frames.retain(|frame| !frame.entry.is_a_handover());
        let most = if log.length() < TRIM_FRAMES_PAST { MOST_FRAMES } else { 1 };
        commit.frames.drain(..commit.frames.len().saturating_sub(most));
        let added = log.append(commit)?;
        commit.game.members().iter().for_each(|member| self.folder.ring(member));
        Ok(added)
    }
}
