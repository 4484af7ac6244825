//! The header before everything stored. Its layout never changes, so that any version can tell a
//! newer file from a damaged one.

use std::{
    io::{self, BufReader, Read, Seek, SeekFrom, Write},
    ops::Range,
};

use bincode::config::{Configuration, Fixint, LittleEndian};
use serde::{Deserialize, Serialize};

use super::{
    Excerpt, Format, StoragePath, StoreError, Stored, error::Unreadable, excerpt::copy_range,
    format,
};

const MAGIC: [u8; 6] = *b"CADRE\0";
/// This stands in for the magic until the rest is written.
const UNFINISHED: [u8; 6] = *b"UNDONE";
/// A kill can cut a write short, but only between pages, which are at least this long.
const PAGE: usize = 4096;
const HEADER_BYTES: usize = 24;
const CHECKSUM_BYTES: usize = 4;
const LAYOUT: Configuration<LittleEndian, Fixint> = bincode::config::legacy();

type HeaderBytes = [u8; HEADER_BYTES];

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 6],
    format: Format,
    generation: u64,
    length: u32,
    /// The CRC-32 of the fields above and of the payload.
    checksum: u32,
}

impl Header {
    fn read(input: &mut impl Read) -> io::Result<(Self, HeaderBytes)> {
        let mut bytes = [0; HEADER_BYTES];
        input.read_exact(&mut bytes)?;
        let (header, _) =
            bincode::serde::decode_from_slice(&bytes, LAYOUT).map_err(io::Error::other)?;
        Ok((header, bytes))
    }
}

/// An envelope in a file, whose checksum has been found right.
pub struct Envelope {
    pub format: Format,
    /// Of two copies, the one with the higher generation is the newer.
    pub generation: u64,
    /// Where the payload lies in the file.
    pub payload: Range<u64>,
}

impl Envelope {
    /// Checks the envelope that begins at `start`, and leaves `input` just after it. `largest` gives
    /// the limit on a payload of each format that this version knows.
    pub fn check(
        input: &mut (impl Read + Seek),
        start: u64,
        largest: impl Fn(Format) -> u64,
    ) -> Result<Self, Unreadable> {
        let file_length = input.seek(SeekFrom::End(0))?;
        input.seek(SeekFrom::Start(start))?;
        let (header, header_bytes) = Header::read(input)?;
        let Header { magic, format, generation, length, checksum } = header;
        if magic != MAGIC || format < Format::FIRST {
            return Err(Unreadable::damaged("it is not a Cadre file"));
        }
        let payload_start = start + HEADER_BYTES as u64;
        let payload = payload_start..payload_start + u64::from(length);
        if payload.end > file_length {
            return Err(Unreadable::damaged("it is cut short"));
        }
        if format <= Format::CURRENT && u64::from(length) > largest(format) {
            return Err(Unreadable::Oversized(largest(format)));
        }
        if checksum != checksum_of(&header_bytes, |sum| copy_range(input, &payload, sum))? {
            return Err(Unreadable::damaged("its checksum is wrong"));
        }
        if format > Format::CURRENT {
            return Err(Unreadable::Newer);
        }
        Ok(Self { format, generation, payload })
    }

    /// Reads the value out of the file that this envelope was found in.
    pub fn decode<T: Stored>(&self, input: &mut (impl Read + Seek)) -> Result<T, Unreadable> {
        let mut bytes = Vec::new();
        copy_range(input, &self.payload, &mut bytes)?;
        format::decode(self.format, &bytes)
    }
}

/// Reads the value at the start of a file, and its generation.
pub fn read_value<T: Stored>(path: &StoragePath) -> Result<(T, u64), StoreError> {
    let mut input = path.open()?;
    let mut read = || {
        let envelope = Envelope::check(&mut input, 0, |_| T::LARGEST)?;
        Ok((envelope.decode(&mut input)?, envelope.generation))
    };
    read().map_err(StoreError::reading(path))
}

