//! Reading a journal a record at a time, so that its length costs no memory.

use std::{
    collections::VecDeque,
    fs::File,
    io::{BufReader, Seek, SeekFrom},
    path::{Path, PathBuf},
};

use super::record::{Codec, Packed};
use crate::store::{Format, StoreError, Stored, envelope::Envelope, error::Unreadable, format};

pub struct JournalReader {
    path: PathBuf,
    title: Envelope,
    input: BufReader<File>,
    codec: Codec,
    /// Where the next record starts, and where reading stops.
    at: u64,
    end: u64,
}

impl JournalReader {
    pub fn open(path: &Path) -> Result<Self, StoreError> {
        let open = || {
            let file = File::open(path)?;
            let title = Envelope::of_value(&file)?;
            let (at, end) = (title.payload.range.end, file.metadata()?.len());
            let (input, codec) = (BufReader::new(file), Codec::default());
            Ok(Self { path: path.into(), title, input, codec, at, end })
        };
        open().map_err(StoreError::reading(path))
    }

    pub fn title<T: Stored>(&mut self) -> Result<T, StoreError> {
        let title = self.title.decode().map_err(StoreError::reading(&self.path))?;
        self.rewind().map(|()| title)
    }

    /// The records from here on. The first that cannot be read is an error, and the last item.
    pub fn records<R: Stored>(&mut self) -> impl Iterator<Item = Result<R, StoreError>> {
        let format = self.format();
        std::iter::from_fn(move || {
            self.next(|codec, record| format::decode(format, codec.unpack(record)?))
        })
    }

    /// Passes over records without decoding them.
    pub fn skip(&mut self, count: usize) -> Result<(), StoreError> {
        let skipped = std::iter::from_fn(|| self.next(|codec, it| codec.unpack(it).map(drop)));
        skipped.take(count).collect()
    }

    /// Reads on to `length`, which a journal that is still being written has reached. Only the
    /// last `most` of those records are decoded.
    pub fn follow<R: Stored>(&mut self, length: u64, most: usize) -> Result<Vec<R>, StoreError> {
        // What was read ahead may since have been written over.
        self.input.seek(SeekFrom::Start(self.at)).map_err(StoreError::io(&self.path))?;
        self.end = length;
        let mut latest = VecDeque::new();
        while let Some(bytes) = self.next(|codec, record| codec.unpack(record).map(<[u8]>::to_vec))
        {
            latest.push_back(bytes?);
            latest.drain(..latest.len().saturating_sub(most));
        }
        let decode = |bytes: &Vec<u8>| {
            format::decode(self.format(), bytes).map_err(StoreError::reading(&self.path))
        };
        latest.iter().map(decode).collect()
    }

    pub fn rewind(&mut self) -> Result<(), StoreError> {
        self.at = self.title.payload.range.end;
        self.input.seek(SeekFrom::Start(self.at)).map(drop).map_err(StoreError::io(&self.path))
    }

    pub(super) fn format(&self) -> Format {
        self.title.format
    }

    pub(super) fn up_to(self, length: u64) -> Self {
        Self { end: self.end.min(length), ..self }
    }

    /// How long the journal is up to the first record whose checksum is wrong.
    pub(super) fn whole_length(mut self) -> Result<u64, StoreError> {
        loop {
            let length = self.at;
            match self.next(|_, _| Ok(())) {
                Some(Ok(())) => {}
                Some(Err(error)) if !error.is_damage() => return Err(error),
                _ => return Ok(length),
            }
        }
    }

    fn next<T>(
        &mut self,
        read: impl FnOnce(&mut Codec, &Packed) -> Result<T, Unreadable>,
    ) -> Option<Result<T, StoreError>> {
        if self.at >= self.end {
            return None;
        }
        let result = Packed::read(&mut self.input).and_then(|record| {
            self.at += record.length();
            read(&mut self.codec, &record)
        });
        Some(result.inspect_err(|_| self.at = self.end).map_err(StoreError::reading(&self.path)))
    }
}
