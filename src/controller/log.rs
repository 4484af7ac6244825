//! What the player has been told.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

/// The lines kept in a save. Earlier ones are read back from the journal when asked for.
const RECENT: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The kind of event, as JSON clients know it.
    pub kind: String,
    pub text: String,
    pub tone: Tone,
    pub turn: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tone {
    /// Left out of the log, since the map shows it.
    Routine,
    Plain,
    Good,
    Bad,
    Warning,
}

impl Entry {
    pub fn new(kind: &str, text: impl Into<String>, tone: Tone, turn: u32) -> Self {
        Self { kind: kind.into(), text: text.into(), tone, turn }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log(VecDeque<Entry>);

impl Log {
    pub fn push(&mut self, entry: &Entry) {
        if entry.tone != Tone::Routine {
            self.0.truncate(RECENT - 1);
            self.0.push_front(entry.clone());
        }
    }

    pub fn newest_first(&self) -> impl DoubleEndedIterator<Item = &Entry> {
        self.0.iter()
    }
}
