//! The store's insides, for tests of the types that are stored.

use std::{fs, path::Path};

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
    let (envelope, mut payload) =
        (envelope::Envelope::of_value(&fs::File::open(path).unwrap()).unwrap(), Vec::new());
    envelope.payload.copy_to(&mut payload).unwrap();
    payload
}

/// A payload with a header and checksum that are right.
pub fn sealed(format: Format, payload: &[u8]) -> Vec<u8> {
    envelope::seal_bytes(format, 99, payload.to_vec()).unwrap()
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
