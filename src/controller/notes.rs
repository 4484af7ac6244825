//! Small things remembered between launches. Damage to them never stops play.

use std::{collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::store::{Checkpoint, Slots, StoreError, Stored};

pub struct Notes {
    slots: Slots<StoredNotes>,
    /// Whether anything has been noted since the last attempt to write.
    has_changed: bool,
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
        Ok(Self { slots: slots?, has_changed: false })
    }

    pub(super) fn playing(&self) -> Game {
        self.slots.get().playing
    }

    pub(super) fn set_playing(&mut self, game: Game) {
        if self.playing() != game {
            self.slots.edit().playing = game;
            self.has_changed = true;
        }
    }

    pub fn has_seen_hint(&self, hint: &str) -> bool {
        self.slots.get().hints_seen.contains(hint)
    }

    pub fn mark_hint_seen(&mut self, hint: &str) {
        self.has_changed |= self.slots.edit().hints_seen.insert(hint.into());
    }

    pub fn has_won_drill(&self, name: &str) -> bool {
        self.slots.get().drills_won.contains(name)
    }

    pub(super) fn mark_drill_won(&mut self, name: String) {
        if !self.has_won_drill(&name) {
            self.slots.edit().drills_won.insert(name);
            self.has_changed = true;
        }
    }

    pub(super) fn has_changed(&self) -> bool {
        self.has_changed
    }

    pub(super) fn is_outdated(&self) -> bool {
        self.slots.is_outdated()
    }

    pub(super) fn flush(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        self.has_changed = false;
        self.slots.flush(checkpoint, None)
    }
}
