//! Files: their formats, the ways of writing them safely, and the profile that holds them. What is
//! in them means nothing here.

mod bell;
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
mod shared_log;
mod slots;

#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;

pub use bell::Bell;
pub use club::{ClubFolder, PresenceFile};
pub use document::Document;
pub use error::StoreError;
pub use file::{Excerpt, length, read_bytes, remove, write_bytes, write_through_links};
pub use format::{Format, Stored, Tree, TreeExt};
pub use journal::{Bookmark, Journal, JournalReader, JournalRecord};
pub use lock::IfHeld;
pub use name::FileName;
pub use pending::PendingChange;
pub use profile::{Folder, Profile};
pub use shared_log::SharedLog;
pub use slots::{Checkpoint, Slots};
