//! The store's insides, for tests of the types that are stored.

use std::{fs, io::Cursor, path::Path};

use serde::de::DeserializeOwned;

use super::{Format, Stored, Tree, envelope, format, journal::record::Codec};

pub fn current_schema() -> &'static str {
    format::schema::SOURCES[format::schema::SOURCES.len() - 1]
}

/// A value's bincode, decoded by the current schema as a later version will decode it.
pub fn tree_by_schema<T: Stored>(value: &T) -> Tree {
    let payload = format::encode(value, u64::MAX).unwrap();
    format::schema::decode(Format::CURRENT, T::NAME, &payload).unwrap()
}

pub fn read_by_name<T: Stored>(tree: Tree) -> T {
    format::from_tree(Format::CURRENT, tree).unwrap()
}

pub fn payload_of(path: &Path) -> Vec<u8> {
    let bytes = fs::read(path).unwrap();
    let envelope = envelope::Envelope::check(&mut Cursor::new(&bytes), 0, |_| u64::MAX).unwrap();
    bytes[envelope.payload.start as usize..envelope.payload.end as usize].to_vec()
}

/// A payload with a header and checksum that are right.
pub fn sealed(format: Format, payload: &[u8]) -> Vec<u8> {
    envelope::seal_bytes(format, 99, payload).unwrap()
}

/// A journal's record, with a checksum that is right.
pub fn record_of(payload: Vec<u8>) -> Vec<u8> {
    let mut bytes = Vec::new();
    Codec::default().pack_bytes(payload, &mut bytes);
    bytes
}

/// As [`read_by_name`], for a part of a payload. It has no migrations of its own.
pub fn read_any_by_name<T: DeserializeOwned>(format: Format, name: &str, payload: &[u8]) -> T {
    format::by_name(&format::schema::decode(format, name, payload).unwrap()).unwrap()
}
