//! Reading a journal a record at a time, so that its length costs no memory.

use std::{
    collections::VecDeque,
    io::{Seek, SeekFrom},
};

use super::record::{Codec, Packed};
use crate::store::{
    Format, StoragePath, StoreError, Stored,
    envelope::Envelope,
    error::Unreadable,
    format::{self, LARGEST_PAYLOAD},
    storage::FileReader,
};

pub struct JournalReader {
    path: StoragePath,
    title: Envelope,
    input: FileReader,
    codec: Codec,
    /// Where the next record starts.
    position: u64,
    /// Where reading stops.
    end: u64,
}

impl JournalReader {
    pub fn open(path: &StoragePath) -> Result<Self, StoreError> {
        let mut input = path.open()?;
        let end = input.seek(SeekFrom::End(0)).map_err(path.io_error())?;
        let title = Envelope::check(&mut input, 0, |_| LARGEST_PAYLOAD)
            .map_err(StoreError::reading(path))?;
        let position = title.payload.end;
        Ok(Self { path: path.clone(), title, input, codec: Codec::default(), position, end })
    }

    /// Reads the title, and goes back to the first record.
    pub fn title<T: Stored>(&mut self) -> Result<T, StoreError> {
        let title = self.title.decode(&mut self.input).map_err(StoreError::reading(&self.path))?;
        self.rewind()?;
        Ok(title)
    }

    /// The records from here on. The first that cannot be read is an error, and the last item.
    pub fn records<R: Stored>(&mut self) -> impl Iterator<Item = Result<R, StoreError>> {
        let format = self.format();
        std::iter::from_fn(move || {
            self.next_record(|codec, record| format::decode(format, codec.unpack(record)?))
        })
    }

    /// Passes over records without decoding them.
    pub fn skip(&mut self, count: usize) -> Result<(), StoreError> {
        for _ in 0..count {
            self.next_record(|codec, record| codec.unpack(record).map(drop)).transpose()?;
        }
        Ok(())
    }

    /// Reads on to `length`, which a journal that is still being written has reached. Only the
    /// last `most` of those records are decoded.
    pub fn follow<R: Stored>(&mut self, length: u64, most: usize) -> Result<Vec<R>, StoreError> {
        // Seeking drops what was read ahead, which may since have been written over.
        self.seek(self.position)?;
        self.end = length;
        let mut latest = VecDeque::new();
        let unpack = |codec: &mut Codec, record: &Packed| codec.unpack(record).map(<[u8]>::to_vec);
        while let Some(bytes) = self.next_record(unpack) {
            latest.push_back(bytes?);
            if latest.len() > most {
                latest.pop_front();
            }
        }
        let decode = |bytes: &Vec<u8>| {
            format::decode(self.format(), bytes).map_err(StoreError::reading(&self.path))
        };
        latest.iter().map(decode).collect()
    }

    pub fn rewind(&mut self) -> Result<(), StoreError> {
        self.seek(self.title.payload.end)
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
            let length = self.position;
            match self.next_record(|_, _| Ok(())) {
                Some(Ok(())) => {}
                Some(Err(error)) if !error.is_damage() => return Err(error),
                Some(Err(_)) | None => return Ok(length),
            }
        }
    }

    fn seek(&mut self, position: u64) -> Result<(), StoreError> {
        self.position = position;
        self.input.seek(SeekFrom::Start(position)).map(drop).map_err(self.path.io_error())
    }

    fn next_record<T>(
        &mut self,
        interpret: impl FnOnce(&mut Codec, &Packed) -> Result<T, Unreadable>,
    ) -> Option<Result<T, StoreError>> {
        if self.position >= self.end {
            return None;
        }
        let result = Packed::read(&mut self.input).and_then(|record| {
            self.position += record.length();
            interpret(&mut self.codec, &record)
        });
        if result.is_err() {
            self.position = self.end;
        }
        Some(result.map_err(StoreError::reading(&self.path)))
    }
}
