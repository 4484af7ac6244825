//! Files: save slots, journals, the profile and its lock. What is in them means nothing here.

mod envelope;
mod journal;
mod lock;
mod profile;
mod slots;

#[cfg(test)]
mod tests;

use std::{
    fs::{self, File},
    io::{self, Read, Write},
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};
use thiserror::Error;

pub use journal::{Journal, Recording};
pub use profile::{FileName, Folder, Profile};
pub use slots::Slots;

use self::envelope::Flaw;

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("cannot use {}: {source}", path.display())]
    Io { path: PathBuf, source: io::Error },
    #[error("{} is larger than the limit of {} KiB", path.display(), most / 1024)]
    Oversized { path: PathBuf, most: u64 },
    #[error("{} is damaged: {why}", path.display())]
    Damaged { path: PathBuf, why: String },
    #[error("{} was written by a newer Cadre (format {version}) and is untouched: upgrade to open it", path.display())]
    Newer { path: PathBuf, version: u16 },
    #[error("every copy of the {what} is damaged. They are set aside in {}; run Cadre again to start afresh", folder.display())]
    NoGoodCopy { what: &'static str, folder: PathBuf },
    #[error(
        "profile \"{0}\" is in use by another running game: quit that one, or choose another with --profile"
    )]
    InUse(FileName),
    #[error("there is no home folder to keep saves in: give one with --data-dir")]
    NoHome,
}

impl StoreError {
    fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.into(), source }
    }

    fn flaw(path: &Path) -> impl FnOnce(Flaw) -> Self {
        move |flaw| match flaw {
            Flaw::Newer(version) => Self::Newer { path: path.into(), version },
            Flaw::Damaged(why) => Self::Damaged { path: path.into(), why },
        }
    }

    pub fn is_missing(&self) -> bool {
        let absent = [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory];
        matches!(self, Self::Io { source, .. } if absent.contains(&source.kind()))
    }
}

/// Reads a whole file, but never more than `most` bytes of it.
pub fn read_bytes(path: &Path, most: u64) -> Result<Vec<u8>, StoreError> {
    let mut bytes = Vec::new();
    let read = File::open(path).and_then(|file| file.take(most + 1).read_to_end(&mut bytes));
    let oversized = read.map_err(StoreError::io(path))? as u64 > most;
    if oversized { Err(StoreError::Oversized { path: path.into(), most }) } else { Ok(bytes) }
}

/// Replaces a file so that a crash leaves either the old one or the new.
pub fn write_bytes(path: &Path, bytes: &[u8]) -> Result<(), StoreError> {
    let (draft, folder) = (path.with_extension("draft"), path.parent().unwrap_or(Path::new(".")));
    let write = || {
        fs::create_dir_all(folder)?;
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_all()?;
        fs::rename(&draft, path)?;
        // Not every system can sync a folder, and the file is safe on those that cannot.
        _ = File::open(folder).and_then(|folder| folder.sync_all());
        Ok(())
    };
    write().inspect_err(|_| _ = fs::remove_file(&draft)).map_err(StoreError::io(path))
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T, StoreError> {
    let bytes = read_bytes(path, envelope::MOST_BYTES)?;
    envelope::open(&bytes).and_then(|opened| opened.decode()).map_err(StoreError::flaw(path))
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<(), StoreError> {
    let mut bytes = Vec::new();
    envelope::seal(&mut bytes, 0, value).map_err(StoreError::io(path))?;
    write_bytes(path, &bytes)
}

pub fn remove(path: &Path) -> Result<(), StoreError> {
    fs::remove_file(path).map_err(StoreError::io(path))
}

/// Renames a file that cannot be used, so that it is never overwritten.
pub fn set_aside(path: &Path) -> Result<PathBuf, StoreError> {
    let mut names =
        (1..).map(|number| PathBuf::from(format!("{}.damaged-{number}", path.display())));
    let aside = names.find(|name| !name.exists()).unwrap_or_default();
    fs::rename(path, &aside).map(|()| aside).map_err(StoreError::io(path))
}
