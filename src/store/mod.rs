//! Files: their formats, the ways of writing them safely, and the profile that holds them. What is
//! in them means nothing here.

mod club;
mod document;
mod envelope;
mod error;
mod excerpt;
mod format;
mod journal;
mod name;
mod paths;
mod profile;
mod slots;
mod storage;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use club::{
    AddedRecord, Bell, ClubFolder, ClubLock, LogPosition, LogReader, LogWriter, PresenceFile,
    SharedLog,
};
pub use document::Document;
pub use envelope::{read_value, seal};
pub use error::StoreError;
pub use excerpt::Excerpt;
pub use format::{Format, LARGEST_GROWING_PAYLOAD, Stored, Tree, TreeExt, is_stored_alike};
pub use journal::{Bookmark, Journal, JournalReader, JournalRecord};
pub use name::FileName;
pub use paths::hide_folders;
pub use profile::{Folder, Profile, ProfileLock, Profiles};
pub use slots::{Checkpoint, Slots};
pub use storage::{BrowserStorage, IfHeld, LocalStorage, Memory, Storage, StoragePath};
