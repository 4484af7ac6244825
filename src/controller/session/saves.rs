//! The games under Load: those saved by name, and those kept when another took their place.

use serde::{Deserialize, Serialize};

use crate::controller::{
    Game, JournalId, Quota, Session, SessionError,
    autosave::resume_journal,
    game::SavedGame,
    migrations, replays,
    session::{club::ClubError, results::IfUnfinished},
};
use crate::store::{
    self, Checkpoint, Document, FileName, Folder, Format, StoreError, Stored, Tree,
};

/// Its journal is attached to it.
#[derive(Serialize, Deserialize)]
pub struct SaveFile {
    pub game: SavedGame,
    pub origin: Origin,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Origin {
    Named,
    /// Kept to make way for another game, and so removed again when loaded.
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

impl Session {
    /// The player's own first, so that automatic ones never bury them, and each kind newest first.
    pub fn saves(&self) -> Vec<ListedSave> {
        let listed = |name: FileName| {
            let save = self.read_save(&name).map(|document| document.value);
            let is_automatic = save.as_ref().is_ok_and(|it| it.origin == Origin::Automatic);
            let about = match save.map(|it| it.game) {
                Ok(SavedGame { title, state, .. }) => {
                    format!("{}, {}", state.describe_progress(), title.about)
                }
                Err(error) => error.in_brief().into(),
            };
            ListedSave { name, about, is_automatic }
        };
        let mut saves: Vec<_> = self.profile.list(Folder::Saves).into_iter().map(listed).collect();
        saves.sort_by_key(|save| save.is_automatic);
        saves
    }

    /// The save that has this name already, as it is spelt there.
    pub fn existing_save(&self, name: &FileName) -> Option<FileName> {
        FileName::find(&self.profile.list(Folder::Saves), name.as_str()).cloned()
    }

    /// Saves the game in hand under a name, in place of the [`Self::existing_save`] if there is one.
    pub fn save_as(&mut self, name: &FileName) -> Result<(), SessionError> {
        let save = self.copy_of(self.playing(), Origin::Named)?;
        let existing = self.existing_save(name);
        self.write_for_player(Folder::Saves, existing.as_ref().unwrap_or(name), &save)
    }

    /// Takes up a save. A game of its kind that is in progress is kept in its stead.
    pub fn load(&mut self, name: &FileName) -> Result<(), SessionError> {
        let Document { value: SaveFile { mut game, origin }, attachment } = self.read_save(name)?;
        game.journal = JournalId::fresh();
        let (kind, path) = (game.state.kind(), self.profile.journal(game.journal.0));
        if let Some(journal) = attachment {
            journal.save_as(&path)?;
        }
        let journal = resume_journal(&self.profile, &game).map_err(|error| match error {
            StoreError::Newer { .. } => {
                StoreError::Newer { path: self.profile.path(Folder::Saves, name) }
            }
            other => other,
        });
        let ready = journal.map_err(Into::into).and_then(|it| self.make_way(kind).map(|()| it));
        let journal = ready.inspect_err(|_| _ = store::remove(&path))?;
        self.autosave_mut(kind).replace(Some((game, journal)));
        self.turn_to(kind);
        self.save(Checkpoint::Now);
        if origin == Origin::Automatic && self.autosave(kind).is_durable() {
            self.delete(Folder::Saves, name)?;
        }
        self.trim_automatic_saves();
        Ok(())
    }

    pub fn delete(&self, folder: Folder, name: &FileName) -> Result<(), SessionError> {
        let path = self.profile.path(folder, name);
        if folder == Folder::Replays {
            _ = store::remove(&replays::report_of(&path));
        }
        Ok(store::remove(&path)?)
    }

    /// Keeps a game that is in progress under Load, so that another can take its place.
    pub(super) fn make_way(&mut self, game: Game) -> Result<(), SessionError> {
        // A shared match waits in the club.
        if !self.in_progress(game) || self.is_shared(game) {
            self.record_ending(game, IfUnfinished::Wait);
            return Ok(());
        }
        if !game.can_be_reloaded() {
            self.record_ending(game, IfUnfinished::Abandon);
            return Ok(());
        }
        let save = self.copy_of(game, Origin::Automatic)?;
        let named = |number| FileName::like(&save.value.game.title.name, &format!("kept {number}"));
        let mut paths = (1..).map(|number| self.profile.path(Folder::Saves, &named(number)));
        Ok(save.write(&paths.find(|path| !path.exists()).unwrap_or_default())?)
    }

    /// On a host, the oldest make room for the newest.
    pub(super) fn trim_automatic_saves(&self) {
        if let Some(quota) = self.access.quota() {
            for name in quota.surplus(self.automatic_saves()) {
                _ = self.delete(Folder::Saves, &name);
            }
        }
    }

    /// Writes a file that the player asked for, if it is within the host's limits.
    pub(super) fn write_for_player<T: Stored>(
        &self,
        folder: Folder,
        name: &FileName,
        document: &Document<T>,
    ) -> Result<(), SessionError> {
        let path = self.profile.path(folder, name);
        if let Some(quota) = self.access.quota() {
            let automatic = self.automatic_saves();
            let is_automatic = |name: &FileName| {
                folder == Folder::Saves && automatic.iter().any(|(other, _)| other == name)
            };
            let others = self.profile.list(folder).into_iter().filter(|other| other != name);
            if others.filter(|other| !is_automatic(other)).count() >= Quota::MOST_FILES {
                return Err(SessionError::TooMany);
            }
            // A damaged file is set aside rather than replaced, and so frees nothing.
            let replaces = !is_automatic(name) && Document::<T>::read(&path).is_ok();
            let journals = Game::ALL.into_iter().filter_map(|game| self.autosave(game).journal());
            let not_counted = automatic.iter().map(|(_, bytes)| bytes).sum::<u64>()
                + journals.map(|journal| store::length(journal.path())).sum::<u64>()
                + self.profile.bytes_in(Folder::Replays)
                + if replaces { store::length(&path) } else { 0 };
            let used = self.profile.bytes().saturating_sub(not_counted);
            if used + document.length() > quota.for_the_player() {
                return Err(SessionError::TooLarge(quota.for_the_player()));
            }
        }
        Ok(document.write(&path)?)
    }

    /// Newest first, with their sizes.
    fn automatic_saves(&self) -> Vec<(FileName, u64)> {
        let names = self.saves().into_iter().filter(|save| save.is_automatic).map(|save| save.name);
        let length = |name: &FileName| store::length(&self.profile.path(Folder::Saves, name));
        names.map(|name| (name.clone(), length(&name))).collect()
    }

    fn read_save(&self, name: &FileName) -> Result<Document<SaveFile>, StoreError> {
        Document::read(&self.profile.path(Folder::Saves, name))
    }

    fn copy_of(&mut self, game: Game, origin: Origin) -> Result<Document<SaveFile>, SessionError> {
        if !game.can_be_reloaded() {
            return Err(SessionError::NoCopies(game));
        } else if self.is_shared(game) {
            return Err(ClubError::NoCopies.into());
        }
        // The journal may not have been given the latest frames yet.
        self.save(Checkpoint::Later);
        let autosave = self.autosave_mut(game);
        let mut game = autosave.game().cloned().ok_or(SessionError::NoGame)?;
        let journal = autosave.journal_mut().ok_or(SessionError::NoGame)?;
        let attachment = Some(journal.contents()?);
        game.bookmark = journal.bookmark();
        game.unwritten_lines = 0;
        Ok(Document { value: SaveFile { game, origin }, attachment })
    }
}
