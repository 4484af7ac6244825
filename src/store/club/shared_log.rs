//! A file that several processes add to and follow: one envelope after another.
//!
//! Readers take no lock, and pass over what a kill has torn. They hold one record at a time, so a
//! long log costs no memory.

use std::{
    io::{self, Seek, SeekFrom},
    marker::PhantomData,
    ops::Range,
};

use super::ClubLock;
use crate::store::{
    Format, StoragePath, StoreError, Stored,
    envelope::{self, Found},
    format,
    storage::FileReader,
};

pub struct SharedLog<R> {
    path: StoragePath,
    lock_path: StoragePath,
    /// How far [`Self::read_news`] and [`Self::latest`] have read.
    read_to: u64,
    records: PhantomData<R>,
}

/// A log as it was when it was opened, whatever is added to it or takes its place afterwards.
pub struct LogReader<R> {
    path: StoragePath,
    input: Option<FileReader>,
    unread: Range<u64>,
    records: PhantomData<R>,
}

/// Where a record is in a log, for a [`LogReader`] to come back to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct LogPosition(u64);

/// The sole right to change a log, until it is dropped.
pub struct LogWriter<R> {
    path: StoragePath,
    _lock: ClubLock,
    records: PhantomData<R>,
}

/// A record that every member can now read, but that a power cut could still take.
#[must_use]
pub struct AddedRecord {
    path: StoragePath,
    /// The bytes of the log that it fills.
    pub range: Range<u64>,
}

impl<R: Stored> SharedLog<R> {
    pub(super) fn at(path: StoragePath, lock_path: StoragePath) -> Self {
        Self { path, lock_path, read_to: 0, records: PhantomData }
    }

    pub fn path(&self) -> &StoragePath {
        &self.path
    }

    /// Opens it at its first record. A log that nothing has been added to yet is empty.
    pub fn reader(&self) -> Result<LogReader<R>, StoreError> {
        match self.reader_from(0) {
            Err(error) if error.is_missing() => Ok(self.reader_of(None, 0..0)),
            opened => opened,
        }
    }

    /// Hands over, one at a time, what has been added since it was last read. After a failure, the
    /// same records are handed over again.
    pub fn read_news(&mut self, mut take: impl FnMut(R)) -> Result<(), StoreError> {
        let mut reader = self.reader_from(self.read_to)?;
        while let Some((_, record)) = reader.next_record()? {
            take(record);
        }
        self.read_to = reader.unread.start;
        Ok(())
    }

    /// Counts a record as read, for a member who has just added it to all that they had read.
    pub fn pass_over(&mut self, added: &AddedRecord) {
        self.read_to = added.range.end;
    }

    /// The last of what has been added since it was last read.
    pub fn latest(&mut self) -> Result<Option<R>, StoreError> {
        let mut reader = self.reader_from(self.read_to)?;
        let mut last = None;
        while let Some(found) = reader.next_envelope()? {
            last = Some(found);
        }
        let record = last.map(|found| reader.decode(&found)).transpose()?;
        self.read_to = reader.unread.start;
        Ok(record)
    }

    /// Waits for the right to change it. The first record that is added creates the file.
    pub fn lock(&self) -> Result<LogWriter<R>, StoreError> {
        let lock = ClubLock::acquire(self.lock_path.as_path())?;
        Ok(LogWriter { path: self.path.clone(), _lock: lock, records: PhantomData })
    }

    /// Deletes a log that nobody will add to again.
    pub fn remove(&self) {
        _ = self.path.remove();
        _ = self.lock_path.remove();
    }

    fn reader_from(&self, start: u64) -> Result<LogReader<R>, StoreError> {
        let mut input = self.path.open()?;
        let end = input.seek(SeekFrom::End(0)).map_err(self.path.io_error())?;
        if end < start {
            return Err(self.path.damaged("it is cut short"));
        }
        input.seek(SeekFrom::Start(start)).map_err(self.path.io_error())?;
        Ok(self.reader_of(Some(input), start..end))
    }

    fn reader_of(&self, input: Option<FileReader>, unread: Range<u64>) -> LogReader<R> {
        LogReader { path: self.path.clone(), input, unread, records: PhantomData }
    }
}

impl<R: Stored> LogReader<R> {
    pub fn next_record(&mut self) -> Result<Option<(LogPosition, R)>, StoreError> {
        let Some(found) = self.next_envelope()? else { return Ok(None) };
        Ok(Some((LogPosition(found.range.start), self.decode(&found)?)))
    }

    /// Reads again a record that [`Self::next_record`] has given.
    pub fn record_at(&mut self, LogPosition(start): LogPosition) -> Result<R, StoreError> {
        if let Some(input) = &mut self.input {
            input.seek(SeekFrom::Start(start)).map_err(self.path.io_error())?;
        }
        self.unread.start = start;
        match self.next_record()? {
            Some((_, record)) => Ok(record),
            None => Err(self.path.damaged("it is cut short")),
        }
    }

    fn next_envelope(&mut self) -> Result<Option<Found>, StoreError> {
        let Some(input) = &mut self.input else { return Ok(None) };
        match envelope::find(input, self.unread.clone()) {
            Ok(Some(found)) => {
                self.unread.start = found.range.end;
                Ok(Some(found))
            }
            Ok(None) => Ok(None),
            // A writer that ran out of room has taken back the part that it had written.
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
            Err(error) => Err(self.path.io_error()(error)),
        }
    }

    fn decode(&self, found: &Found) -> Result<R, StoreError> {
        if found.format > Format::CURRENT {
            return Err(StoreError::Newer { path: self.path.as_path().into() });
        }
        format::decode(found.format, &found.payload).map_err(StoreError::reading(&self.path))
    }
}

impl<R: Stored> LogWriter<R> {
    pub fn length(&self) -> u64 {
        self.path.length()
    }

    /// Adds a record and lets go of the lock, so that others need not wait for the disk too. If it
    /// fails, the log is as it was.
    pub fn append(self, record: &R) -> Result<AddedRecord, StoreError> {
        let bytes = envelope::seal(0, record).map_err(self.path.io_error())?;
        // Asking the file itself for its end fails if it cannot be reached, where a length would be 0.
        let start = match self.path.open() {
            Ok(mut input) => input.seek(SeekFrom::End(0)).map_err(self.path.io_error())?,
            Err(error) if error.is_missing() => 0,
            Err(error) => return Err(error),
        };
        if let Err(error) = self.path.write_at(start, &bytes) {
            _ = self.path.truncate(start);
            return Err(error);
        }
        Ok(AddedRecord { path: self.path.clone(), range: start..start + bytes.len() as u64 })
    }

    /// Replaces the whole log. The old one stays until the new one is safely on the disk. Only a
    /// log that is always read from its start may be replaced.
    pub fn replace(
        self,
        records: impl IntoIterator<Item = Result<R, StoreError>>,
    ) -> Result<(), StoreError> {
        let mut records = records.into_iter();
        self.path.write_with(|output| {
            for record in &mut records {
                output.write_all(&envelope::seal(0, &record.map_err(io::Error::other)?)?)?;
            }
            Ok(())
        })
    }
}

impl AddedRecord {
    /// Makes it safe from a power cut.
    pub fn sync(&self) -> Result<(), StoreError> {
        self.path.sync()
    }
}
