//! Where files are kept. Everything that a profile reads or writes goes through [`Storage`], so the
//! same game runs on a disk, in a browser or in memory, and a test can fail any write.

mod browser;
pub(super) mod disk;
mod memory;
mod path;

use std::{
    io::{self, BufReader, Read, Seek, Write},
    path::Path,
    time::SystemTime,
};

pub use browser::{BrowserStorage, LocalStorage};
pub use disk::Disk;
pub use memory::Memory;
pub(super) use path::SET_ASIDE_INFIX;
pub use path::StoragePath;

/// A tree of files. A write makes whatever folders it needs, and survives a kill once it has
/// returned. Only some writes survive a power cut, and their comments say so.
pub trait Storage: Send + Sync {
    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>>;

    /// Describes a file or a folder.
    fn info(&self, path: &Path) -> io::Result<FileInfo>;

    /// The names in a folder, in no order. A folder that cannot be read has none.
    fn list(&self, folder: &Path) -> Vec<String>;

    /// Writes over part of a file, or past its end. The file is made if it is not there.
    fn write_at(&self, path: &Path, offset: u64, bytes: &[u8]) -> io::Result<()>;

    /// Cuts a file down to this length. The file is made if it is not there.
    fn truncate(&self, path: &Path, length: u64) -> io::Result<()>;

    /// Makes what has been written to a file safe from a power cut.
    fn sync(&self, path: &Path) -> io::Result<()>;

    /// Writes a whole file, safely from a power cut. If it fails, the old file is as it was.
    fn replace(&self, path: &Path, contents: Contents) -> io::Result<()>;

    /// Does what [`Self::replace`] does, for a file that the player may have linked or protected.
    fn replace_users_file(&self, path: &Path, contents: Contents) -> io::Result<()> {
        self.replace(path, contents)
    }

    /// Renames a file or a folder.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Removes a folder with everything in it.
    fn remove_folder(&self, folder: &Path) -> io::Result<()>;

    /// Claims a folder for one game, until the lock is dropped or its process ends.
    fn lock(&self, folder: &Path, if_held: IfHeld) -> Result<Box<dyn FolderLock>, LockError>;

    /// Tries again after [`LockError::CannotCreate`]. It must fail with [`LockError::Held`] if
    /// another game has locked the folder meanwhile, even one that has ended by now.
    fn lock_late(&self, folder: &Path) -> Result<Box<dyn FolderLock>, LockError> {
        self.lock(folder, IfHeld::Refuse)
    }

    /// Whether a write that is safe from a power cut takes long enough to be left to another thread.
    fn has_slow_syncs(&self) -> bool;
}

pub trait ReadSeek: Read + Seek {}

impl<T: Read + Seek> ReadSeek for T {}

/// A file that is open for reading.
pub type FileReader = BufReader<Box<dyn ReadSeek>>;

/// Writes a file's contents a piece at a time, so that they need not all be in memory.
pub type Contents<'a> = &'a mut dyn FnMut(&mut dyn Write) -> io::Result<()>;

#[derive(Clone, Copy, Debug)]
pub struct FileInfo {
    /// A folder has none.
    pub length: u64,
    pub modified: SystemTime,
}

pub trait FolderLock: Send {
    /// Whether the lock still guards the folder. It does not if that has been deleted or replaced.
    fn is_in_place(&self) -> io::Result<bool>;
}

/// What to do about a folder that another game has locked.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfHeld {
    Refuse,
    /// The holder is asked to leave, and ended if it does not.
    TakeOver,
}

pub enum LockError {
    /// Another game has the folder.
    Held,
    /// The folder has never been locked, and the disk will not take a lock file.
    CannotCreate(io::Error),
    Io(io::Error),
}
