//! Storage in memory. A test can make its writes fail, and cut its power.

use std::{
    collections::{BTreeMap, BTreeSet},
    io::{self, Cursor},
    ops::Range,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, UNIX_EPOCH},
};

use super::{Contents, FileInfo, FolderLock, IfHeld, LockError, ReadSeek, Storage};

/// Clones share the same files.
#[derive(Clone, Default)]
pub struct Memory(Arc<Mutex<Files>>);

#[derive(Default)]
struct Files {
    by_path: BTreeMap<PathBuf, MemoryFile>,
    locked_folders: BTreeSet<PathBuf>,
    /// This goes up with each change to a file, and stands in for the time of day.
    time: u64,
    writes: usize,
    failing_writes: Range<usize>,
}

#[derive(Clone, Default)]
struct MemoryFile {
    bytes: Vec<u8>,
    /// A power cut would leave these bytes of the file.
    #[cfg(test)]
    synced: Option<Vec<u8>>,
    modified: u64,
}

impl MemoryFile {
    /// Only a test can cut the power, so nothing else keeps a second copy.
    fn sync(&mut self) {
        #[cfg(test)]
        {
            self.synced = Some(self.bytes.clone());
        }
    }
}

#[cfg(test)]
impl Memory {
    /// Gives a separate storage that begins with the same files, and has had no writes.
    pub fn snapshot(&self) -> Self {
        let files = self.files();
        Self(Arc::new(Mutex::new(Files {
            by_path: files.by_path.clone(),
            time: files.time,
            ..Files::default()
        })))
    }

    /// How many writes have been tried so far, of any kind.
    pub fn writes(&self) -> usize {
        self.files().writes
    }

    /// Makes the writes with these numbers fail, as on a full disk. The next is [`Self::writes`].
    pub fn fail_writes(&self, numbers: Range<usize>) {
        self.files().failing_writes = numbers;
    }

    /// Loses whatever has not been synced.
    pub fn cut_power(&self) {
        self.files().by_path.retain(|_, file| {
            file.bytes = file.synced.clone().unwrap_or_default();
            file.synced.is_some()
        });
    }
}

impl Memory {
    /// Lists the file at a path, or every file below it if it is a folder.
    pub(super) fn paths_at(&self, path: &Path) -> Vec<PathBuf> {
        self.files().paths_at(path)
    }

    fn files(&self) -> MutexGuard<'_, Files> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Counts a write, and gives the files to change unless it is to fail.
    fn files_to_write(&self) -> io::Result<MutexGuard<'_, Files>> {
        let mut files = self.files();
        let number = files.writes;
        files.writes += 1;
        if files.failing_writes.contains(&number) {
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(files)
    }
}

impl Files {
    fn modify(&mut self, path: &Path) -> &mut MemoryFile {
        self.time += 1;
        let file = self.by_path.entry(path.into()).or_default();
        file.modified = self.time;
        file
    }

    /// The file itself, or every file below it if it is a folder.
    fn paths_at(&self, path: &Path) -> Vec<PathBuf> {
        self.by_path.keys().filter(|other| other.starts_with(path)).cloned().collect()
    }
}

impl Storage for Memory {
    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        let files = self.files();
        let file = files.by_path.get(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(Box::new(Cursor::new(file.bytes.clone())))
    }

    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        let files = self.files();
        if let Some(file) = files.by_path.get(path) {
            let modified = UNIX_EPOCH + Duration::from_secs(file.modified);
            return Ok(FileInfo { length: file.bytes.len() as u64, modified });
        }
        if files.paths_at(path).is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        Ok(FileInfo { length: 0, modified: UNIX_EPOCH })
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        let first_name = |path: &PathBuf| {
            let name = path.strip_prefix(folder).ok()?.iter().next()?;
            Some(name.to_string_lossy().into_owned())
        };
        let names: BTreeSet<String> = self.files().by_path.keys().filter_map(first_name).collect();
        names.into_iter().collect()
    }

    fn write_at(&self, path: &Path, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut files = self.files_to_write()?;
        let mut cursor = Cursor::new(&mut files.modify(path).bytes);
        cursor.set_position(offset);
        io::Write::write_all(&mut cursor, bytes)
    }

    fn truncate(&self, path: &Path, length: u64) -> io::Result<()> {
        self.files_to_write()?.modify(path).bytes.truncate(length as usize);
        Ok(())
    }

    fn sync(&self, path: &Path) -> io::Result<()> {
        let mut files = self.files_to_write()?;
        let file = files.by_path.get_mut(path).ok_or(io::ErrorKind::NotFound)?;
        file.sync();
        Ok(())
    }

    fn replace(&self, path: &Path, contents: Contents) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        let mut files = self.files_to_write()?;
        let file = files.modify(path);
        file.bytes = bytes;
        file.sync();
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let mut files = self.files_to_write()?;
        let old_paths = files.paths_at(from);
        if old_paths.is_empty() {
            return Err(io::ErrorKind::NotFound.into());
        }
        for old_path in old_paths {
            let rest = old_path.iter().skip(from.iter().count());
            let new_path: PathBuf = to.iter().chain(rest).collect();
            let file = files.by_path.remove(&old_path).unwrap_or_default();
            files.by_path.insert(new_path, file);
        }
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files_to_write()?.by_path.remove(path).ok_or(io::ErrorKind::NotFound)?;
        Ok(())
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.files_to_write()?.by_path.retain(|path, _| !path.starts_with(folder));
        Ok(())
    }

    /// There is no other process to take over from, so a folder that is held is always refused.
    fn lock(&self, folder: &Path, _if_held: IfHeld) -> Result<Box<dyn FolderLock>, LockError> {
        if !self.files().locked_folders.insert(folder.into()) {
            return Err(LockError::Held);
        }
        Ok(Box::new(MemoryLock { memory: self.clone(), folder: folder.into() }))
    }

    fn has_slow_syncs(&self) -> bool {
        false
    }
}

struct MemoryLock {
    memory: Memory,
    folder: PathBuf,
}

impl FolderLock for MemoryLock {
    fn is_in_place(&self) -> io::Result<bool> {
        Ok(true)
    }
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.memory.files().locked_folders.remove(&self.folder);
    }
}
