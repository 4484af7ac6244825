//! A file or folder in some storage, with errors that name it.

use std::{
    fmt,
    io::{self, BufReader, Read, Write},
    path::{Path, PathBuf},
    sync::Arc,
    time::SystemTime,
};

use super::{Disk, FileReader, Storage};
use crate::store::{StoreError, paths::shown};

pub(in crate::store) const SET_ASIDE_INFIX: &str = ".damaged-";

#[derive(Clone)]
pub struct StoragePath {
    storage: Arc<dyn Storage>,
    path: PathBuf,
}

impl StoragePath {
    pub fn new(storage: Arc<dyn Storage>, path: impl Into<PathBuf>) -> Self {
        Self { storage, path: path.into() }
    }

    pub fn on_disk(path: impl Into<PathBuf>) -> Self {
        Self::new(Arc::new(Disk), path)
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.elsewhere(self.path.join(name))
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        self.elsewhere(self.path.with_extension(extension))
    }

    pub fn sibling(&self, name: &str) -> Self {
        self.elsewhere(self.path.with_file_name(name))
    }

    pub fn file_name(&self) -> String {
        self.path.file_name().unwrap_or_default().display().to_string()
    }

    pub fn exists(&self) -> bool {
        self.storage.info(&self.path).is_ok()
    }

    /// The size in bytes, which is zero for a folder or for a file that is not there.
    pub fn length(&self) -> u64 {
        self.storage.info(&self.path).map_or(0, |info| info.length)
    }

    pub fn modified(&self) -> Option<SystemTime> {
        self.storage.info(&self.path).ok().map(|info| info.modified)
    }

    /// What this folder holds, in no order.
    pub fn children(&self) -> Vec<Self> {
        self.storage.list(&self.path).iter().map(|name| self.join(name)).collect()
    }

    /// Reads a whole file, and refuses one that is longer than `most` bytes.
    pub fn read(&self, most: u64) -> Result<Vec<u8>, StoreError> {
        let mut bytes = Vec::new();
        self.open()?.take(most + 1).read_to_end(&mut bytes).map_err(self.io_error())?;
        if bytes.len() as u64 > most {
            return Err(StoreError::Oversized { path: self.path.clone(), most });
        }
        Ok(bytes)
    }

    /// Replaces the file, so that a crash or a power cut leaves either the old one or the new.
    pub fn write(&self, bytes: &[u8]) -> Result<(), StoreError> {
        self.write_with(|output| output.write_all(bytes))
    }

    /// Does what [`Self::write`] does, but keeps a link to the file, and its permissions.
    pub fn write_users_file(&self, bytes: &[u8]) -> Result<(), StoreError> {
        let mut contents = |output: &mut dyn Write| output.write_all(bytes);
        self.storage.replace_users_file(&self.path, &mut contents).map_err(self.io_error())
    }

    pub fn remove(&self) -> Result<(), StoreError> {
        self.storage.remove(&self.path).map_err(self.io_error())
    }

    /// The error for a file that can be read, but makes no sense.
    pub fn damaged(&self, why: &str) -> StoreError {
        StoreError::Damaged { path: self.path.clone(), why: why.into() }
    }

    fn elsewhere(&self, path: PathBuf) -> Self {
        Self { storage: Arc::clone(&self.storage), path }
    }
}

/// Only the store's own file formats work at this level.
impl StoragePath {
    pub(in crate::store) fn storage(&self) -> &dyn Storage {
        self.storage.as_ref()
    }

    pub(in crate::store) fn as_path(&self) -> &Path {
        &self.path
    }

    pub(in crate::store) fn io_error(&self) -> impl FnOnce(io::Error) -> StoreError {
        StoreError::io(&self.path)
    }

    pub(in crate::store) fn open(&self) -> Result<FileReader, StoreError> {
        self.storage.open(&self.path).map(BufReader::new).map_err(self.io_error())
    }

    pub(in crate::store) fn write_with(
        &self,
        mut contents: impl FnMut(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), StoreError> {
        self.storage.replace(&self.path, &mut contents).map_err(self.io_error())
    }

    pub(in crate::store) fn write_at(&self, offset: u64, bytes: &[u8]) -> Result<(), StoreError> {
        self.storage.write_at(&self.path, offset, bytes).map_err(self.io_error())
    }

    pub(in crate::store) fn truncate(&self, length: u64) -> Result<(), StoreError> {
        self.storage.truncate(&self.path, length).map_err(self.io_error())
    }

    pub(in crate::store) fn sync(&self) -> Result<(), StoreError> {
        self.storage.sync(&self.path).map_err(self.io_error())
    }

    pub(in crate::store) fn copy_to(&self, other: &Self) -> Result<(), StoreError> {
        let mut input = self.open()?;
        other.write_with(|output| io::copy(&mut input, output).map(drop))
    }

    pub(in crate::store) fn rename_to(&self, other: &Self) -> Result<(), StoreError> {
        self.storage.rename(&self.path, &other.path).map_err(self.io_error())
    }

    pub(in crate::store) fn remove_folder(&self) -> Result<(), StoreError> {
        self.storage.remove_folder(&self.path).map_err(self.io_error())
    }

    /// Renames a file that cannot be used, so that it is never overwritten.
    pub(in crate::store) fn set_aside(&self) -> Result<(), StoreError> {
        self.rename_to(&self.free_name_aside())
    }

    /// Keeps a copy of a damaged file, part of which is still of use.
    pub(in crate::store) fn copy_aside(&self) -> Result<(), StoreError> {
        self.copy_to(&self.free_name_aside())
    }

    fn free_name_aside(&self) -> Self {
        let mut number = 1;
        loop {
            let name = format!("{}{SET_ASIDE_INFIX}{number}", self.file_name());
            let aside = self.sibling(&name);
            if !aside.exists() {
                return aside;
            }
            number += 1;
        }
    }
}

impl PartialEq for StoragePath {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path
    }
}

impl fmt::Display for StoragePath {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&shown(&self.path))
    }
}

/// A test on a real disk may spoil a file behind the game's back.
#[cfg(test)]
impl AsRef<Path> for StoragePath {
    fn as_ref(&self) -> &Path {
        &self.path
    }
}
