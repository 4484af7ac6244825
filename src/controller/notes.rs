//! Small things remembered between launches. Losing one does no harm, so a failure to save is
//! passed over.

use std::{collections::BTreeSet, path::Path};

use serde::{Deserialize, Serialize};

use super::Game;
use crate::store::{Slots, StoreError};

pub struct Notes {
    written: Written,
    slots: Slots,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Written {
    playing: Game,
    hints_seen: BTreeSet<String>,
    drills_won: BTreeSet<String>,
}

impl Notes {
    pub(super) fn open(folder: &Path, notices: &mut Vec<String>) -> Result<Self, StoreError> {
        let (slots, written) = Slots::open(folder, "notes", |_| true, notices)?;
        Ok(Self { written: written.unwrap_or_default(), slots })
    }

    pub(super) fn playing(&self) -> Game {
        self.written.playing
    }

    pub(super) fn set_playing(&mut self, game: Game) {
        self.amend(|it| std::mem::replace(&mut it.playing, game) != game);
    }

    pub fn has_seen_hint(&self, hint: &str) -> bool {
        self.written.hints_seen.contains(hint)
    }

    pub fn mark_hint_seen(&mut self, hint: &str) {
        self.amend(|it| it.hints_seen.insert(hint.into()));
    }

    pub fn has_won_drill(&self, name: &str) -> bool {
        self.written.drills_won.contains(name)
    }

    pub(super) fn mark_drill_won(&mut self, name: String) {
        self.amend(|it| it.drills_won.insert(name));
    }

    /// `change` says whether it changed anything.
    fn amend(&mut self, change: impl FnOnce(&mut Written) -> bool) {
        if change(&mut self.written) {
            _ = self.slots.save(&self.written);
        }
    }
}
