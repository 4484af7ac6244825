//! What can go wrong with a file.

use std::{
    io,
    path::{Path, PathBuf},
};

use thiserror::Error;

use super::{FileName, StoragePath, paths::shown};

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("cannot use {}: {source}", shown(path))]
    Io { path: PathBuf, source: io::Error },
    #[error("{} is larger than the limit of {} KiB", shown(path), most / 1024)]
    Oversized { path: PathBuf, most: u64 },
    #[error("{} is damaged: {why}", shown(path))]
    Damaged { path: PathBuf, why: String },
    #[error(
        "{} is from a newer version of Cadre, and has not been changed: update Cadre to open it",
        shown(path)
    )]
    Newer { path: PathBuf },
    #[error(
        "every copy of the {what} is damaged. They have been moved to {}; run Cadre again to start a new one",
        shown(folder)
    )]
    NoGoodCopy { what: &'static str, folder: PathBuf },
    #[error(
        "profile \"{0}\" is in use by another running game: quit that one, or choose another with --profile"
    )]
    InUse(FileName),
    #[error(
        "another game opened profile \"{0}\" while this game was unable to save, so this game must stop"
    )]
    Displaced(FileName),
    #[error("profile \"{0}\" has been removed or replaced, so this game must stop")]
    Removed(FileName),
    #[error("cannot lock {}: {source}", shown(folder))]
    NoLock { folder: PathBuf, source: io::Error },
    #[error("there is no home folder to keep saves in: give one with --data-dir")]
    NoHome,
}

impl StoreError {
    pub(super) fn io(path: &Path) -> impl FnOnce(io::Error) -> Self {
        move |source| Self::Io { path: path.into(), source }
    }

    pub(super) fn reading(path: &StoragePath) -> impl FnOnce(Unreadable) -> Self {
        let path = path.as_path();
        move |why| match why {
            Unreadable::Io(source) => Self::Io { path: path.into(), source },
            Unreadable::Oversized(most) => Self::Oversized { path: path.into(), most },
            Unreadable::Damaged(why) => Self::Damaged { path: path.into(), why },
            Unreadable::Newer => Self::Newer { path: path.into() },
        }
    }

    pub fn is_missing(&self) -> bool {
        let absent = [io::ErrorKind::NotFound, io::ErrorKind::NotADirectory];
        matches!(self, Self::Io { source, .. } if absent.contains(&source.kind()))
    }

    /// Whether the profile is no longer this game's, so that nothing more can ever be saved.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Displaced(_) | Self::Removed(_))
    }

    /// What a list says of a file that gave this error.
    pub fn in_brief(&self) -> &'static str {
        match self {
            Self::Newer { .. } => "from a newer version",
            Self::Io { .. } => "cannot be read",
            _ => "damaged",
        }
    }

    /// Whether no version could read the file, so that it may be set aside.
    pub fn is_damage(&self) -> bool {
        matches!(self, Self::Damaged { .. } | Self::Oversized { .. })
    }
}

/// Why some bytes cannot be read, before it is known whose they are.
#[derive(Debug)]
pub enum Unreadable {
    Io(io::Error),
    Oversized(u64),
    Damaged(String),
    /// The bytes are whole, but of a later format, or name something that this version lacks.
    Newer,
}

impl Unreadable {
    pub fn damaged(why: impl ToString) -> Self {
        Self::Damaged(why.to_string())
    }
}

impl From<io::Error> for Unreadable {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::UnexpectedEof => Self::damaged("it is cut short"),
            _ => Self::Io(error),
        }
    }
}
