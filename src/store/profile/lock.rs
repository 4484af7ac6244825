//! The right to write to a profile, which one game has at a time.

use strum::VariantArray;

use super::{Folder, Profile};
use crate::store::{
    StoreError,
    storage::{FolderLock, IfHeld, LockError, disk::DRAFT_SUFFIX},
};

pub struct ProfileLock {
    profile: Profile,
    /// On a disk that takes no new file, play begins without the lock, and so without saving.
    held: Option<Box<dyn FolderLock>>,
}

impl ProfileLock {
    pub fn acquire(profile: &Profile, if_held: IfHeld) -> Result<Self, StoreError> {
        let folder = profile.folder();
        let held = match folder.storage().lock(folder.as_path(), if_held) {
            Ok(lock) => Some(lock),
            Err(LockError::CannotCreate(_)) => None,
            Err(LockError::Held) => return Err(StoreError::InUse(profile.name().clone())),
            Err(LockError::Io(source)) => {
                return Err(StoreError::NoLock { folder: folder.as_path().into(), source });
            }
        };
        if held.is_some() {
            remove_drafts(profile);
        }
        Ok(Self { profile: profile.clone(), held })
    }

    /// Succeeds only while this game alone may write to the profile. A lock that could not be had
    /// at first is tried for again.
    pub fn check(&mut self) -> Result<(), StoreError> {
        let folder = self.profile.folder();
        if let Some(lock) = &self.held {
            if lock.is_in_place().map_err(folder.io_error())? {
                return Ok(());
            }
            return Err(StoreError::Removed(self.profile.name().clone()));
        }
        match folder.storage().lock_late(folder.as_path()) {
            Ok(lock) => {
                self.held = Some(lock);
                Ok(())
            }
            Err(LockError::Held) => Err(StoreError::Displaced(self.profile.name().clone())),
            Err(LockError::CannotCreate(source) | LockError::Io(source)) => {
                Err(folder.io_error()(source))
            }
        }
    }
}

/// Clears away the half-written files that a kill has left.
fn remove_drafts(profile: &Profile) {
    let subfolders = Folder::VARIANTS.iter().map(|&folder| profile.subfolder(folder));
    for folder in subfolders.chain([profile.folder().clone()]) {
        for file in folder.children() {
            if file.file_name().ends_with(DRAFT_SUFFIX) {
                _ = file.remove();
            }
        }
    }
}
