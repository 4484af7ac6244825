//! The replays of finished games, each with a report beside it.

use std::path::{Path, PathBuf};

use super::{Game, Replay, Session, game::SavedGame, history::GameJournal};
use crate::store::{self, FileName, Folder, Profile, StoreError};

impl Session {
    /// Newest first, each with a line about it or what is wrong with it.
    pub fn replays(&self) -> Vec<(FileName, String)> {
        let listed = |name: FileName| {
            let title = Replay::title_of(&self.profile.path(Folder::Replays, &name));
            (name, title.map_or_else(|error| error.in_brief().into(), |title| title.about))
        };
        self.profile.list(Folder::Replays).into_iter().map(listed).collect()
    }

    /// Where the replay of the game in hand goes.
    pub fn replay_path(&self, game: Game) -> Option<PathBuf> {
        self.autosave(game).game().map(|game| path_for(&self.profile, game))
    }

    /// On a host, the oldest make room for the newest.
    pub(super) fn trim_replays(&self) {
        let Some(quota) = self.access.quota() else { return };
        let sized = self.profile.list(Folder::Replays).into_iter().map(|name| {
            let path = self.profile.path(Folder::Replays, &name);
            (name, store::length(&path) + store::length(&report_of(&path)))
        });
        for name in quota.surplus(sized) {
            _ = self.delete(Folder::Replays, &name);
        }
    }
}

/// Doing it twice is harmless.
pub fn file(
    profile: &Profile,
    game: &SavedGame,
    journal: &mut GameJournal,
) -> Result<(), StoreError> {
    let path = path_for(profile, game);
    journal.contents()?.save_as(&path)?;
    store::write_bytes(&report_of(&path), Replay::read_any(&path)?.report().as_bytes())
}

pub fn report_of(replay: &Path) -> PathBuf {
    replay.with_extension("txt")
}

/// One that is filed already is known by its suffix, as other versions spell titles differently.
fn path_for(profile: &Profile, game: &SavedGame) -> PathBuf {
    let suffix = game.journal.suffix();
    let is_its_own = |name: &FileName| game.filed && name.to_string().ends_with(&suffix);
    let filed = profile.list(Folder::Replays).into_iter().find(is_its_own);
    profile
        .path(Folder::Replays, &filed.unwrap_or_else(|| FileName::like(&game.title.name, &suffix)))
}
