//! One record of a journal, as bytes. Each is compressed against the one before, which it mostly
//! repeats.

use std::io::{self, Read};

use lz4_flex::block;
use serde::Serialize;

use crate::store::{error::Unreadable, format};

const LARGEST: usize = 1 << 20;
/// A record begins with four numbers: the checksum of the rest, the stored length, the full length,
/// and whether it was compressed against the record before.
const HEAD_BYTES: usize = 16;

/// Packs or unpacks records, which must come in order.
#[derive(Default)]
pub struct Codec {
    previous: Vec<u8>,
}

/// A record whose checksum is right.
pub struct Packed {
    bytes: Vec<u8>,
    full_length: usize,
    needs_previous: bool,
}

impl Codec {
    pub fn pack(&mut self, record: &impl Serialize, into: &mut Vec<u8>) -> io::Result<()> {
        self.pack_bytes(format::encode(record, LARGEST as u64)?, into);
        Ok(())
    }

    pub fn pack_bytes(&mut self, plain: Vec<u8>, into: &mut Vec<u8>) {
        let packed = block::compress_with_dict(&plain, &self.previous);
        let numbers = [packed.len(), plain.len(), usize::from(!self.previous.is_empty())];
        let mut body = numbers.map(|number| (number as u32).to_le_bytes()).concat();
        body.extend(packed);
        into.extend(crc32fast::hash(&body).to_le_bytes());
        into.extend(body);
        self.previous = plain;
    }

    pub fn unpack(&mut self, record: &Packed) -> Result<&[u8], Unreadable> {
        let dictionary = if record.needs_previous { &self.previous[..] } else { &[] };
        self.previous = block::decompress_with_dict(
            &record.bytes[HEAD_BYTES..],
            record.full_length,
            dictionary,
        )
        .map_err(Unreadable::damaged)?;
        Ok(&self.previous)
    }
}

impl Packed {
    pub fn read(input: &mut impl Read) -> Result<Self, Unreadable> {
        let mut bytes = vec![0; HEAD_BYTES];
        input.read_exact(&mut bytes)?;
        let (numbers, _) = bytes.as_chunks();
        let [checksum, stored, full, needs_previous] =
            [0, 1, 2, 3].map(|index| u32::from_le_bytes(numbers[index]));
        if full as usize > LARGEST || stored as usize > block::get_maximum_output_size(LARGEST) {
            return Err(Unreadable::damaged("a record is too long"));
        }
        bytes.resize(HEAD_BYTES + stored as usize, 0);
        input.read_exact(&mut bytes[HEAD_BYTES..])?;
        if crc32fast::hash(&bytes[size_of_val(&checksum)..]) != checksum {
            return Err(Unreadable::damaged("a record's checksum is wrong"));
        }
        Ok(Self { bytes, full_length: full as usize, needs_previous: needs_previous != 0 })
    }

    pub fn length(&self) -> u64 {
        self.bytes.len() as u64
    }
}
