//! Keeping a profile's old files while they are converted to a newer format.

use std::{
    fs::{self, File},
    io,
};

use super::{
    Format, Profile, StoreError,
    file::{self, DRAFT_SUFFIX, entries, name_of},
};

const FOLDER_PREFIX: &str = "before-format-";
/// These are the kinds of file that an upgrade rewrites or removes. The rest are only ever read.
const CONVERTED: [&str; 4] = [".slot", ".save", ".journal", ".order"];

impl Profile {
    /// Copies the games in hand and the record into a folder of their own. If an earlier launch
    /// made that folder, it has the files as they were before any was converted, and so it stays.
    pub fn back_up_old_files(&self) -> Result<(), StoreError> {
        let name = format!("{FOLDER_PREFIX}{}", Format::CURRENT.0);
        let backup = self.folder().join(&name);
        if backup.exists() {
            return Ok(());
        }
        let draft = self.folder().join(name + DRAFT_SUFFIX);
        for entry in entries(self.folder()) {
            if CONVERTED.iter().any(|suffix| name_of(&entry).ends_with(suffix)) {
                file::replace(&draft.join(entry.file_name()), |copy| {
                    io::copy(&mut File::open(entry.path())?, copy).map(drop)
                })?;
            }
        }
        fs::rename(&draft, &backup).map_err(StoreError::io(&backup))
    }

    /// Removes the copies, once a launch has opened all that was made from them. They stay for as
    /// long as anything is set aside as damaged, since they may be all that is left of it.
    pub fn discard_old_files(&self) {
        if self.has_damaged_files() {
            return;
        }
        for entry in entries(self.folder()) {
            if name_of(&entry).starts_with(FOLDER_PREFIX) {
                _ = fs::remove_dir_all(entry.path());
            }
        }
    }
}
