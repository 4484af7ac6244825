//! A small note of the one change that a set of slots has yet to be given.

use std::{
    fs::File,
    io::{self, Seek, Write},
    path::PathBuf,
};

use super::{
    Stored,
    envelope::{self, Envelope},
    file,
};

pub struct PendingChange {
    path: PathBuf,
    file: Option<File>,
}

impl PendingChange {
    pub fn at(path: PathBuf) -> Self {
        Self { path, file: None }
    }

    /// Notes a change to the copy of this `generation`.
    pub fn write(&mut self, generation: u64, change: &impl Stored) -> io::Result<()> {
        let mut file = self.file.take().map_or_else(|| file::open_in_place(&self.path), Ok)?;
        file.rewind()?;
        file.write_all(&envelope::seal(generation, change)?)?;
        self.file = Some(file);
        Ok(())
    }

    /// The change to the copy of this `generation`, if there is one. A note that is torn was never
    /// acted on.
    pub fn read<T: Stored>(&self, generation: u64) -> Option<T> {
        let envelope = Envelope::of_value(&File::open(&self.path).ok()?).ok()?;
        envelope.decode().ok().filter(|_| envelope.generation == generation)
    }

    pub fn remove(&mut self) {
        self.file = None;
        _ = file::remove(&self.path);
    }
}
