//! A file that is written whole: one value, and perhaps a copy of another file attached to it.

use std::{
    io::{Read, Seek, SeekFrom},
    ops::Range,
};

use super::{
    Excerpt, Format, StoragePath, StoreError, Stored, Tree,
    envelope::{self, Envelope},
    error::Unreadable,
    format::{self, LARGEST_PAYLOAD},
    storage::FileReader,
};

/// Format 1 kept the attachment inside the payload, as this field.
const FORMAT_1_ATTACHMENT: &str = "story";
const LARGEST_FORMAT_1_ATTACHMENT: u64 = 64 << 20;

pub struct Document<T> {
    pub value: T,
    pub attachment: Option<Excerpt>,
}

/// A document's value, and where its attachment lies in the file.
type Parts<T> = (T, Option<Range<u64>>);

impl<T: Stored> Document<T> {
    pub fn read(path: &StoragePath) -> Result<Self, StoreError> {
        let (value, attached) =
            Self::read_parts(path.open()?).map_err(StoreError::reading(path))?;
        Ok(Self { value, attachment: attached.map(|range| Excerpt { file: path.clone(), range }) })
    }

    fn read_parts(mut input: FileReader) -> Result<Parts<T>, Unreadable> {
        let largest = |format| match format {
            Format::FIRST => LARGEST_PAYLOAD + LARGEST_FORMAT_1_ATTACHMENT,
            _ => LARGEST_PAYLOAD,
        };
        let envelope = Envelope::check(&mut input, 0, largest)?;
        if envelope.format == Format::FIRST {
            return Self::read_format_1(input, envelope.payload.start);
        }
        let value = envelope.decode(&mut input)?;
        let file_length = input.seek(SeekFrom::End(0))?;
        if envelope.payload.end == file_length {
            return Ok((value, None));
        }
        let attached = Envelope::check(&mut input, envelope.payload.end, |_| file_length)?;
        if attached.payload.end < file_length {
            return Err(Unreadable::damaged("it goes on past its end"));
        }
        Ok((value, Some(attached.payload)))
    }

    /// Reads a field at a time, so that the attachment stays on the disk.
    fn read_format_1(mut input: FileReader, start: u64) -> Result<Parts<T>, Unreadable> {
        input.seek(SeekFrom::Start(start))?;
        let mut input = input.take(LARGEST_PAYLOAD);
        let mut fields = Vec::new();
        let mut attached = None;
        for _ in 0..rmp::decode::read_map_len(&mut input).map_err(Unreadable::damaged)? {
            let name = format::read_tree(&mut input)?;
            if name.as_str() == Some(FORMAT_1_ATTACHMENT) {
                let length = rmp::decode::read_bin_len(&mut input).map_err(Unreadable::damaged)?;
                let end = input.get_mut().seek(SeekFrom::Current(length.into()))?;
                attached = Some(end - u64::from(length)..end);
            } else {
                fields.push((name, format::read_tree(&mut input)?));
            }
        }
        Ok((format::from_tree(Format::FIRST, Tree::Map(fields))?, attached))
    }

    /// Roughly how large its file will be.
    pub fn length(&self) -> u64 {
        let value = envelope::seal(0, &self.value).map_or(0, |bytes| bytes.len() as u64);
        value + self.attachment.as_ref().map_or(0, Excerpt::length)
    }

    /// Writes it in place of any sound file. A damaged file is set aside, and one from a newer
    /// version is left alone.
    pub fn write(&self, path: &StoragePath) -> Result<(), StoreError> {
        match Self::read(path) {
            Err(error) if error.is_damage() => path.set_aside()?,
            Err(error) if !error.is_missing() => return Err(error),
            _ => {}
        }
        path.write_with(|output| {
            output.write_all(&envelope::seal(0, &self.value)?)?;
            match &self.attachment {
                Some(attachment) => envelope::seal_excerpt(attachment, output),
                None => Ok(()),
            }
        })
    }
}
