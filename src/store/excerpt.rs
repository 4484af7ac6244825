//! A stretch of a file, to be copied without being held in memory.

use std::{
    io::{self, Read, Seek, SeekFrom, Write},
    ops::Range,
};

use super::{StoragePath, StoreError};

pub struct Excerpt {
    pub(super) file: StoragePath,
    pub(super) range: Range<u64>,
}

impl Excerpt {
    pub fn length(&self) -> u64 {
        self.range.end - self.range.start
    }

    /// Makes it a file of its own.
    pub fn save_as(&self, path: &StoragePath) -> Result<(), StoreError> {
        path.write_with(|output| self.copy_to(output))
    }

    pub(super) fn copy_to(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut input = self.file.storage().open(self.file.as_path())?;
        copy_range(&mut input, &self.range, output)
    }
}

/// Copies part of a file, and leaves the file just after that part.
pub(super) fn copy_range(
    input: &mut (impl Read + Seek),
    range: &Range<u64>,
    output: &mut dyn Write,
) -> io::Result<()> {
    let length = range.end - range.start;
    input.seek(SeekFrom::Start(range.start))?;
    if io::copy(&mut input.take(length), output)? < length {
        return Err(io::ErrorKind::UnexpectedEof.into());
    }
    Ok(())
}
