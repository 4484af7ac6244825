//! The wrapping of everything stored: a bincode header, then a payload of named fields.
//!
//! Bincode is positional, so a new field or variant would silently shift its neighbours. It is
//! used for the header, which never changes. The payload is MessagePack with field and variant
//! names, so that a new field costs one `#[serde(default)]`.

use std::io;

use bincode::config::{Configuration, Fixint, Limit, LittleEndian};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub const MOST_BYTES: u64 = 16 << 20;
const VERSION: u16 = 1;
const MAGIC: [u8; 6] = *b"CADRE\0";
const HEADER_BYTES: usize = 24;
const CHECKSUM_BYTES: usize = 4;
const LAYOUT: Configuration<LittleEndian, Fixint, Limit<64>> =
    bincode::config::legacy().with_limit();

#[derive(Serialize, Deserialize)]
struct Header {
    magic: [u8; 6],
    version: u16,
    /// Of two copies, the higher is the newer.
    generation: u64,
    length: u32,
    /// Of the rest of the header, and the payload.
    checksum: u32,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Flaw {
    Newer(u16),
    Damaged(String),
}

impl From<&str> for Flaw {
    fn from(why: &str) -> Self {
        Self::Damaged(why.into())
    }
}

pub struct Opened<'a> {
    pub generation: u64,
    payload: &'a [u8],
    /// Whatever follows the payload.
    pub rest: &'a [u8],
}

impl Opened<'_> {
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T, Flaw> {
        decode(self.payload)
    }
}

pub fn encode(into: &mut Vec<u8>, value: &impl Serialize) -> io::Result<()> {
    rmp_serde::encode::write_named(into, value).map_err(io::Error::other)
}

pub fn decode<T: DeserializeOwned>(payload: &[u8]) -> Result<T, Flaw> {
    let mut reader = rmp_serde::Deserializer::from_read_ref(payload);
    reader.set_max_depth(64);
    T::deserialize(&mut reader).map_err(|error| Flaw::Damaged(error.to_string()))
}

/// Fills `bytes` with a header and `value`.
pub fn seal(bytes: &mut Vec<u8>, generation: u64, value: &impl Serialize) -> io::Result<()> {
    bytes.clear();
    bytes.resize(HEADER_BYTES, 0);
    encode(bytes, value)?;
    stamp(bytes, VERSION, generation)
}

pub(super) fn stamp(bytes: &mut [u8], version: u16, generation: u64) -> io::Result<()> {
    let (head, payload) = bytes.split_at_mut(HEADER_BYTES);
    let header =
        Header { magic: MAGIC, version, generation, length: payload.len() as u32, checksum: 0 };
    bincode::serde::encode_into_slice(header, head, LAYOUT).map_err(io::Error::other)?;
    let sum = checksum(head, payload);
    head[HEADER_BYTES - CHECKSUM_BYTES..].copy_from_slice(&sum.to_le_bytes());
    Ok(())
}

pub fn open(bytes: &[u8]) -> Result<Opened<'_>, Flaw> {
    let (head, body) = bytes.split_at_checked(HEADER_BYTES).ok_or("it is cut short")?;
    let (header, _): (Header, _) =
        bincode::serde::decode_from_slice(head, LAYOUT).map_err(|_| "it has no header")?;
    if header.magic != MAGIC {
        return Err("it is not a Cadre file".into());
    }
    let (payload, rest) = body.split_at_checked(header.length as usize).ok_or("it is cut short")?;
    if header.checksum != checksum(head, payload) {
        return Err("its checksum is wrong".into());
    }
    if header.version > VERSION {
        return Err(Flaw::Newer(header.version));
    }
    Ok(Opened { generation: header.generation, payload, rest })
}

fn checksum(head: &[u8], payload: &[u8]) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    hasher.update(&head[..HEADER_BYTES - CHECKSUM_BYTES]);
    hasher.update(payload);
    hasher.finalize()
}
