//! The replays of finished games, each with a report beside it.

use std::path::{Path, PathBuf};

use super::{Replay, game::SavedGame, history::GameJournal};
use crate::store::{self, FileName, Folder, Profile, StoreError};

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
pub(super) fn path_for(profile: &Profile, game: &SavedGame) -> PathBuf {
    let suffix = game.journal.suffix();
    let is_its_own = |name: &FileName| game.filed && name.to_string().ends_with(&suffix);
    let filed = profile.list(Folder::Replays).into_iter().find(is_its_own);
    profile
        .path(Folder::Replays, &filed.unwrap_or_else(|| FileName::like(&game.title.name, &suffix)))
}