/// A whole envelope in a file that holds one after another.
pub struct Found {
    pub format: Format,
    pub payload: Vec<u8>,
    /// Where it lies in the file, header included.
    pub range: Range<u64>,
}

/// Reads the first whole envelope that lies `within` a file, passing over any damage. `input` must
/// be at the start of that range, and is left just after the envelope.
pub fn find(
    input: &mut BufReader<impl Read + Seek>,
    within: Range<u64>,
) -> io::Result<Option<Found>> {
    for start in within.start..(within.end + 1).saturating_sub(HEADER_BYTES as u64) {
        let (header, header_bytes) = Header::read(input)?;
        let end = start + HEADER_BYTES as u64 + u64::from(header.length);
        let mut payload = Vec::new();
        if header.magic == MAGIC && end <= within.end {
            payload.resize(header.length as usize, 0);
            input.read_exact(&mut payload)?;
            if checksum_of(&header_bytes, |sum| sum.write_all(&payload))? == header.checksum {
                return Ok(Some(Found { format: header.format, payload, range: start..end }));
            }
        }
        input.seek_relative(1 - (HEADER_BYTES + payload.len()) as i64)?;
    }
    Ok(None)
}

/// Encodes a value, with a header before it.
pub fn seal<T: Stored>(generation: u64, value: &T) -> io::Result<Vec<u8>> {
    seal_bytes(Format::CURRENT, generation, &format::payload_of(value)?)
}

pub fn seal_bytes(format: Format, generation: u64, payload: &[u8]) -> io::Result<Vec<u8>> {
    let header =
        header_for(format, generation, payload.len() as u64, |sum| sum.write_all(payload))?;
    Ok([&header, payload].concat())
}

/// Writes a header, and then the excerpt as its payload.
pub fn seal_excerpt(payload: &Excerpt, output: &mut dyn Write) -> io::Result<()> {
    let header = header_for(Format::CURRENT, 0, payload.length(), |sum| payload.copy_to(sum))?;
    output.write_all(&header)?;
    payload.copy_to(output)
}

/// Writes a sealed value over the start of a file. A kill leaves the file as it was, whole, or
/// [unfinished](is_unfinished), and so never looking damaged.
pub fn overwrite(path: &StoragePath, sealed: &[u8]) -> Result<(), StoreError> {
    if sealed.len() <= PAGE {
        return path.write_at(0, sealed);
    }
    path.write_at(0, &[&UNFINISHED, &sealed[MAGIC.len()..]].concat())?;
    path.write_at(0, &MAGIC)
}

/// Whether a kill fell before or during an [`overwrite`].
pub fn is_unfinished(path: &StoragePath) -> bool {
    let Ok(input) = path.open() else { return false };
    let mut start = Vec::new();
    let read = input.take(MAGIC.len() as u64).read_to_end(&mut start);
    read.is_ok() && (start.is_empty() || start == UNFINISHED)
}

fn header_for(
    format: Format,
    generation: u64,
    length: u64,
    write_payload: impl FnOnce(&mut Checksum) -> io::Result<()>,
) -> io::Result<HeaderBytes> {
    let length = length.try_into().map_err(|_| io::ErrorKind::FileTooLarge)?;
    let header = Header { magic: MAGIC, format, generation, length, checksum: 0 };
    let mut bytes = [0; HEADER_BYTES];
    bincode::serde::encode_into_slice(header, &mut bytes, LAYOUT).map_err(io::Error::other)?;
    let checksum = checksum_of(&bytes, write_payload)?;
    bytes[HEADER_BYTES - CHECKSUM_BYTES..].copy_from_slice(&checksum.to_le_bytes());
    Ok(bytes)
}

fn checksum_of(
    header: &HeaderBytes,
    write_payload: impl FnOnce(&mut Checksum) -> io::Result<()>,
) -> io::Result<u32> {
    let mut sum = Checksum(crc32fast::Hasher::new());
    sum.write_all(&header[..HEADER_BYTES - CHECKSUM_BYTES])?;
    write_payload(&mut sum)?;
    Ok(sum.0.finalize())
}

struct Checksum(crc32fast::Hasher);

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
