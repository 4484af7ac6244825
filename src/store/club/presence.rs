//! The files that say who is on, and who is watching whom. Reading them costs the same however
//! many members are away.

use std::{
    fs::{self, File},
    io::{Seek, Write},
    path::PathBuf,
    time::SystemTime,
};

use super::ClubFolder;
use crate::store::{
    FileName, StoreError, Stored,
    envelope::{self, Envelope},
    file::{self, entries, name_of},
    lock::is_granted,
};

/// A member is on for as long as this file is locked.
const LOCK_SUFFIX: &str = ".lock";
/// This file says what they are doing.
const CARD_SUFFIX: &str = ".presence";
/// This folder has an empty file for each of their watchers.
const WATCHERS_SUFFIX: &str = ".watchers";

/// Says that a member is on, for as long as it is held, and what they are doing.
pub struct PresenceFile {
    card: File,
    _lock: File,
}

impl PresenceFile {
    /// A failure is no reason to stop playing.
    pub fn show(&mut self, doing: &impl Stored) {
        _ = envelope::seal(0, doing)
            .and_then(|bytes| self.card.rewind().and(self.card.write_all(&bytes)));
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
            if member == self.own || !self.is_on(&member) {
                _ = file::remove(&self.presence_path(&member, LOCK_SUFFIX));
                _ = file::remove(&self.presence_path(&member, CARD_SUFFIX));
                // This fails, as it should, while anyone is still watching for their return.
                _ = fs::remove_dir(self.presence_path(&member, WATCHERS_SUFFIX));
            }
        }
        let path = self.presence_path(&self.own, LOCK_SUFFIX);
        let create = || {
            // It is locked before it has its name, so that no reader can be in the way.
            let draft = file::draft_of(&path)?;
            draft.as_file().lock()?;
            let lock = draft.persist(&path)?;
            let card = file::open_in_place(&self.presence_path(&self.own, CARD_SUFFIX))?;
            Ok(PresenceFile { card, _lock: lock })
        };
        create().map_err(StoreError::io(&path))
    }

    /// Those who are on, and any who have left since the last arrival, in order of name.
    pub fn members_with_presence_files(&self) -> Vec<FileName> {
        let mut members: Vec<FileName> = entries(&self.shared("on"))
            .filter_map(|entry| name_of(&entry).strip_suffix(LOCK_SUFFIX)?.parse().ok())
            .collect();
        members.sort();
        members
    }

    /// What a member who is on is doing, and when they last did anything.
    pub fn presence<T: Stored>(&self, member: &FileName) -> Option<(T, SystemTime)> {
        if !self.is_on(member) {
            return None;
        }
        let path = self.presence_path(member, CARD_SUFFIX);
        let read = || Envelope::of_value(&File::open(&path).ok()?).ok()?.decode().ok();
        // The card may be caught as it is rewritten.
        let doing = read().or_else(read).or_else(read)?;
        Some((doing, path.metadata().ok()?.modified().ok()?))
    }

    pub fn start_watching(&self, member: &FileName) {
        _ = file::open_in_place(&self.watcher_path(member));
    }

    pub fn stop_watching(&self, member: &FileName) {
        _ = file::remove(&self.watcher_path(member));
    }

    /// Those who have started to watch this member and not stopped. Some may have been killed.
    pub fn possible_watchers(&self) -> Vec<FileName> {
        entries(&self.presence_path(&self.own, WATCHERS_SUFFIX))
            .filter_map(|entry| name_of(&entry).parse().ok())
            .collect()
    }

    /// The system lets go of a lock however its holder ends.
    fn is_on(&self, member: &FileName) -> bool {
        let Ok(lock) = File::open(self.presence_path(member, LOCK_SUFFIX)) else { return false };
        matches!(is_granted(lock.try_lock_shared()), Ok(false))
    }

    fn presence_path(&self, member: &FileName, suffix: &str) -> PathBuf {
        self.shared("on").join(format!("{member}{suffix}"))
    }

    fn watcher_path(&self, watched: &FileName) -> PathBuf {
        self.presence_path(watched, WATCHERS_SUFFIX).join(self.own.as_str())
    }
}
