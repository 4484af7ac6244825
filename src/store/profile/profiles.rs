//! The profiles in a storage that has no club, and which of them is being played.

use super::Profile;
use crate::store::{FileName, StoragePath, StoreError, paths::PROFILES};

/// This file holds the name of the profile that was last played.
const CHOSEN: &str = "chosen-profile";
const LONGEST_CHOICE: u64 = 1024;

#[derive(Clone)]
pub struct Profiles {
    root: StoragePath,
}

impl Profiles {
    pub fn within(root: StoragePath) -> Self {
        Self { root }
    }

    pub fn names(&self) -> Vec<FileName> {
        let folders = self.root.join(PROFILES).children();
        let mut names: Vec<_> =
            folders.iter().filter_map(|folder| folder.file_name().parse().ok()).collect();
        names.sort();
        names
    }

    pub fn get(&self, name: FileName) -> Profile {
        Profile::alone(self.root.join(PROFILES).join(name.as_str()), name)
    }

    pub fn chosen(&self) -> Profile {
        let bytes = self.root.join(CHOSEN).read(LONGEST_CHOICE).unwrap_or_default();
        self.get(String::from_utf8_lossy(&bytes).parse().unwrap_or_default())
    }

    pub fn choose(&self, name: &FileName) -> Result<(), StoreError> {
        self.root.join(CHOSEN).write(name.as_str().as_bytes())
    }
}
