//! A file that only grows: a title, then records. Adding one costs the same however long it is.

mod reader;
pub(super) mod record;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};

pub use reader::JournalReader;

use self::record::Codec;
use super::{Excerpt, Format, StoragePath, StoreError, Stored, envelope};

/// While the disk takes nothing, records wait in memory up to this many bytes.
const LONGEST_BACKLOG: usize = 8 << 20;

pub trait JournalRecord: Stored {
    type Title: Stored + Clone;
}

/// How far a journal had got, for a save to carry on from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    format: Format,
    pub length: u64,
}

impl Bookmark {
    pub const START: Self = Self { format: Format::CURRENT, length: 0 };
}

pub struct Journal<R: JournalRecord> {
    path: StoragePath,
    title: R::Title,
    written: Bookmark,
    /// Records that have yet to be written, already packed.
    backlog: Vec<u8>,
    codec: Codec,
    /// The file may go on past `written`, with records that no save knows of or with a torn one.
    may_have_excess: bool,
    /// The file has damage, which must be copied aside before it is written over.
    has_damage: bool,
    has_lost_records: bool,
}

impl<R: JournalRecord> Journal<R> {
    pub fn new(path: StoragePath, title: R::Title) -> Self {
        Self {
            path,
            title,
            written: Bookmark::START,
            backlog: Vec::new(),
            codec: Codec::default(),
            may_have_excess: true,
            has_damage: false,
            has_lost_records: false,
        }
    }

    /// Carries on from a bookmark, or from the last whole record if some have been lost since.
    pub fn resume(path: StoragePath, title: R::Title, from: Bookmark) -> Result<Self, StoreError> {
        let mut journal = Self::new(path, title);
        let file_length = journal.path.length();
        match JournalReader::open(&journal.path) {
            Ok(reader) => {
                let format = reader.format();
                // A journal that was migrated after the bookmark was made ends where the bookmark did.
                let wanted =
                    if format == from.format { from.length.min(file_length) } else { file_length };
                journal.written = Bookmark { format, length: reader.up_to(wanted).whole_length()? };
                journal.has_damage = journal.written.length < wanted;
            }
            Err(error) if error.is_missing() => {}
            Err(error) if error.is_damage() => journal.has_damage = file_length > 0,
            Err(error) => return Err(error),
        }
        let is_too_short = if journal.written.format == from.format {
            journal.written.length < from.length
        } else {
            // Lengths in different formats cannot be compared.
            journal.written.length == 0 && from.length > 0
        };
        journal.has_lost_records = journal.has_damage || is_too_short;
        Ok(journal)
    }

    pub fn path(&self) -> &StoragePath {
        &self.path
    }

    pub fn bookmark(&self) -> Bookmark {
        self.written
    }

    /// Whether records that it had when it was last saved are gone.
    pub fn has_lost_records(&self) -> bool {
        self.has_lost_records
    }

    /// Queues records for the next [`Self::flush`].
    pub fn push(&mut self, records: &[R]) -> Result<(), StoreError> {
        if self.backlog.len() > LONGEST_BACKLOG {
            return Err(self.path.io_error()(io::ErrorKind::StorageFull.into()));
        }
        for record in records {
            self.codec.pack(record, &mut self.backlog).map_err(self.path.io_error())?;
        }
        Ok(())
    }

    /// Writes what is queued. Whatever fails stays queued.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        if self.has_damage {
            self.path.copy_aside()?;
            self.has_damage = false;
        }
        if self.written.format != Format::CURRENT {
            self.migrate()?;
        }
        if self.backlog.is_empty() && self.written.length > 0 {
            return Ok(());
        }
        self.append()
    }

    pub fn reader(&self) -> Result<JournalReader, StoreError> {
        Ok(JournalReader::open(&self.path)?.up_to(self.written.length))
    }

    /// Writes what is queued, and gives the whole journal for copying.
    pub fn contents(&mut self) -> Result<Excerpt, StoreError> {
        self.flush()?;
        Ok(Excerpt { file: self.path.clone(), range: 0..self.written.length })
    }

    fn append(&mut self) -> Result<(), StoreError> {
        if self.may_have_excess {
            self.path.truncate(self.written.length)?;
        }
        let mut bytes = Vec::new();
        if self.written.length == 0 {
            bytes = envelope::seal(0, &self.title).map_err(self.path.io_error())?;
        }
        bytes.extend(&self.backlog);
        let written = self.path.write_at(self.written.length, &bytes);
        self.may_have_excess = written.is_err();
        written?;
        self.written.length += bytes.len() as u64;
        self.backlog = Vec::new();
        Ok(())
    }

    /// Rewrites an older file in the current format. The old file stays until the new one is durable.
    fn migrate(&mut self) -> Result<(), StoreError> {
        let mut reader = self.reader()?;
        let mut is_cut_short = false;
        self.path.write_with(|output| {
            is_cut_short = !self.convert_records(&mut reader, output)?;
            if is_cut_short {
                self.path.copy_aside().map_err(io::Error::other)?;
            }
            Ok(())
        })?;
        self.has_lost_records |= is_cut_short;
        self.written = Bookmark { format: Format::CURRENT, length: self.path.length() };
        Ok(())
    }

    /// Returns whether every record could be read.
    fn convert_records(
        &self,
        reader: &mut JournalReader,
        output: &mut dyn Write,
    ) -> io::Result<bool> {
        output.write_all(&envelope::seal(0, &self.title)?)?;
        let mut codec = Codec::default();
        for record in reader.records::<R>() {
            let record = match record {
                Ok(record) => record,
                Err(error) if error.is_damage() => return Ok(false),
                Err(error) => return Err(io::Error::other(error)),
            };
            let mut bytes = Vec::new();
            codec.pack(&record, &mut bytes)?;
            output.write_all(&bytes)?;
        }
        Ok(true)
    }
}
