//! Small things remembered between launches. Losing one does no harm, so it never stops play.

use std::{collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::store::{Checkpoint, Slots, StoreError, Stored};

pub struct Notes {
    slots: Slots<StoredNotes>,
    /// A hint is shown before it is noted on disk.
    has_new_hints: bool,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct StoredNotes {
    playing: Game,
    hints_seen: BTreeSet<String>,
    drills_won: BTreeSet<String>,
}

impl Stored for StoredNotes {
    const NAME: &str = "StoredNotes";
}

impl Notes {
    pub(super) fn open(folder: &Path, notices: &mut Vec<String>) -> Result<Self, StoreError> {
        let slots = match Slots::open(folder, "notes", notices) {
            Err(StoreError::NoGoodCopy { .. }) => {
                notices.push(
                    "The list of hints seen and drills won was damaged, and starts afresh.".into(),
                );
                Slots::open(folder, "notes", notices)
            }
            opened => opened,
        };
        Ok(Self { slots: slots?, has_new_hints: false })
    }

    pub(super) fn playing(&self) -> Game {
        self.slots.get().playing
    }

    pub(super) fn set_playing(&mut self, game: Game) {
        if self.playing() != game {
            self.amend(|notes| notes.playing = game);
        }
    }

    pub fn has_seen_hint(&self, hint: &str) -> bool {
        self.slots.get().hints_seen.contains(hint)
    }

    pub fn mark_hint_seen(&mut self, hint: &str) {
        self.has_new_hints |= self.slots.edit().hints_seen.insert(hint.into());
    }

    pub(super) fn has_new_hints(&self) -> bool {
        self.has_new_hints
    }

    pub(super) fn flush_hints(&mut self) {
        if std::mem::take(&mut self.has_new_hints) {
            self.flush(Checkpoint::Later);
        }
    }

    pub fn has_won_drill(&self, name: &str) -> bool {
        self.slots.get().drills_won.contains(name)
    }

    pub(super) fn mark_drill_won(&mut self, name: String) {
        if !self.has_won_drill(&name) {
            self.amend(|notes| _ = notes.drills_won.insert(name));
        }
    }

    pub(super) fn flush(&mut self, checkpoint: Checkpoint) {
        _ = self.slots.flush(checkpoint, None);
    }

    fn amend(&mut self, change: impl FnOnce(&mut StoredNotes)) {
        change(self.slots.edit());
        self.flush(Checkpoint::Later);
    }
}
