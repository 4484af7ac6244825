//! A file that only grows: a title, then records. Adding one costs the same however long it is.

mod reader;
pub(super) mod record;

use std::{
    fs::File,
    io::{self, BufWriter, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use serde::{Deserialize, Serialize};

pub use reader::JournalReader;

use self::record::Codec;
use super::{Excerpt, Format, StoreError, Stored, envelope, file};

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
    path: PathBuf,
    title: R::Title,
    file: Option<File>,
    written: Bookmark,
    /// Records that are yet to be written.
    backlog: Vec<u8>,
    codec: Codec,
    /// Whether the file has damage, to be copied aside before it is written over.
    damaged: bool,
    lost_records: bool,
}

impl<R: JournalRecord> Journal<R> {
    pub fn new(path: PathBuf, title: R::Title) -> Self {
        let (backlog, codec) = Default::default();
        Self {
            path,
            title,
            file: None,
            written: Bookmark::START,
            backlog,
            codec,
            damaged: false,
            lost_records: false,
        }
    }

    /// Carries on from a bookmark, or from the last whole record if some have been lost since.
    pub fn resume(path: PathBuf, title: R::Title, from: Bookmark) -> Result<Self, StoreError> {
        let mut journal = Self::new(path, title);
        match JournalReader::open(&journal.path) {
            Ok(reader) => {
                // One that was migrated after the bookmark was made ends where the bookmark did.
                let (format, length) = (reader.format(), file::length(&journal.path));
                let wanted = if format == from.format { from.length.min(length) } else { length };
                journal.written = Bookmark { format, length: reader.up_to(wanted).whole_length()? };
                journal.damaged = journal.written.length < wanted;
            }
            Err(error) if error.is_missing() => {}
            Err(error) if error.is_damage() => journal.damaged = file::length(&journal.path) > 0,
            Err(error) => return Err(error),
        }
        let least =
            if journal.written.format == from.format { from.length } else { from.length.min(1) };
        journal.lost_records = journal.damaged || journal.written.length < least;
        Ok(journal)
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn bookmark(&self) -> Bookmark {
        self.written
    }

    /// Whether records that it had when it was last saved are gone.
    pub fn has_lost_records(&self) -> bool {
        self.lost_records
    }

    /// Queues records for the next [`Self::flush`].
    pub fn push(&mut self, records: &[R]) -> Result<(), StoreError> {
        if self.backlog.len() > LONGEST_BACKLOG {
            return Err(StoreError::io(&self.path)(io::ErrorKind::StorageFull.into()));
        }
        let packed = records.iter().try_for_each(|it| self.codec.pack(it, &mut self.backlog));
        packed.map_err(StoreError::io(&self.path))
    }

    /// Writes what is queued. Whatever fails stays queued.
    pub fn flush(&mut self) -> Result<(), StoreError> {
        self.migrate()?;
        self.preserve_damage()?;
        if self.backlog.is_empty() && self.written.length > 0 {
            return Ok(());
        }
        self.append().map_err(StoreError::io(&self.path))
    }

    /// The file, if it has been written to, for a checkpoint to sync.
    pub fn file(&self) -> Option<&File> {
        self.file.as_ref()
    }

    pub fn reader(&self) -> Result<JournalReader, StoreError> {
        Ok(JournalReader::open(&self.path)?.up_to(self.written.length))
    }

    /// All of it, as a file.
    pub fn contents(&mut self) -> Result<Excerpt, StoreError> {
        self.flush()?;
        let file = File::open(&self.path).map_err(StoreError::io(&self.path))?;
        Ok(Excerpt { file, range: 0..self.written.length })
    }

    fn preserve_damage(&mut self) -> Result<(), StoreError> {
        if self.damaged {
            file::copy_aside(&self.path)?;
            self.damaged = false;
        }
        Ok(())
    }

    fn append(&mut self) -> io::Result<()> {
        // It is put back only on success, so that a retry starts by cutting off any torn end.
        let mut file = match self.file.take() {
            Some(file) => file,
            None => open_at(&self.path, self.written.length)?,
        };
        let title =
            if self.written.length == 0 { envelope::seal(0, &self.title)? } else { Vec::new() };
        let bytes = [&title[..], &self.backlog].concat();
        file.write_all(&bytes)?;
        self.written.length += bytes.len() as u64;
        (self.file, self.backlog) = (Some(file), Vec::new());
        Ok(())
    }

    /// Rewrites an older file in the current format. It stays until the new one is durable.
    fn migrate(&mut self) -> Result<(), StoreError> {
        if self.written.format == Format::CURRENT {
            return Ok(());
        }
        let path = self.path.clone();
        let draft = file::draft_of(&path).map_err(StoreError::io(&path))?;
        let (mut output, mut codec) = (BufWriter::new(draft.as_file()), Codec::default());
        let title = envelope::seal(0, &self.title).and_then(|title| output.write_all(&title));
        title.map_err(StoreError::io(&path))?;
        for record in self.reader()?.records::<R>() {
            let mut bytes = Vec::new();
            match record {
                Ok(record) => {
                    (codec.pack(&record, &mut bytes).and_then(|()| output.write_all(&bytes)))
                        .map_err(StoreError::io(&path))?
                }
                Err(error) if error.is_damage() => (self.damaged, self.lost_records) = (true, true),
                Err(error) => return Err(error),
            }
        }
        let length = output.stream_position().map_err(StoreError::io(&path))?;
        drop(output);
        self.preserve_damage()?;
        file::publish(draft, &path).map_err(StoreError::io(&path))?;
        self.written = Bookmark { format: Format::CURRENT, length };
        Ok(())
    }
}

fn open_at(path: &Path, length: u64) -> io::Result<File> {
    let mut file = file::open_in_place(path)?;
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length))?;
    Ok(file)
}
