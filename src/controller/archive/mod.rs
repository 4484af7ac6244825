//! All that a profile keeps besides the games in hand: the record, saves, replays, teams and notes.

mod notes;
mod quota;
pub(super) mod record;
mod replays;
mod results;
mod saves;
mod teams;

use thiserror::Error;

use self::results::TourReport;
pub use self::{
    notes::Notes,
    quota::Quota,
    record::{Ending, Record, RecordedMission},
    saves::{LoadedSave, Origin, SaveFile},
};
pub(super) use self::{
    notes::{NOTES, StoredNotes},
    replays::report_of,
};
use super::games::Games;
use crate::store::{Document, FileName, Folder, Profile, Slots, StoreError, Stored};

pub(super) const RECORD: &str = "record";

#[derive(Debug, Error)]
pub enum ArchiveError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error(
        "this server lets you keep at most {} files of that kind: delete one first",
        Quota::MOST_FILES
    )]
    TooManyFiles,
    #[error("this server lets you keep at most {} KiB of saves and teams: delete one first", .0 / 1024)]
    TooManyBytes(u64),
}

pub struct Archive {
    profile: Profile,
    /// Only a host sets one.
    quota: Option<Quota>,
    pub(super) record: Slots<Record>,
    pub notes: Notes,
    /// The reports of tours that are in the record, and have yet to be written.
    reports_due: Vec<TourReport>,
}

impl Archive {
    pub(super) fn open(
        profile: &Profile,
        quota: Option<Quota>,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        Ok(Self {
            profile: profile.clone(),
            quota,
            record: Slots::open(profile.folder(), RECORD, notices)?,
            notes: Notes::open(profile.folder(), notices)?,
            reports_due: Vec::new(),
        })
    }

    /// Reads a profile's record, even while a game is running.
    pub fn peek_record(profile: &Profile) -> Result<Record, StoreError> {
        Slots::peek(profile.folder(), RECORD)
    }

    pub fn record(&self) -> &Record {
        self.record.get()
    }

    /// The names of a folder's files, newest first.
    pub fn names(&self, folder: Folder) -> Vec<FileName> {
        self.profile.list(folder)
    }

    pub fn has_saves(&self) -> bool {
        !self.names(Folder::Saves).is_empty()
    }

    pub fn has_replays(&self) -> bool {
        !self.names(Folder::Replays).is_empty()
    }

    pub fn delete(&self, folder: Folder, name: &FileName) -> Result<(), StoreError> {
        let path = self.profile.path(folder, name);
        if folder == Folder::Replays {
            _ = replays::report_of(&path).remove();
        }
        path.remove()
    }

    pub(super) fn has_outdated_files(&self) -> bool {
        self.record.is_outdated() || self.notes.is_outdated()
    }

    /// Writes a file that the player asked for, if it is within the host's limits.
    fn write_for_player<T: Stored>(
        &self,
        folder: Folder,
        name: &FileName,
        document: &Document<T>,
        games: &Games,
    ) -> Result<(), ArchiveError> {
        if let Some(quota) = self.quota {
            self.check_room(quota, folder, name, document, games)?;
        }
        Ok(document.write(&self.profile.path(folder, name))?)
    }

    fn check_room<T: Stored>(
        &self,
        quota: Quota,
        folder: Folder,
        name: &FileName,
        document: &Document<T>,
        games: &Games,
    ) -> Result<(), ArchiveError> {
        let automatic_saves = self.automatic_saves();
        let is_automatic = |name: &FileName| {
            folder == Folder::Saves && automatic_saves.iter().any(|(other, _)| other == name)
        };
        let others =
            self.names(folder).into_iter().filter(|other| other != name && !is_automatic(other));
        if others.count() >= Quota::MOST_FILES {
            return Err(ArchiveError::TooManyFiles);
        }

        // Automatic saves, journals and replays have shares of their own.
        let mut not_counted = automatic_saves.iter().map(|(_, bytes)| bytes).sum::<u64>()
            + games.journal_bytes()
            + self.profile.bytes_in(Folder::Replays);
        let path = self.profile.path(folder, name);
        // A damaged file is set aside rather than replaced, and so frees nothing.
        if !is_automatic(name) && Document::<T>::read(&path).is_ok() {
            not_counted += path.length();
        }
        let used = self.profile.bytes().saturating_sub(not_counted);
        if used + document.length() > quota.for_the_player() {
            return Err(ArchiveError::TooManyBytes(quota.for_the_player()));
        }
        Ok(())
    }

    /// On a host, the oldest of some files make room for the newest. They come newest first, each
    /// with its size. Returns the names of those that have gone.
    fn trim(&self, folder: Folder, files: impl FnOnce() -> Vec<(FileName, u64)>) -> Vec<FileName> {
        let Some(quota) = self.quota else { return Vec::new() };
        let mut surplus = quota.surplus(files());
        surplus.retain(|name| self.delete(folder, name).is_ok());
        surplus
    }
}
