//! The replays of finished games, each with a report beside it.

use super::Archive;
use crate::{
    controller::{
        games::SavedGame,
        history::{GameJournal, Replay},
    },
    store::{FileName, Folder, StoragePath, StoreError},
};

impl Archive {
    /// Lists them newest first, each with a line about it or about what is wrong with it.
    pub fn replays(&self) -> Vec<(FileName, String)> {
        let describe = |name: FileName| match Replay::title_of(&self.replay_path(&name)) {
            Ok(title) => (name, title.about),
            Err(error) => (name, error.in_brief().into()),
        };
        self.names(Folder::Replays).into_iter().map(describe).collect()
    }

    pub fn replay(&self, name: &FileName) -> Result<Replay, StoreError> {
        Replay::read(&self.replay_path(name))
    }

    /// The name that a game's replay has, or will have once the game is over.
    pub(in crate::controller) fn replay_name(&self, game: &SavedGame) -> FileName {
        let suffix = game.journal.suffix();
        // A replay that is filed already is known by its suffix, as versions spell titles differently.
        if game.filed
            && let Some(name) = self
                .names(Folder::Replays)
                .into_iter()
                .find(|name| name.as_str().ends_with(&suffix))
        {
            return name;
        }
        FileName::like(&game.title.name, &suffix)
    }

    /// Writes a finished game's replay and its report. Doing it twice is harmless.
    pub(in crate::controller) fn file_replay(
        &self,
        game: &SavedGame,
        journal: &mut GameJournal,
    ) -> Result<(), StoreError> {
        let path = self.replay_path(&self.replay_name(game));
        journal.contents()?.save_as(&path)?;
        report_of(&path).write(Replay::read_any(&path)?.report().as_bytes())?;
        self.trim(Folder::Replays, || self.replay_sizes());
        Ok(())
    }

    fn replay_sizes(&self) -> Vec<(FileName, u64)> {
        let with_size = |name| {
            let path = self.replay_path(&name);
            (name, path.length() + report_of(&path).length())
        };
        self.names(Folder::Replays).into_iter().map(with_size).collect()
    }

    fn replay_path(&self, name: &FileName) -> StoragePath {
        self.profile.path(Folder::Replays, name)
    }
}

pub fn report_of(replay: &StoragePath) -> StoragePath {
    replay.with_extension("txt")
}
