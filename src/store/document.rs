//! A file that is written whole: one value, and perhaps a copy of another file attached to it.

use std::{
    fs::File,
    io::{self, BufReader, Read, Seek, SeekFrom, Write},
    path::Path,
};

use super::{
    Excerpt, Format, StoreError, Stored, Tree,
    envelope::{self, Envelope},
    error::Unreadable,
    file,
    format::{self, LARGEST_PAYLOAD},
};

/// Format 1 kept the attachment inside the payload, as this field, and of at most this size.
const FIRST_ATTACHMENT: (&str, u64) = ("story", 64 << 20);

pub struct Document<T> {
    pub value: T,
    pub attachment: Option<Excerpt>,
}

impl<T: Stored> Document<T> {
    pub fn read(path: &Path) -> Result<Self, StoreError> {
        let file = File::open(path).map_err(StoreError::io(path))?;
        Self::read_from(&file).map_err(StoreError::reading(path))
    }

    fn read_from(file: &File) -> Result<Self, Unreadable> {
        let largest = |format| match format {
            Format::FIRST => LARGEST_PAYLOAD + FIRST_ATTACHMENT.1,
            _ => LARGEST_PAYLOAD,
        };
        let envelope = Envelope::open(file, largest)?;
        if envelope.format == Format::FIRST {
            return Self::of_first_format(envelope.payload);
        }
        let (value, length) = (envelope.decode()?, file.metadata()?.len());
        let attached =
            (envelope.payload.range.end < length).then(|| Envelope::open(file, |_| length));
        let attachment = attached.transpose()?.map(|envelope| envelope.payload);
        if attachment.as_ref().is_some_and(|it| it.range.end < length) {
            return Err(Unreadable::damaged("it goes on past its end"));
        }
        Ok(Self { value, attachment })
    }

    /// Reads a field at a time, so that the attachment stays on the disk.
    fn of_first_format(Excerpt { file, range }: Excerpt) -> Result<Self, Unreadable> {
        let mut input = BufReader::new(&file).take(LARGEST_PAYLOAD);
        input.get_mut().seek(SeekFrom::Start(range.start))?;
        let (mut fields, mut attached) = (Vec::new(), None);
        for _ in 0..rmp::decode::read_map_len(&mut input).map_err(Unreadable::damaged)? {
            let name = format::read_tree(&mut input)?;
            if name.as_str() == Some(FIRST_ATTACHMENT.0) {
                let length = rmp::decode::read_bin_len(&mut input).map_err(Unreadable::damaged)?;
                let end = input.get_mut().seek(SeekFrom::Current(length.into()))?;
                attached = Some(end - u64::from(length)..end);
            } else {
                fields.push((name, format::read_tree(&mut input)?));
            }
        }
        let value = format::from_tree(Format::FIRST, Tree::Map(fields))?;
        Ok(Self { value, attachment: attached.map(|range| Excerpt { file, range }) })
    }

    /// Roughly how large its file will be.
    pub fn length(&self) -> u64 {
        let value = envelope::seal(0, &self.value).map_or(0, |bytes| bytes.len() as u64);
        value + self.attachment.as_ref().map_or(0, Excerpt::length)
    }

    /// Writes it in place of any sound file. A damaged one is set aside, and one from a newer
    /// version is left alone.
    pub fn write(&self, path: &Path) -> Result<(), StoreError> {
        match Self::read(path) {
            Err(error) if error.is_damage() => file::set_aside(path)?,
            Err(error) if !error.is_missing() => return Err(error),
            _ => {}
        }
        file::replace(path, |output| self.write_to(output))
    }

    fn write_to(&self, output: &mut File) -> io::Result<()> {
        output.write_all(&envelope::seal(0, &self.value)?)?;
        self.attachment.as_ref().map_or(Ok(()), |it| envelope::seal_excerpt(it, output))
    }
}
