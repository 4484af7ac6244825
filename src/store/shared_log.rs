//! A file that several processes add to and follow: one envelope after another.
//!
//! Nothing in it is ever written over. Readers take no lock, and pass over what a kill has torn.

use std::{
    fs::{File, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    marker::PhantomData,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{Format, StoreError, Stored, envelope, error::Unreadable, file, format};

/// How long a writer waits for another, which may have been stopped.
const PATIENCE: Duration = Duration::from_secs(5);

pub struct SharedLog<R> {
    path: PathBuf,
    /// How far it has been read.
    at: u64,
    records: PhantomData<R>,
}

/// The sole right to add to a log, until it is dropped.
pub struct Appender<R> {
    file: File,
    path: PathBuf,
    records: PhantomData<R>,
}

impl<R: Stored> SharedLog<R> {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path, at: 0, records: PhantomData }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What has been added since it was last read.
    pub fn news(&mut self) -> Result<Vec<R>, StoreError> {
        let bytes = self.unread()?;
        let (envelopes, length) = split(&bytes);
        let records = envelopes.into_iter().map(|it| self.decode(it)).collect::<Result<_, _>>()?;
        self.at += length as u64;
        Ok(records)
    }

    /// The last of what has been added since it was last read.
    pub fn latest(&mut self) -> Result<Option<R>, StoreError> {
        let bytes = self.unread()?;
        let (mut envelopes, length) = split(&bytes);
        let record = envelopes.pop().map(|it| self.decode(it)).transpose()?;
        self.at += length as u64;
        Ok(record)
    }

    /// As [`Self::lock`], but the log is made if it is not there.
    pub fn create(&self) -> Result<Appender<R>, StoreError> {
        self.locked(file::open_in_place(&self.path))
    }

    pub fn lock(&self) -> Result<Appender<R>, StoreError> {
        self.locked(File::options().write(true).open(&self.path))
    }

    fn locked(&self, file: io::Result<File>) -> Result<Appender<R>, StoreError> {
        let (file, start) = (file.map_err(StoreError::io(&self.path))?, Instant::now());
        while let Err(error) = file.try_lock() {
            if !matches!(error, TryLockError::WouldBlock) || start.elapsed() > PATIENCE {
                return Err(StoreError::io(&self.path)(error.into()));
            }
            thread::sleep(Duration::from_millis(2));
        }
        Ok(Appender { file, path: self.path.clone(), records: PhantomData })
    }

    fn unread(&self) -> Result<Vec<u8>, StoreError> {
        let read = || -> Result<_, Unreadable> {
            let (mut file, mut bytes) = (File::open(&self.path)?, Vec::new());
            if file.metadata()?.len() < self.at {
                return Err(Unreadable::damaged("it is cut short"));
            }
            file.seek(SeekFrom::Start(self.at))?;
            file.read_to_end(&mut bytes)?;
            Ok(bytes)
        };
        read().map_err(StoreError::reading(&self.path))
    }

    fn decode(&self, (format, payload): (Format, &[u8])) -> Result<R, StoreError> {
        let decoded = if format > Format::CURRENT {
            Err(Unreadable::Newer)
        } else {
            format::decode(format, payload)
        };
        decoded.map_err(StoreError::reading(&self.path))
    }
}

impl<R: Stored> Appender<R> {
    /// It is safe from a power cut when this returns.
    pub fn add(mut self, record: &R) -> Result<(), StoreError> {
        let mut add = || {
            self.file.seek(SeekFrom::End(0))?;
            self.file.write_all(&envelope::seal(0, record)?)?;
            // Others need not wait for the disk too.
            self.file.unlock()?;
            self.file.sync_data()
        };
        add().map_err(StoreError::io(&self.path))
    }
}

/// The whole envelopes, and where the last of them ends.
fn split(bytes: &[u8]) -> (Vec<(Format, &[u8])>, usize) {
    let (mut envelopes, mut at) = (Vec::new(), 0);
    while let Some((format, payload, length)) = envelope::find(&bytes[at..]) {
        envelopes.push((format, payload));
        at += length;
    }
    (envelopes, at)
}
