//! The header before everything stored. Its layout never changes, so that any version can tell a
//! newer file from a damaged one.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, Write},
    ops::Range,
};

use bincode::config::{Configuration, Fixint, LittleEndian};
use serde::{Deserialize, Serialize};

use super::{
    Excerpt, Format, Stored,
    error::Unreadable,
    format::{self, LARGEST_PAYLOAD},
};

const MAGIC: [u8; 6] = *b"CADRE\0";
/// Stands in for the magic until the rest is written.
const UNFINISHED: [u8; 6] = *b"UNDONE";
/// A kill can cut a write short, but only between pages, which are at least this long.
const PAGE: usize = 4096;
const HEADER_BYTES: usize = 24;
const CHECKSUM_BYTES: usize = 4;
const LAYOUT: Configuration<LittleEndian, Fixint> = bincode::config::legacy();

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 6],
    format: Format,
    generation: u64,
    length: u32,
    /// Of the rest of the header, and the payload.
    checksum: u32,
}

/// A payload whose checksum is right.
pub struct Envelope {
    pub format: Format,
    /// Of two copies, the higher is the newer.
    pub generation: u64,
    pub payload: Excerpt,
}

impl Envelope {
    /// Checks the envelope that `file` has got to, and leaves `file` just after it. `largest` is
    /// the limit on a payload of each format that this version knows.
    pub fn open(mut file: &File, largest: impl Fn(Format) -> u64) -> Result<Self, Unreadable> {
        let mut head = [0; HEADER_BYTES];
        file.read_exact(&mut head)?;
        let (header, _): (Header, _) =
            bincode::serde::decode_from_slice(&head, LAYOUT).map_err(Unreadable::damaged)?;
        let Header { magic, format, generation, length, checksum } = header;
        if magic != MAGIC || format < Format::FIRST {
            return Err(Unreadable::damaged("it is not a Cadre file"));
        }
        let (start, length) = (file.stream_position()?, u64::from(length));
        if start + length > file.metadata()?.len() {
            return Err(Unreadable::damaged("it is cut short"));
        }
        if format <= Format::CURRENT && length > largest(format) {
            return Err(Unreadable::Oversized(largest(format)));
        }
        let payload = Excerpt { file: file.try_clone()?, range: start..start + length };
        if checksum != checksum_of(&head, |sum| payload.copy_to(sum))? {
            return Err(Unreadable::damaged("its checksum is wrong"));
        }
        if format > Format::CURRENT {
            return Err(Unreadable::Newer);
        }
        Ok(Self { format, generation, payload })
    }

    /// Checks an envelope that holds one value.
    pub fn of_value(file: &File) -> Result<Self, Unreadable> {
        Self::open(file, |_| LARGEST_PAYLOAD)
    }

    pub fn decode<T: Stored>(&self) -> Result<T, Unreadable> {
        let mut bytes = Vec::with_capacity(self.payload.length() as usize);
        self.payload.copy_to(&mut bytes)?;
        format::decode(self.format, &bytes)
    }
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
pub fn find(input: &mut BufReader<File>, within: Range<u64>) -> io::Result<Option<Found>> {
    for start in within.start..(within.end + 1).saturating_sub(HEADER_BYTES as u64) {
        let mut head = [0; HEADER_BYTES];
        input.read_exact(&mut head)?;
        let (header, _): (Header, _) =
            bincode::serde::decode_from_slice(&head, LAYOUT).map_err(io::Error::other)?;
        let end = start + HEADER_BYTES as u64 + u64::from(header.length);
        let mut payload = Vec::new();
        if header.magic == MAGIC && end <= within.end {
            payload.resize(header.length as usize, 0);
            input.read_exact(&mut payload)?;
            if checksum_of(&head, |sum| sum.write_all(&payload))? == header.checksum {
                return Ok(Some(Found { format: header.format, payload, range: start..end }));
            }
        }
        input.seek_relative(1 - (HEADER_BYTES + payload.len()) as i64)?;
    }
    Ok(None)
}

/// A header and `value`.
pub fn seal<T: Stored>(generation: u64, value: &T) -> io::Result<Vec<u8>> {
    seal_bytes(Format::CURRENT, generation, format::encode(value, T::LARGEST)?)
}

pub fn seal_bytes(format: Format, generation: u64, mut bytes: Vec<u8>) -> io::Result<Vec<u8>> {
    let head = header(format, generation, bytes.len() as u64, |sum| sum.write_all(&bytes))?;
    bytes.splice(..0, head);
    Ok(bytes)
}

/// Writes a sealed value over the start of a file. A kill leaves it as it was, whole, or
/// [unfinished](is_unfinished), and so never looking damaged.
pub fn overwrite(file: &mut (impl Write + Seek), sealed: &[u8]) -> io::Result<()> {
    file.rewind()?;
    if sealed.len() <= PAGE {
        return file.write_all(sealed);
    }
    file.write_all(&UNFINISHED)?;
    file.write_all(&sealed[MAGIC.len()..])?;
    file.rewind()?;
    file.write_all(&MAGIC)
}

/// Whether a kill fell before or during an [`overwrite`].
pub fn is_unfinished(file: File) -> bool {
    let mut start = Vec::new();
    let read = file.take(MAGIC.len() as u64).read_to_end(&mut start);
    read.is_ok() && (start.is_empty() || start == UNFINISHED)
}

/// Writes a header and `contents`.
pub fn seal_excerpt(contents: &Excerpt, output: &mut impl Write) -> io::Result<()> {
    output
        .write_all(&header(Format::CURRENT, 0, contents.length(), |sum| contents.copy_to(sum))?)?;
    contents.copy_to(output)
}

fn header(
    format: Format,
    generation: u64,
    length: u64,
    payload: impl FnOnce(&mut Checksum) -> io::Result<()>,
) -> io::Result<[u8; HEADER_BYTES]> {
    let length = length.try_into().map_err(|_| io::ErrorKind::FileTooLarge)?;
    let (header, mut head) =
        (Header { magic: MAGIC, format, generation, length, checksum: 0 }, [0; HEADER_BYTES]);
    bincode::serde::encode_into_slice(header, &mut head, LAYOUT).map_err(io::Error::other)?;
    let checksum = checksum_of(&head, payload)?;
    head[HEADER_BYTES - CHECKSUM_BYTES..].copy_from_slice(&checksum.to_le_bytes());
    Ok(head)
}

fn checksum_of(
    head: &[u8; HEADER_BYTES],
    payload: impl FnOnce(&mut Checksum) -> io::Result<()>,
) -> io::Result<u32> {
    let mut sum = Checksum(crc32fast::Hasher::new());
    sum.write_all(&head[..HEADER_BYTES - CHECKSUM_BYTES])?;
    payload(&mut sum)?;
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
