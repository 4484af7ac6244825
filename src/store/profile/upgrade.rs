//! Keeping a profile's old files while they are converted to a newer format.

use super::Profile;
use crate::store::{Format, StoreError, storage::disk::DRAFT_SUFFIX};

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
        for file in self.folder().children() {
            let name = file.file_name();
            if CONVERTED.iter().any(|suffix| name.ends_with(suffix)) {
                file.copy_to(&draft.join(name))?;
            }
        }
        draft.rename_to(&backup)
    }

    /// Removes the copies, once a launch has opened all that was made from them. They stay for as
    /// long as anything is set aside as damaged, since they may be all that is left of it.
    pub fn discard_old_files(&self) {
        if self.has_damaged_files() {
            return;
        }
        for child in self.folder().children() {
            if child.file_name().starts_with(FOLDER_PREFIX) {
                _ = child.remove_folder();
            }
        }
    }
}
