//! Small things remembered between launches. Damage to them never stops play.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    controller::identity::Game,
    store::{Checkpoint, Slots, StoragePath, StoreError, Stored},
};

pub const NOTES: &str = "notes";

pub struct Notes {
    pub(in crate::controller) slots: Slots<StoredNotes>,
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
    pub(super) fn open(
        folder: &StoragePath,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let slots = match Slots::open(folder, NOTES, notices) {
            Err(StoreError::NoGoodCopy { .. }) => {
                notices.push(
                    "The list of hints seen and drills won was damaged, so it has been reset."
                        .into(),
                );
                Slots::open(folder, NOTES, notices)
            }
            opened => opened,
        };
        Ok(Self { slots: slots? })
    }

    pub(in crate::controller) fn playing(&self) -> Game {
        self.slots.get().playing
    }

    pub(in crate::controller) fn set_playing(&mut self, game: Game) {
        if self.playing() != game {
            self.slots.edit().playing = game;
        }
    }

    pub fn has_seen_hint(&self, hint: &str) -> bool {
        self.slots.get().hints_seen.contains(hint)
    }

    pub(in crate::controller) fn mark_hint_seen(&mut self, hint: &str) {
        self.slots.edit().hints_seen.insert(hint.into());
    }

    pub fn has_won_drill(&self, name: &str) -> bool {
        self.slots.get().drills_won.contains(name)
    }

    pub(super) fn mark_drill_won(&mut self, name: String) {
        if !self.has_won_drill(&name) {
            self.slots.edit().drills_won.insert(name);
        }
    }

    pub(super) fn is_outdated(&self) -> bool {
        self.slots.is_outdated()
    }

    pub(super) fn flush(&mut self, checkpoint: Checkpoint) -> Result<(), StoreError> {
        self.slots.flush(checkpoint, None)
    }
}
