//! Where a data folder keeps its profiles and their journals, and how a player is shown a path.

use std::{
    path::Path,
    sync::atomic::{AtomicBool, Ordering},
};

use super::StoragePath;

pub const PROFILES: &str = "profiles";
pub const JOURNAL_SUFFIX: &str = ".journal";

pub fn journal_in(folder: &StoragePath, id: u64) -> StoragePath {
    folder.join(format!("{id:016x}{JOURNAL_SUFFIX}"))
}

/// This belongs to the whole process, so that no message can be written without regard to it.
static ARE_FOLDERS_HIDDEN: AtomicBool = AtomicBool::new(false);

/// From now on a message names a file without its folder, since a host's folders are its own affair.
pub fn hide_folders() {
    ARE_FOLDERS_HIDDEN.store(true, Ordering::Relaxed);
}

/// A path as a message should give it.
pub fn shown(path: &Path) -> String {
    if ARE_FOLDERS_HIDDEN.load(Ordering::Relaxed) {
        path.file_name().unwrap_or_default().display().to_string()
    } else {
        path.display().to_string()
    }
}
