//! The files that say who is on, and who is watching whom. Reading them costs the same however
//! many members are away.

use std::{
    fs::{self, File},
    time::SystemTime,
};

use super::ClubFolder;
use crate::store::{
    FileName, StoragePath, StoreError, Stored, envelope,
    storage::disk::{self, is_granted},
};

/// A member is on for as long as this file is locked.
const LOCK_SUFFIX: &str = ".lock";
/// This file says what they are doing.
const CARD_SUFFIX: &str = ".presence";
/// This folder has an empty file for each of their watchers.
const WATCHERS_SUFFIX: &str = ".watchers";

/// Says that a member is on, for as long as it is held, and what they are doing.
pub struct PresenceFile {
    card: StoragePath,
    _lock: File,
}

impl PresenceFile {
    /// Rewrites the card. A failure is no reason to stop playing.
    pub fn show(&self, doing: &impl Stored) {
        if let Ok(bytes) = envelope::seal(0, doing) {
            _ = self.card.write_at(0, &bytes);
        }
    }
}

impl ClubFolder {
    /// Marks this member as on, and clears away the files of those who have gone. The profile's
    /// lock must be held.
    pub fn arrive(&self) -> Result<PresenceFile, StoreError> {
        // Without this lock, a file could be cleared away between being made and being locked.
        let _arrivals = self.lock("arrivals")?;
        for member in self.members_with_presence_files() {
            // A game whose profile was deleted may still hold this member's old files.
            if member == self.own_name || !self.is_on(&member) {
                _ = self.presence_path(&member, LOCK_SUFFIX).remove();
                _ = self.presence_path(&member, CARD_SUFFIX).remove();
                // This fails, as it should, while anyone is still watching for their return.
                _ = fs::remove_dir(self.presence_path(&member, WATCHERS_SUFFIX).as_path());
            }
        }
        let path = self.presence_path(&self.own_name, LOCK_SUFFIX);
        let create = || {
            // It is locked before it has its name, so that no reader can be in the way.
            let draft = disk::draft_of(path.as_path())?;
            draft.as_file().lock()?;
            let lock = draft.persist(path.as_path())?;
            let card = self.presence_path(&self.own_name, CARD_SUFFIX);
            Ok(PresenceFile { card, _lock: lock })
        };
        create().map_err(path.io_error())
    }

    /// Those who are on, and any who have left since the last arrival, in order of name.
    pub fn members_with_presence_files(&self) -> Vec<FileName> {
        let mut members: Vec<FileName> = disk::names_in(self.shared("on").as_path())
            .filter_map(|name| name.strip_suffix(LOCK_SUFFIX)?.parse().ok())
            .collect();
        members.sort();
        members
    }

    pub fn members_on(&self) -> Vec<FileName> {
        let mut members = self.members_with_presence_files();
        members.retain(|member| self.is_on(member));
        members
    }

    /// What a member who is on is doing, and when they last did anything.
    pub fn presence<T: Stored>(&self, member: &FileName) -> Option<(T, SystemTime)> {
        if !self.is_on(member) {
            return None;
        }
        let path = self.presence_path(member, CARD_SUFFIX);
        let read = || envelope::read_value(&path).ok();
        // The card may be caught as it is rewritten.
        let (doing, _generation) = read().or_else(read).or_else(read)?;
        Some((doing, path.modified()?))
    }

    pub fn start_watching(&self, member: &FileName) {
        _ = self.watcher_path(member).truncate(0);
    }

    pub fn stop_watching(&self, member: &FileName) {
        _ = self.watcher_path(member).remove();
    }

    /// Those who have started to watch this member and not stopped. Some may have been killed.
    pub fn possible_watchers(&self) -> Vec<FileName> {
        disk::names_in(self.presence_path(&self.own_name, WATCHERS_SUFFIX).as_path())
            .filter_map(|name| name.parse().ok())
            .collect()
    }

    /// The system lets go of a lock however its holder ends.
    fn is_on(&self, member: &FileName) -> bool {
        let Ok(lock) = File::open(self.presence_path(member, LOCK_SUFFIX).as_path()) else {
            return false;
        };
        matches!(is_granted(lock.try_lock_shared()), Ok(false))
    }

    fn presence_path(&self, member: &FileName, suffix: &str) -> StoragePath {
        self.shared("on").join(format!("{member}{suffix}"))
    }

    fn watcher_path(&self, watched: &FileName) -> StoragePath {
        self.presence_path(watched, WATCHERS_SUFFIX).join(self.own_name.as_str())
    }
}
