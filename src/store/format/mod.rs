//! Values as bytes, in every format that has been released.
//!
//! The current format is plain bincode, which is positional. So an older payload is first decoded
//! into a [`Tree`] of named fields, migrated there a format at a time, and then read by name.

pub(super) mod schema;
mod tree;

use std::io;

use bincode::config::{Configuration, Limit, LittleEndian, Varint};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

pub use tree::{Tree, TreeExt};

use super::error::Unreadable;

pub const LARGEST_PAYLOAD: u64 = 4 << 20;
/// The most that [`Stored::LARGEST`] may be raised to.
pub const LARGEST_GROWING_PAYLOAD: u64 = 256 << 20;
/// Bincode's limit counts decoded widths, and one byte can stand for eight.
const LARGEST_DECODED: usize = 8 * LARGEST_PAYLOAD as usize;
const LARGEST_GROWING_DECODED: usize = 8 * LARGEST_GROWING_PAYLOAD as usize;
const ENCODING: Configuration<LittleEndian, Varint, Limit<LARGEST_DECODED>> =
    bincode::config::standard().with_limit();
/// This is far deeper than any stored type, and far shallower than the stack.
const DEEPEST_TREE: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Format(pub u16);

impl Format {
    /// MessagePack with field names, which needs no schema.
    pub const FIRST: Self = Self(1);
    pub const CURRENT: Self = Self(3);
}

/// A type that is a whole payload.
pub trait Stored: Serialize + DeserializeOwned {
    /// What the schemas call it.
    const NAME: &'static str;
    /// The most bytes that its payload may have.
    const LARGEST: u64 = LARGEST_PAYLOAD;
    /// Its payload is compressed in this format and in every later one.
    const COMPRESSED_SINCE: Option<Format> = None;

    /// Brings a tree from one format to the next. `None` if it is not of that format's shape.
    fn migrate(_from: Format, _tree: &mut Tree) -> Option<()> {
        Some(())
    }

    /// Finishes what [`Self::migrate`] began, where that needs the rules. The value is sound.
    fn settle(&mut self, _from: Format) {}

    /// Whether a value that came from a file can be trusted.
    fn is_sound(&self) -> bool {
        true
    }
}

/// Refuses what is larger than `most`, since that could not be read back.
pub fn encode(value: &impl Serialize, most: u64) -> io::Result<Vec<u8>> {
    let bytes = bincode::serde::encode_to_vec(value, ENCODING).map_err(io::Error::other)?;
    if bytes.len() as u64 > most { Err(io::ErrorKind::FileTooLarge.into()) } else { Ok(bytes) }
}

pub fn payload_of<T: Stored>(value: &T) -> io::Result<Vec<u8>> {
    let bytes = encode(value, T::LARGEST)?;
    if is_compressed::<T>(Format::CURRENT) {
        Ok(lz4_flex::compress_prepend_size(&bytes))
    } else {
        Ok(bytes)
    }
}

fn is_compressed<T: Stored>(format: Format) -> bool {
    T::COMPRESSED_SINCE.is_some_and(|since| format >= since)
}

/// Reads a payload whose checksum is right.
pub fn decode<T: Stored>(format: Format, payload: &[u8]) -> Result<T, Unreadable> {
    if !is_compressed::<T>(format) {
        return decode_plain(format, payload);
    }
    let (size, block) = lz4_flex::block::uncompressed_size(payload).map_err(Unreadable::damaged)?;
    if size as u64 > T::LARGEST {
        return Err(Unreadable::Oversized(T::LARGEST));
    }
    decode_plain(format, &lz4_flex::decompress(block, size).map_err(Unreadable::damaged)?)
}

fn decode_plain<T: Stored>(format: Format, mut payload: &[u8]) -> Result<T, Unreadable> {
    if format == Format::CURRENT
        && let Some(value) = decode_current(payload)
    {
        return check_soundness(value);
    }
    // A current payload that bincode refuses goes this way too, to find out why.
    let tree = match format {
        Format::FIRST => read_tree(&mut payload)?,
        _ => schema::decode(format, T::NAME, payload)?,
    };
    from_tree(format, tree)
}

fn decode_current<T: Stored>(payload: &[u8]) -> Option<T> {
    let decoded = if payload.len() as u64 > LARGEST_PAYLOAD {
        bincode::serde::decode_from_slice(payload, ENCODING.with_limit::<LARGEST_GROWING_DECODED>())
    } else {
        bincode::serde::decode_from_slice(payload, ENCODING)
    };
    decoded.ok().map(|(value, _length)| value)
}

/// Whether two values would be stored as the same bytes.
pub fn is_stored_alike<T: Serialize>(one: &T, other: &T) -> bool {
    match (encode(one, u64::MAX), encode(other, u64::MAX)) {
        (Ok(one), Ok(other)) => one == other,
        _ => false,
    }
}

/// Reads one value of format 1.
pub fn read_tree(input: &mut impl io::Read) -> Result<Tree, Unreadable> {
    rmpv::decode::read_value_with_max_depth(input, DEEPEST_TREE).map_err(Unreadable::damaged)
}

pub fn from_tree<T: Stored>(format: Format, mut tree: Tree) -> Result<T, Unreadable> {
    for from in (format.0..Format::CURRENT.0).map(Format) {
        T::migrate(from, &mut tree)
            .ok_or_else(|| Unreadable::damaged("a part of it is missing"))?;
    }
    let mut value: T = check_soundness(by_name(&tree)?)?;
    value.settle(format);
    Ok(value)
}

pub(super) fn by_name<T: DeserializeOwned>(tree: &Tree) -> Result<T, Unreadable> {
    let mut named = Vec::new();
    rmpv::encode::write_value(&mut named, tree).map_err(Unreadable::damaged)?;
    // The detour through a plain value keeps the MessagePack reader from being compiled afresh for every
    // stored type, which was a fifth of the first build.
    let value: serde_value::Value = rmp_serde::from_slice(&named).map_err(Unreadable::damaged)?;
    value.deserialize_into().map_err(|error| {
        // Content that is not known is told of only in words.
        let is_newer = error.to_string().to_lowercase().starts_with("unknown variant");
        if is_newer { Unreadable::Newer } else { Unreadable::damaged(error) }
    })
}

fn check_soundness<T: Stored>(value: T) -> Result<T, Unreadable> {
    if value.is_sound() { Ok(value) } else { Err(Unreadable::damaged("it contradicts itself")) }
}
