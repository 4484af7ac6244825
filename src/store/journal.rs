//! A file that only grows: a sealed title, then records. Each is compressed against the one
//! before, which it mostly repeats, so a move costs the same however long the game is.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use lz4_flex::block;
use serde::{Serialize, de::DeserializeOwned};

use super::{StoreError, envelope, read_bytes};

const MOST_BYTES: u64 = 64 << 20;
const LARGEST_RECORD: usize = 1 << 20;
/// Four numbers: the checksum of the rest, the stored length, the full length, and whether the
/// record leans on the one before.
const FRAME_BYTES: usize = 16;

pub struct Journal {
    path: PathBuf,
    file: Option<File>,
    length: u64,
    previous: Vec<u8>,
}

impl Journal {
    /// Carries on a journal from when it was `length` long, or from its last whole record if
    /// some of it has been lost since.
    pub fn resume(path: PathBuf, mut length: u64) -> Self {
        if fs::metadata(&path).map_or(0, |it| it.len()) < length {
            length = Recording::read(&path).map_or(0, |it| it.whole_length());
        }
        Self { path, file: None, length, previous: Vec::new() }
    }

    pub fn length(&self) -> u64 {
        self.length
    }

    /// Everything written so far.
    pub fn bytes(&self) -> Result<Vec<u8>, StoreError> {
        let mut bytes = read_bytes(&self.path, MOST_BYTES)?;
        bytes.truncate(self.length as usize);
        Ok(bytes)
    }

    pub fn recording(&self) -> Result<Recording, StoreError> {
        Recording::of(self.bytes()?, &self.path)
    }

    pub fn handle(&self) -> Option<File> {
        self.file.as_ref()?.try_clone().ok()
    }

    /// Adds records, after the title if they are the first.
    pub fn append<R: Serialize>(
        &mut self,
        title: &impl Serialize,
        records: &[R],
    ) -> Result<(), StoreError> {
        let written = self.write(title, records);
        if written.is_err() {
            (self.file, self.previous) = (None, Vec::new());
        }
        written.map_err(StoreError::io(&self.path))
    }

    fn write<R: Serialize>(&mut self, title: &impl Serialize, records: &[R]) -> io::Result<()> {
        let mut bytes = Vec::new();
        if self.length == 0 {
            envelope::seal(&mut bytes, 0, title)?;
        }
        for record in records {
            let mut plain = Vec::with_capacity(self.previous.len() + 256);
            envelope::encode(&mut plain, record)?;
            let packed = block::compress_with_dict(&plain, &self.previous);
            let sizes = [packed.len(), plain.len(), usize::from(!self.previous.is_empty())];
            let mut body = sizes.map(|it| (it as u32).to_le_bytes()).concat();
            body.extend(packed);
            bytes.extend(crc32fast::hash(&body).to_le_bytes());
            bytes.extend(body);
            self.previous = plain;
        }
        if self.length + bytes.len() as u64 > MOST_BYTES {
            self.previous.clear();
            return Ok(());
        }
        let file = match &mut self.file {
            Some(file) => file,
            vacant => vacant.insert(open_at(&self.path, self.length)?),
        };
        file.write_all(&bytes)?;
        self.length += bytes.len() as u64;
        Ok(())
    }
}

fn open_at(path: &Path, length: u64) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    let mut file = OpenOptions::new().write(true).create(true).truncate(false).open(path)?;
    file.set_len(length)?;
    file.seek(SeekFrom::Start(length))?;
    Ok(file)
}

/// A journal that has been read.
pub struct Recording {
    path: PathBuf,
    bytes: Vec<u8>,
    first_record: usize,
}

impl Recording {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        Self::of(read_bytes(path, MOST_BYTES)?, path)
    }

    fn of(bytes: Vec<u8>, path: &Path) -> Result<Self, StoreError> {
        let first_record =
            bytes.len() - envelope::open(&bytes).map_err(StoreError::flaw(path))?.rest.len();
        Ok(Self { path: path.into(), bytes, first_record })
    }

    pub fn title<T: DeserializeOwned>(&self) -> Result<T, StoreError> {
        envelope::open(&self.bytes).and_then(|it| it.decode()).map_err(StoreError::flaw(&self.path))
    }

    /// The records, up to the first that is damaged.
    pub fn records<R: DeserializeOwned>(&self) -> impl Iterator<Item = R> {
        let mut previous = Vec::new();
        self.frames().map_while(move |frame| {
            let dictionary = if frame.leans { &previous[..] } else { &[] };
            previous = block::decompress_with_dict(frame.packed, frame.full, dictionary).ok()?;
            envelope::decode(&previous).ok()
        })
    }

    /// Whether nothing has been lost from the end or the middle.
    pub fn is_whole(&self) -> bool {
        self.whole_length() == self.bytes.len() as u64
    }

    fn whole_length(&self) -> u64 {
        let records: usize = self.frames().map(|frame| FRAME_BYTES + frame.packed.len()).sum();
        (self.first_record + records) as u64
    }

    fn frames(&self) -> impl Iterator<Item = Frame<'_>> {
        let mut rest = &self.bytes[self.first_record..];
        std::iter::from_fn(move || {
            let (words, _) = rest.get(..FRAME_BYTES)?.as_chunks();
            let [sum, stored, full, leans] =
                [0, 1, 2, 3].map(|index| u32::from_le_bytes(words[index]));
            let frame;
            (frame, rest) = rest.split_at_checked(FRAME_BYTES.checked_add(stored as usize)?)?;
            let whole = crc32fast::hash(&frame[4..]) == sum && full as usize <= LARGEST_RECORD;
            whole.then(|| Frame {
                packed: &frame[FRAME_BYTES..],
                full: full as usize,
                leans: leans != 0,
            })
        })
    }
}

struct Frame<'a> {
    packed: &'a [u8],
    full: usize,
    leans: bool,
}
