//! The games under Load: those saved by name, and those kept when another took their place.

use serde::{Deserialize, Serialize};

use super::{Archive, ArchiveError};
use crate::{
    controller::{
        games::{Games, SavedGame, migrations, resume_journal},
        history::GameJournal,
        identity::JournalId,
    },
    store::{Document, FileName, Folder, Format, StoreError, Stored, Tree},
};

/// In the file, the game's journal is attached to this.
#[derive(Serialize, Deserialize)]
pub struct SaveFile {
    pub game: SavedGame,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Named,
    /// The game was kept to make way for another, and so its save is removed when it is loaded.
    Automatic,
}

impl Stored for SaveFile {
    const NAME: &str = "SaveFile";

    fn migrate(from: Format, tree: &mut Tree) -> Option<()> {
        migrations::save_file(from, tree)
    }

    fn settle(&mut self, from: Format) {
        migrations::settle(from, &mut self.game);
    }

    fn is_sound(&self) -> bool {
        self.game.state.is_sound() && self.game.state.kind().can_be_reloaded()
    }
}

pub struct ListedSave {
    pub name: FileName,
    /// A line about its game, or what is wrong with it.
    pub about: String,
    is_automatic: bool,
}

/// A save that has been read, and whose journal has been copied out, ready to be played on.
pub struct LoadedSave {
    pub game: SavedGame,
    pub journal: GameJournal,
    pub origin: Origin,
}

impl Archive {
    /// Lists the player's own first, so that automatic ones never bury them, and each kind newest first.
    pub fn saves(&self) -> Vec<ListedSave> {
        let mut saves = Vec::new();
        for name in self.names(Folder::Saves) {
            saves.push(match self.read_save(&name) {
                Ok(Document { value: SaveFile { game, origin }, .. }) => {
                    let about = format!("{}, {}", game.state.describe_progress(), game.title.about);
                    ListedSave { name, about, is_automatic: origin == Origin::Automatic }
                }
                Err(error) => {
                    ListedSave { name, about: error.in_brief().into(), is_automatic: false }
                }
            });
        }
        saves.sort_by_key(|save| save.is_automatic);
        saves
    }

    /// The save that has this name already, as it is spelt there.
    pub fn existing_save(&self, name: &FileName) -> Option<FileName> {
        FileName::find(&self.names(Folder::Saves), name.as_str()).cloned()
    }

    /// Writes a save in place of the [`Self::existing_save`], if there is one.
    pub(in crate::controller) fn write_named_save(
        &self,
        name: &FileName,
        save: &Document<SaveFile>,
        games: &Games,
    ) -> Result<(), ArchiveError> {
        let existing = self.existing_save(name);
        self.write_for_player(Folder::Saves, existing.as_ref().unwrap_or(name), save, games)
    }

    /// Writes a save under the first name that is free, as in "Cold Storage kept 2".
    pub(in crate::controller) fn write_automatic_save(
        &self,
        save: &Document<SaveFile>,
    ) -> Result<(), StoreError> {
        let mut number = 1;
        loop {
            let name = FileName::like(&save.value.game.title.name, &format!("kept {number}"));
            let path = self.profile.path(Folder::Saves, &name);
            if !path.exists() {
                return save.write(&path);
            }
            number += 1;
        }
    }

    /// The game gets a new journal, so that each way of playing a save has a replay of its own.
    pub(in crate::controller) fn load_save(
        &self,
        name: &FileName,
    ) -> Result<LoadedSave, StoreError> {
        let Document { value: SaveFile { mut game, origin }, attachment } = self.read_save(name)?;
        game.journal = JournalId::fresh();
        let path = self.profile.journal(game.journal.0);
        if let Some(journal) = attachment {
            journal.save_as(&path)?;
        }
        let journal = resume_journal(&self.profile, &game).inspect_err(|_| _ = path.remove())?;
        Ok(LoadedSave { game, journal, origin })
    }

    pub(in crate::controller) fn trim_automatic_saves(&self) -> Vec<FileName> {
        self.trim(Folder::Saves, || self.automatic_saves())
    }

    /// Lists them newest first, with their sizes.
    pub(super) fn automatic_saves(&self) -> Vec<(FileName, u64)> {
        let with_size = |save: ListedSave| {
            let length = self.profile.path(Folder::Saves, &save.name).length();
            (save.name, length)
        };
        self.saves().into_iter().filter(|save| save.is_automatic).map(with_size).collect()
    }

    fn read_save(&self, name: &FileName) -> Result<Document<SaveFile>, StoreError> {
        Document::read(&self.profile.path(Folder::Saves, name))
    }
}
