//! Files: their formats, the ways of writing them safely, and the profile that holds them. What is
//! in them means nothing here.

mod club;
mod document;
mod envelope;
mod error;
mod file;
mod format;
mod journal;
mod lock;
mod name;
mod paths;
mod pending;
mod profile;
mod slots;
mod upgrade;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use club::{Bell, ClubFolder, LogPosition, LogReader, PresenceFile, SharedLog};
pub use document::Document;
pub use error::StoreError;
pub use file::{Excerpt, length, read_bytes, remove, write_bytes, write_through_links};
pub use format::{Format, LARGEST_GROWING_PAYLOAD, Stored, Tree, TreeExt, is_stored_alike};
pub use journal::{Bookmark, Journal, JournalReader, JournalRecord};
pub use lock::IfHeld;
pub use name::FileName;
pub use paths::{hide_folders, shown};
pub use pending::PendingChange;
pub use profile::{Folder, Profile};
pub use slots::{Checkpoint, Slots};
