//! Where one player's files are.

mod install;
mod lock;
mod profiles;
mod upgrade;

use std::{cmp::Reverse, path::Path};

use directories::ProjectDirs;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::{lock::ProfileLock, profiles::Profiles};

use super::{
    ClubFolder, FileName, StoragePath, StoreError,
    paths::{JOURNAL_SUFFIX, PROFILES, journal_in},
    storage::SET_ASIDE_INFIX,
};

const SETTINGS: &str = "settings.toml";

/// A folder of a profile, whose files are known by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray, Serialize, Deserialize)]
pub enum Folder {
    Saves,
    Replays,
    Teams,
    TourReports,
}

impl Folder {
    pub(super) fn path_in(self, profile: &StoragePath, name: &FileName) -> StoragePath {
        profile.join(self.name()).join(format!("{name}{}", self.suffix()))
    }

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Replays => "replays",
            Self::Teams => "teams",
            Self::TourReports => "tours",
        }
    }

    pub(super) fn suffix(self) -> &'static str {
        match self {
            Self::Saves => ".save",
            Self::Replays => ".replay",
            Self::Teams => ".team",
            Self::TourReports => ".txt",
        }
    }
}

/// Anyone may read a profile, but only the holder of its [`ProfileLock`] may write to it.
#[derive(Clone)]
pub struct Profile {
    name: FileName,
    folder: StoragePath,
    settings: StoragePath,
    club: Option<ClubFolder>,
}

impl Profile {
    /// Finds a profile on the disk, in `data_dir` or else in the system's usual place. The others
    /// there are its club.
    pub fn locate(data_dir: Option<&Path>, name: FileName) -> Result<Self, StoreError> {
        let (data, config) = match data_dir {
            Some(folder) => (StoragePath::on_disk(folder), StoragePath::on_disk(folder)),
            None => {
                let usual = ProjectDirs::from("", "", "cadre").ok_or(StoreError::NoHome)?;
                (StoragePath::on_disk(usual.data_dir()), StoragePath::on_disk(usual.config_dir()))
            }
        };
        Ok(Self {
            folder: data.join(PROFILES).join(name.as_str()),
            settings: config.join(PROFILES).join(name.as_str()).join(SETTINGS),
            club: Some(ClubFolder::within(data, name.clone())),
            name,
        })
    }

    /// A profile that has all its files in one folder of any storage, and belongs to no club.
    pub fn alone(folder: StoragePath, name: FileName) -> Self {
        Self { name, settings: folder.join(SETTINGS), folder, club: None }
    }

    pub fn name(&self) -> &FileName {
        &self.name
    }

    pub fn club(&self) -> Option<&ClubFolder> {
        self.club.as_ref()
    }

    pub fn folder(&self) -> &StoragePath {
        &self.folder
    }

    pub fn settings(&self) -> &StoragePath {
        &self.settings
    }

    pub fn path(&self, folder: Folder, name: &FileName) -> StoragePath {
        folder.path_in(&self.folder, name)
    }

    pub fn journal(&self, id: u64) -> StoragePath {
        journal_in(&self.folder, id)
    }

    /// The names of a folder's files, newest first.
    pub fn list(&self, folder: Folder) -> Vec<FileName> {
        let name_and_time = |file: StoragePath| {
            let name: FileName = file.file_name().strip_suffix(folder.suffix())?.parse().ok()?;
            Some((Reverse(file.modified()?), name))
        };
        let mut files: Vec<_> =
            self.subfolder(folder).children().into_iter().filter_map(name_and_time).collect();
        files.sort();
        files.into_iter().map(|(_, name)| name).collect()
    }

    /// The size of every file in the profile.
    pub fn bytes(&self) -> u64 {
        let subfolders: u64 = Folder::VARIANTS.iter().map(|&folder| self.bytes_in(folder)).sum();
        subfolders + bytes_in(&self.folder)
    }

    pub fn bytes_in(&self, folder: Folder) -> u64 {
        bytes_in(&self.subfolder(folder))
    }

    /// Removes the journals that a kill has left with no game. While a damaged file is set aside
    /// they all stay, as one of them may be its journal.
    pub fn remove_journals_except(&self, in_use: &[&StoragePath]) {
        if self.has_damaged_files() {
            return;
        }
        for file in self.folder.children() {
            if file.file_name().ends_with(JOURNAL_SUFFIX) && !in_use.contains(&&file) {
                _ = file.remove();
            }
        }
    }

    /// Deletes the profile's folder, with everything in it.
    pub fn delete(&self) -> Result<(), StoreError> {
        self.folder.remove_folder()
    }

    fn has_damaged_files(&self) -> bool {
        self.folder.children().iter().any(|file| file.file_name().contains(SET_ASIDE_INFIX))
    }

    fn subfolder(&self, folder: Folder) -> StoragePath {
        self.folder.join(folder.name())
    }
}

fn bytes_in(folder: &StoragePath) -> u64 {
    folder.children().iter().map(StoragePath::length).sum()
}
