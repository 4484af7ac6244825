//! Keeping one game on disk: its state in slots, and its story in a journal.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::story::{Beat, Entry, Log, Title};
use crate::store::{self, Journal, Slots, StoreError};

/// A game with the computer in its seats: all the state that is saved.
pub trait Table: Serialize + DeserializeOwned {
    /// Whether one that came from a file can be trusted by the rules.
    fn is_sound(&self) -> bool;

    fn is_live(&self) -> bool;

    fn turn(&self) -> u32;
}

/// A game's state, with what every game saves beside it.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved<S> {
    /// The same in every save of one game, so that it counts once.
    pub id: u64,
    pub title: Title,
    pub state: S,
    pub log: Log,
    /// Whether its replay has been filed, so that one the player deletes stays deleted.
    filed: bool,
    journal_length: u64,
}

impl<S> Saved<S> {
    pub fn new(title: Title, state: S) -> Self {
        Self {
            id: crate::dice::entropy(),
            title,
            state,
            log: Log::default(),
            filed: false,
            journal_length: 0,
        }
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

impl<S: Table> Keeper<S> {
    pub fn open(
        folder: &Path,
        what: &'static str,

        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let sound = |game: &Option<Saved<S>>| game.as_ref().is_none_or(|it| it.state.is_sound());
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

    pub fn table(&self) -> Option<&S> {
        self.game.as_ref().map(|it| &it.state)
    }

    pub fn table_mut(&mut self) -> Option<&mut S> {
        self.game.as_mut().map(|it| &mut it.state)
    }

    /// Puts a new game in place of this one.
    pub fn begin<P: Serialize>(&mut self, game: Saved<S>, opening: &[Beat<P>]) {
        self.replace(Some(game), opening);
    }

    /// Puts an earlier game in place of this one, with its journal.
    pub fn restore(&mut self, game: Saved<S>, story: &[u8]) {
        // Without its journal a game still plays, and only its replay is the poorer.
        _ = store::write_bytes(&journal_path(&self.folder, Some(&game)), story);
        self.replace::<()>(Some(game), &[]);
        self.checkpoint();
    }

    pub fn discard(&mut self) {
        self.replace::<()>(None, &[]);
        self.checkpoint();
    }

    fn replace<P: Serialize>(&mut self, game: Option<Saved<S>>, opening: &[Beat<P>]) {
        let [old, new] = [&self.game, &game].map(|it| journal_path(&self.folder, it.as_ref()));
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

    /// Whether the game is over, and its replay is yet to be filed.
    pub fn awaits_filing(&self) -> bool {
        self.game.as_ref().is_some_and(|it| !it.filed && !it.state.is_live())
    }

    pub fn mark_filed(&mut self) {
        if let Some(game) = &mut self.game {
            game.filed = true;
        }
        self.commit::<()>(&[]);
        self.checkpoint();
    }

    pub fn checkpoint(&mut self) {
        self.slots.checkpoint(self.journal.handle());
    }
}

/// What can be asked of a keeper without knowing which game it keeps.
pub trait Kept {
    fn turn_reached(&self) -> Option<u32>;

    fn identity(&self) -> Option<(u64, &Title)>;

    fn log(&self) -> Option<&Log>;

    fn whole_log(&self) -> Vec<Entry>;

    /// The journal as a file.
    fn story(&self) -> Vec<u8>;
}

impl<S: Table> Kept for Keeper<S> {
    fn turn_reached(&self) -> Option<u32> {
        self.table().filter(|table| table.is_live()).map(S::turn)
    }

    fn identity(&self) -> Option<(u64, &Title)> {
        self.game.as_ref().map(|it| (it.id, &it.title))
    }

    fn log(&self) -> Option<&Log> {
        self.game.as_ref().map(|it| &it.log)
    }

    fn whole_log(&self) -> Vec<Entry> {
        #[derive(Deserialize)]
        struct Words {
            entry: Entry,
        }
        match self.journal.recording() {
            Ok(journal) if self.trouble.is_none() => {
                journal.records().map(|Words { entry }| entry).filter(Entry::is_logged).collect()
            }
            _ => self.log().into_iter().flat_map(|log| log.newest_first().rev()).cloned().collect(),
        }
    }

    fn story(&self) -> Vec<u8> {
        self.journal.bytes().unwrap_or_default()
    }
}

fn journal_path<S>(folder: &Path, game: Option<&Saved<S>>) -> PathBuf {
    folder.join(format!("{:016x}.journal", game.map_or(0, |it| it.id)))
}

fn journal_of<S>(folder: &Path, game: Option<&Saved<S>>) -> Journal {
    Journal::resume(journal_path(folder, game), game.map_or(0, |it| it.journal_length))
}
