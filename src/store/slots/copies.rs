//! Finding the newest good copy.

use std::{
    cmp::Reverse,
    fs::File,
    path::{Path, PathBuf},
};

use super::CHECKPOINT;
use crate::store::{
    Format, StoreError, Stored,
    envelope::{self, Envelope},
    error::Unreadable,
};

pub struct Copies<T> {
    pub newest: Option<GoodCopy<T>>,
    pub damaged: Vec<(PathBuf, StoreError)>,
}

pub struct GoodCopy<T> {
    /// Which of the paths it is at.
    pub index: usize,
    pub format: Format,
    pub generation: u64,
    pub value: T,
}

impl<T: Stored> Copies<T> {
    /// Fails if a copy is from a newer version or cannot be got at, since it may be the best.
    pub fn examine(paths: &[PathBuf]) -> Result<Self, StoreError> {
        let (mut sealed, mut damaged) = (Vec::new(), Vec::new());
        for (index, path) in paths.iter().enumerate() {
            match open(path, T::LARGEST).map_err(StoreError::reading(path)) {
                Ok(envelope) => sealed.push((index, envelope)),
                Err(error) if error.is_missing() || is_unwritten(path, index) => {}
                Err(error) if error.is_damage() => damaged.push((path.clone(), error)),
                Err(error) => return Err(error),
            }
        }
        sealed.sort_by_key(|(index, envelope)| Reverse((envelope.generation, *index)));
        for (index, envelope) in sealed {
            let Envelope { format, generation, .. } = envelope;
            match envelope.decode().map_err(StoreError::reading(&paths[index])) {
                Ok(value) => {
                    let newest = Some(GoodCopy { index, format, generation, value });
                    return Ok(Self { newest, damaged });
                }
                Err(error) if error.is_damage() => damaged.push((paths[index].clone(), error)),
                Err(error) => return Err(error),
            }
        }
        Ok(Self { newest: None, damaged })
    }
}

fn open(path: &Path, largest_payload: u64) -> Result<Envelope, Unreadable> {
    let file = File::open(path)?;
    let envelope = Envelope::open(&file, |_| largest_payload)?;
    // A slot keeps the tail of any longer copy that it has held.
    let largest_file = 2 * largest_payload;
    if file.metadata()?.len() > largest_file {
        return Err(Unreadable::Oversized(largest_file));
    }
    Ok(envelope)
}

/// What it was to hold had not been shown, so nothing is lost with it.
fn is_unwritten(path: &Path, index: usize) -> bool {
    index != CHECKPOINT && File::open(path).is_ok_and(envelope::is_unfinished)
}
