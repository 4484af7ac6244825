//! Storage in a browser. Files are read from a copy in memory, and each write goes to the browser's
//! local storage first, so it is safe from a reload as soon as it returns.

mod items;

#[cfg(test)]
mod tests;

use std::{
    io::{self, Cursor, Read, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

pub use self::items::LocalStorage;
use self::items::{key_of, read_all, value_of};
use super::{
    Contents, FileInfo, FolderLock, IfHeld, LockError, Memory, ReadSeek, Storage,
    disk::DRAFT_SUFFIX,
};
use crate::{dice::entropy, store::Folder};

/// This item names the tab that may write, which is the one that was opened last.
const OWNER_KEY: &str = "cadre-tab";

/// The path of a profile has this many names in it.
const PROFILE_DEPTH: usize = 2;

/// Clones share the same files.
#[derive(Clone)]
pub struct BrowserStorage {
    local: Arc<dyn LocalStorage>,
    files: Memory,
    state: Arc<Mutex<TabState>>,
}

#[derive(Default)]
struct TabState {
    /// This is what the owner's item holds while this tab is the owner. Full storage may have had no room for it.
    token: Option<String>,
    last_serial: u64,
    has_dropped_replays: bool,
}

impl BrowserStorage {
    /// Takes the storage over from any other tab, and reads what it holds.
    pub fn take_over(local: Arc<dyn LocalStorage>) -> Self {
        let storage = Self { local, files: Memory::default(), state: Arc::default() };
        storage.state().token = storage.claim().ok().or_else(|| storage.local.get(OWNER_KEY));
        for file in read_all(storage.local.as_ref()) {
            storage.state().last_serial = file.serial;
            _ = storage.files.write_at(&file.path, 0, &file.bytes);
        }
        storage
    }

    /// Whether another tab has been opened since this one, which may then write no more.
    pub fn is_taken_over(&self) -> bool {
        self.local.get(OWNER_KEY) != self.state().token
    }

    /// Says whether no tab at all has the storage, as when the player clears the site's data.
    pub fn has_been_cleared(&self) -> bool {
        self.local.get(OWNER_KEY).is_none()
    }

    /// Says whether any replay has had to go for lack of room since this was last asked.
    pub fn take_dropped_replays(&self) -> bool {
        std::mem::take(&mut self.state().has_dropped_replays)
    }

    fn state(&self) -> MutexGuard<'_, TabState> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Every token is as long as any other, so even full storage has room to replace one.
    fn claim(&self) -> io::Result<String> {
        let token = format!("{:016x}", entropy());
        self.local.set(OWNER_KEY, &token)?;
        Ok(token)
    }

    fn check_owner(&self) -> io::Result<()> {
        if self.is_taken_over() {
            return Err(io::Error::other("the game has been opened in another tab"));
        }
        if self.state().token.is_none() {
            let token = self.claim()?;
            self.state().token = Some(token);
        }
        Ok(())
    }

    fn contents(&self, path: &Path) -> Vec<u8> {
        let mut bytes = Vec::new();
        _ = self.files.open(path).and_then(|mut file| file.read_to_end(&mut bytes));
        bytes
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.check_owner()?;
        let serial = self.state().last_serial.saturating_add(1);
        self.state().last_serial = serial;
        match self.set_making_room(path, &value_of(serial, bytes)) {
            // A game waits for its replay to be written, so one that does not fit is kept for this visit alone.
            Err(_) if is_expendable(path) => self.state().has_dropped_replays |= is_a_replay(path),
            written => written?,
        }
        self.files.replace(path, &mut |output| output.write_all(bytes))
    }

    /// Removes as few replays as it takes. If removing them all would not do, none is removed.
    fn set_making_room(&self, path: &Path, value: &str) -> io::Result<()> {
        let key = key_of(path);
        let Err(no_room) = self.local.set(&key, value) else { return Ok(()) };
        let mut removed = Vec::new();
        for other in self.giving_way_to(path) {
            let Some(old_value) = self.local.get(&key_of(&other)) else { continue };
            self.local.remove(&key_of(&other));
            removed.push((other, old_value));
            if self.local.set(&key, value).is_ok() {
                self.state().has_dropped_replays |=
                    removed.iter().any(|(gone, _)| is_a_replay(gone));
                return Ok(());
            }
        }
        for (other, old_value) in removed {
            _ = self.local.set(&key_of(&other), &old_value);
        }
        Err(no_room)
    }

    /// Lists the files that may be removed to make room for one: the reports of replays, which only
    /// repeat them, and then the replays, oldest first and the file's own profile first. An import takes
    /// room only from itself.
    fn giving_way_to(&self, path: &Path) -> Vec<PathBuf> {
        let draft =
            path.ancestors().find(|folder| folder.to_string_lossy().ends_with(DRAFT_SUFFIX));
        let mut others = self.files.paths_at(draft.unwrap_or(Path::new("")));
        let may_take_replays = is_a_replay(path) || !is_expendable(path);
        others.retain(|other| {
            other != path && is_expendable(other) && (may_take_replays || !is_a_replay(other))
        });
        let modified = |other: &Path| self.files.info(other).ok().map(|info| info.modified);
        let profile: PathBuf = path.iter().take(PROFILE_DEPTH).collect();
        let is_anothers = |other: &Path| !other.starts_with(&profile);
        others
            .sort_by_cached_key(|other| (is_a_replay(other), is_anothers(other), modified(other)));
        others
    }

    /// The old item goes first, since there may be no room for both.
    fn move_item(&self, from: &Path, to: &Path) -> io::Result<()> {
        let Some(value) = self.local.get(&key_of(from)) else { return Ok(()) };
        self.local.remove(&key_of(from));
        self.local
            .set(&key_of(to), &value)
            .inspect_err(|_| _ = self.local.set(&key_of(from), &value))
    }
}

fn is_expendable(path: &Path) -> bool {
    // A profile may itself be called "replays", so the folder must be inside one.
    path.parent().is_some_and(|folder| {
        folder.ends_with(Folder::Replays.name()) && folder.iter().count() > PROFILE_DEPTH
    })
}

fn is_a_replay(path: &Path) -> bool {
    path.to_string_lossy().ends_with(Folder::Replays.suffix())
}

impl Storage for BrowserStorage {
    fn open(&self, path: &Path) -> io::Result<Box<dyn ReadSeek>> {
        self.files.open(path)
    }

    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        self.files.info(path)
    }

    fn list(&self, folder: &Path) -> Vec<String> {
        self.files.list(folder)
    }

    fn write_at(&self, path: &Path, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = Cursor::new(self.contents(path));
        file.set_position(offset);
        file.write_all(bytes)?;
        self.write(path, file.get_ref())
    }

    fn truncate(&self, path: &Path, length: u64) -> io::Result<()> {
        let mut bytes = self.contents(path);
        bytes.truncate(usize::try_from(length).unwrap_or(usize::MAX));
        self.write(path, &bytes)
    }

    /// The browser decides when its storage reaches the disk.
    fn sync(&self, path: &Path) -> io::Result<()> {
        self.files.info(path).map(drop)
    }

    fn replace(&self, path: &Path, contents: Contents) -> io::Result<()> {
        let mut bytes = Vec::new();
        contents(&mut bytes)?;
        self.write(path, &bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.check_owner()?;
        for old_path in self.files.paths_at(from) {
            let rest = old_path.iter().skip(from.iter().count());
            self.move_item(&old_path, &to.iter().chain(rest).collect::<PathBuf>())?;
        }
        self.files.rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.files.info(path)?;
        self.remove_folder(path)
    }

    fn remove_folder(&self, folder: &Path) -> io::Result<()> {
        self.check_owner()?;
        for path in self.files.paths_at(folder) {
            self.local.remove(&key_of(&path));
        }
        self.files.remove_folder(folder)
    }

    /// A tab has all the profiles or none, so there is nothing more to claim.
    fn lock(&self, _folder: &Path, _if_held: IfHeld) -> Result<Box<dyn FolderLock>, LockError> {
        Ok(Box::new(self.clone()))
    }

    fn has_slow_syncs(&self) -> bool {
        false
    }
}

impl FolderLock for BrowserStorage {
    fn is_in_place(&self) -> io::Result<bool> {
        Ok(!self.is_taken_over())
    }
}
