//! Keeping one game on disk: its state in slots, and its story in a journal.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::{Beat, Entry, Tone, log::Log, replay::Title};
use crate::store::{self, Journal, Slots, StoreError};

/// A game's state, with what every game saves beside it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved<S> {
    /// The same in every save of one game, so that it counts once.
    pub id: u64,
    pub title: Title,
    pub state: S,
    pub log: Log,
    journal_length: u64,
}

impl<S> Saved<S> {
    pub fn new(title: Title, state: S) -> Self {
        Self { id: crate::dice::entropy(), title, state, log: Log::default(), journal_length: 0 }
    }
}

pub struct Keeper<S> {
    pub game: Option<Saved<S>>,
    slots: Slots,
    journal: Journal,
    folder: PathBuf,
    /// Why the last save failed, if it did.
    pub trouble: Option<StoreError>,
}

impl<S: Serialize + DeserializeOwned> Keeper<S> {
    pub fn open(
        folder: &Path,
        what: &'static str,
        sound: fn(&S) -> bool,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let sound = |game: &Option<Saved<S>>| game.as_ref().is_none_or(|it| sound(&it.state));
        let (slots, game) = Slots::open(folder, what, sound, notices)?;
        let game = game.flatten();
        Ok(Self {
            journal: journal_of(folder, game.as_ref()),
            game,
            slots,
            folder: folder.into(),
            trouble: None,
        })
    }

    /// Puts another game in place of this one, with as much of a journal as it has.
    pub fn replace<P: Serialize>(
        &mut self,
        game: Option<Saved<S>>,
        story: &[u8],
        opening: &[Beat<P>],
    ) {
        let [old, new] = [&self.game, &game].map(|it| journal_path(&self.folder, it.as_ref()));
        if !story.is_empty() {
            // Without its journal a game still plays, and only its replay is the poorer.
            _ = store::write_bytes(&new, story);
        }
        self.journal = journal_of(&self.folder, game.as_ref());
        self.game = game;
        self.commit(opening);
        if old != new && self.trouble.is_none() {
            _ = store::remove(&old);
        }
    }

    /// Adds to the story and saves the state. A failure is noted, and play goes on.
    pub fn commit<P: Serialize>(&mut self, beats: &[Beat<P>]) {
        let mut told = Ok(());
        if let Some(game) = &mut self.game {
            beats.iter().for_each(|beat| game.log.push(&beat.entry));
            told = self.journal.append(&game.title, beats);
            game.journal_length = self.journal.length();
        }
        self.trouble = self.slots.save(&self.game).and(told).err();
    }

    pub fn checkpoint(&mut self) {
        self.slots.checkpoint(self.journal.handle());
    }

    /// The journal as a file.
    pub fn story(&self) -> Vec<u8> {
        self.journal.bytes().unwrap_or_default()
    }

    /// Every line of the log, oldest first.
    pub fn whole_log(&self) -> Vec<Entry> {
        #[derive(Deserialize)]
        struct Words {
            entry: Entry,
        }
        let recent = self.game.iter().flat_map(|game| game.log.newest_first().rev().cloned());
        match self.journal.recording().ok().filter(|_| self.trouble.is_none()) {
            Some(it) => it
                .records()
                .map(|Words { entry }| entry)
                .filter(|it| it.tone != Tone::Routine)
                .collect(),
            None => recent.collect(),
        }
    }
}

fn journal_path<S>(folder: &Path, game: Option<&Saved<S>>) -> PathBuf {
    folder.join(format!("{:016x}.journal", game.map_or(0, |it| it.id)))
}

fn journal_of<S>(folder: &Path, game: Option<&Saved<S>>) -> Journal {
    Journal::resume(journal_path(folder, game), game.map_or(0, |it| it.journal_length))
}
