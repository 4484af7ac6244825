//! Finding the newest good copy.

use std::cmp::Reverse;

use crate::store::{
    Format, StoragePath, StoreError, Stored,
    envelope::{self, Envelope},
    error::Unreadable,
    storage::FileReader,
};

/// One of the three files that hold a value. Of two that are equally new, the later here is used.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum CopyKind {
    SlotA,
    SlotB,
    Checkpoint,
}

/// Where the copies of one value are.
pub struct CopyPaths {
    pub folder: StoragePath,
    pub name: &'static str,
}

impl CopyPaths {
    pub fn of(&self, kind: CopyKind) -> StoragePath {
        let suffix = match kind {
            CopyKind::SlotA => "a.slot",
            CopyKind::SlotB => "b.slot",
            CopyKind::Checkpoint => "save",
        };
        self.folder.join(format!("{}.{suffix}", self.name))
    }
}

pub struct Copies<T> {
    pub newest: Option<GoodCopy<T>>,
    pub damaged: Vec<(StoragePath, StoreError)>,
}

pub struct GoodCopy<T> {
    pub kind: CopyKind,
    pub format: Format,
    pub generation: u64,
    pub value: T,
}

impl<T: Stored> Copies<T> {
    /// Fails if a copy is from a newer version or cannot be got at, since it may be the best.
    pub fn examine(paths: &CopyPaths) -> Result<Self, StoreError> {
        let mut whole = Vec::new();
        let mut damaged = Vec::new();
        for kind in [CopyKind::SlotA, CopyKind::SlotB, CopyKind::Checkpoint] {
            let path = paths.of(kind);
            match check(&path, T::LARGEST) {
                Ok((envelope, input)) => whole.push((kind, envelope, input)),
                Err(error) if error.is_missing() => {}
                // What an unfinished slot was to hold had not been shown, so nothing is lost with it.
                Err(_) if kind != CopyKind::Checkpoint && envelope::is_unfinished(&path) => {}
                Err(error) if error.is_damage() => damaged.push((path, error)),
                Err(error) => return Err(error),
            }
        }
        whole.sort_by_key(|(kind, envelope, _)| Reverse((envelope.generation, *kind)));
        for (kind, envelope, mut input) in whole {
            let path = paths.of(kind);
            match envelope.decode(&mut input).map_err(StoreError::reading(&path)) {
                Ok(value) => {
                    let Envelope { format, generation, .. } = envelope;
                    let newest = Some(GoodCopy { kind, format, generation, value });
                    return Ok(Self { newest, damaged });
                }
                Err(error) if error.is_damage() => damaged.push((path, error)),
                Err(error) => return Err(error),
            }
        }
        Ok(Self { newest: None, damaged })
    }
}

fn check(path: &StoragePath, largest_payload: u64) -> Result<(Envelope, FileReader), StoreError> {
    let mut input = path.open()?;
    let envelope =
        Envelope::check(&mut input, 0, |_| largest_payload).map_err(StoreError::reading(path))?;
    // A slot keeps the tail of any longer copy that it has held.
    let largest_file = 2 * largest_payload;
    if path.length() > largest_file {
        return Err(StoreError::reading(path)(Unreadable::Oversized(largest_file)));
    }
    Ok((envelope, input))
}
