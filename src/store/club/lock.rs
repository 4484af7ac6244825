//! A lock that members take in turn, each for a moment.

use std::{
    fs::File,
    io,
    path::Path,
    thread,
    time::{Duration, Instant},
};

use crate::store::{
    StoreError,
    storage::disk::{is_granted, open_in_place},
};

/// How long a member waits for another, who may have been stopped while holding the lock.
const PATIENCE: Duration = Duration::from_secs(5);
const PAUSE: Duration = Duration::from_millis(2);

/// The lock is on an empty file of its own, because Windows and SMB refuse to read a locked file.
pub struct ClubLock {
    _file: File,
}

impl ClubLock {
    pub(super) fn acquire(path: &Path) -> Result<Self, StoreError> {
        let file = open_in_place(path).map_err(StoreError::io(path))?;
        let start = Instant::now();
        while !is_granted(file.try_lock()).map_err(StoreError::io(path))? {
            if start.elapsed() > PATIENCE {
                let why = io::Error::new(io::ErrorKind::TimedOut, "another game is holding it");
                return Err(StoreError::io(path)(why));
            }
            thread::sleep(PAUSE);
        }
        Ok(Self { _file: file })
    }
}
