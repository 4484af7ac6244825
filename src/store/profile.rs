//! Where one player's files are.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
};

use directories::ProjectDirs;
use strum::VariantArray;

use super::{
    ClubFolder, FileName, StoreError,
    file::{DRAFT_SUFFIX, SET_ASIDE_INFIX, entries, name_of},
    lock::{IfHeld, LockError, ProfileLock},
    paths::{JOURNAL_SUFFIX, PROFILES, journal_in},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Folder {
    Saves,
    Replays,
    Teams,
    /// Their reports.
    Tours,
}

impl Folder {
    fn name_and_extension(self) -> (&'static str, &'static str) {
        match self {
            Self::Saves => ("saves", "save"),
            Self::Replays => ("replays", "replay"),
            Self::Teams => ("teams", "team"),
            Self::Tours => ("tours", "txt"),
        }
    }
}

pub struct Profile {
    name: FileName,
    club: ClubFolder,
    folder: PathBuf,
    settings: PathBuf,
    /// Nothing is saved without it.
    lock: Option<ProfileLock>,
}

impl Profile {
    /// Finds a profile, for reading only.
    pub fn locate(data_dir: Option<&Path>, name: FileName) -> Result<Self, StoreError> {
        let usual = || {
            ProjectDirs::from("", "", "cadre")
                .map(|it| (it.data_dir().into(), it.config_dir().into()))
        };
        let roots: Option<(PathBuf, PathBuf)> =
            data_dir.map(|it| (it.into(), it.into())).or_else(usual);
        let (data, config) = roots.ok_or(StoreError::NoHome)?;
        let within = |root: PathBuf| root.join(PROFILES).join(name.to_string());
        Ok(Self {
            club: ClubFolder::within(&data, name.clone()),
            folder: within(data),
            settings: within(config).join("settings.toml"),
            name,
            lock: None,
        })
    }

    /// Claims the profile until it is dropped, and clears away drafts that a kill has left.
    pub fn lock(mut self, if_held: IfHeld) -> Result<Self, StoreError> {
        match ProfileLock::acquire(&self.folder, if_held) {
            Ok(lock) => self.lock = Some(lock),
            // Play goes on unsaved, and `check_lock` takes the lock once the disk allows it.
            Err(LockError::CannotCreate(_)) => return Ok(self),
            Err(LockError::Held) => return Err(StoreError::InUse(self.name)),
            Err(LockError::Io(source)) => {
                return Err(StoreError::NoLock { folder: self.folder, source });
            }
        }
        let subfolders = Folder::VARIANTS.iter().map(|&folder| self.subfolder(folder));
        for folder in subfolders.chain([self.folder.clone()]) {
            for draft in entries(&folder).filter(|entry| name_of(entry).ends_with(DRAFT_SUFFIX)) {
                _ = fs::remove_file(draft.path());
            }
        }
        Ok(self)
    }

    /// Succeeds only while this game alone may write to the profile.
    pub fn check_lock(&mut self) -> Result<(), StoreError> {
        if let Some(lock) = &self.lock {
            let is_in_place = lock.is_in_place().map_err(StoreError::io(&self.folder))?;
            return if is_in_place { Ok(()) } else { Err(StoreError::Removed(self.name.clone())) };
        }
        match ProfileLock::acquire_late(&self.folder) {
            Ok(lock) => {
                self.lock = Some(lock);
                Ok(())
            }
            Err(LockError::Held) => Err(StoreError::Displaced(self.name.clone())),
            Err(LockError::CannotCreate(source) | LockError::Io(source)) => {
                Err(StoreError::Io { path: self.folder.clone(), source })
            }
        }
    }

    /// Deletes the profile's folder, with everything in it.
    pub fn delete(self) -> Result<(), StoreError> {
        fs::remove_dir_all(&self.folder).map_err(StoreError::io(&self.folder))
    }

    /// Whether a damaged file has been set aside in the profile's own folder.
    pub(super) fn has_damaged_files(&self) -> bool {
        entries(&self.folder).any(|entry| name_of(&entry).contains(SET_ASIDE_INFIX))
    }

    pub fn name(&self) -> &FileName {
        &self.name
    }

    pub fn club(&self) -> &ClubFolder {
        &self.club
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn settings(&self) -> &Path {
        &self.settings
    }

    pub fn path(&self, folder: Folder, name: &FileName) -> PathBuf {
        self.subfolder(folder).join(format!("{name}.{}", folder.name_and_extension().1))
    }

    pub fn journal(&self, id: u64) -> PathBuf {
        journal_in(&self.folder, id)
    }

    /// Removes the journals that a kill has left with no game. While a damaged file is set aside
    /// they all stay, as one may be its journal.
    pub fn remove_journals_except(&self, in_use: &[&Path]) {
        if self.has_damaged_files() {
            return;
        }
        let journals = entries(&self.folder).filter(|it| name_of(it).ends_with(JOURNAL_SUFFIX));
        for path in journals.map(|it| it.path()).filter(|path| !in_use.contains(&path.as_path())) {
            _ = fs::remove_file(path);
        }
    }

    /// The size of every file in the profile.
    pub fn bytes(&self) -> u64 {
        let subfolders: u64 = Folder::VARIANTS.iter().map(|&folder| self.bytes_in(folder)).sum();
        subfolders + bytes_in(&self.folder)
    }

    pub fn bytes_in(&self, folder: Folder) -> u64 {
        bytes_in(&self.subfolder(folder))
    }

    fn subfolder(&self, folder: Folder) -> PathBuf {
        self.folder.join(folder.name_and_extension().0)
    }

    /// Newest first.
    pub fn list(&self, folder: Folder) -> Vec<FileName> {
        let (_, extension) = folder.name_and_extension();
        let mut found: Vec<(_, FileName)> = entries(&self.subfolder(folder))
            .filter_map(|entry| {
                let file = name_of(&entry);
                let name = file.strip_suffix(extension)?.strip_suffix('.')?.parse().ok()?;
                Some((entry.metadata().ok()?.modified().ok()?, name))
            })
            .collect();
        found.sort_by_key(|(modified, name)| (Reverse(*modified), name.clone()));
        found.into_iter().map(|(_, name)| name).collect()
    }
}

fn bytes_in(folder: &Path) -> u64 {
    let files = entries(folder).filter_map(|entry| entry.metadata().ok()).filter(|it| it.is_file());
    files.map(|file| file.len()).sum()
}
