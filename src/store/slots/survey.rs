//! Finding the newest good copy.

use std::{cmp::Reverse, fs, path::PathBuf};

use serde::de::DeserializeOwned;

use super::CHECKPOINT;
use crate::store::{StoreError, envelope, read_bytes};

/// The newest good copy, and what was wrong with the others.
pub struct Survey<T> {
    pub best: Option<Good<T>>,
    pub damaged: Vec<(PathBuf, StoreError)>,
}

pub struct Good<T> {
    /// Which of the copies it is.
    pub copy: usize,
    pub generation: u64,
    pub value: T,
}

pub fn survey<T: DeserializeOwned>(
    paths: &[PathBuf],
    sound: impl Fn(&T) -> bool,
) -> Result<Survey<T>, StoreError> {
    let (mut sealed, mut damaged) = (Vec::new(), Vec::new());
    for (copy, path) in paths.iter().enumerate() {
        let read = read_bytes(path, envelope::MOST_BYTES).and_then(|bytes| {
            let generation = envelope::open(&bytes).map_err(StoreError::flaw(path))?.generation;
            Ok((generation, copy, bytes))
        });
        match read {
            Ok(found) => sealed.push(found),
            Err(error) if error.is_missing() => {}
            // A kill can fall between making the very first slot and writing to it.
            Err(_) if is_unwritten(paths, copy) => {}
            Err(error @ (StoreError::Newer { .. } | StoreError::Io { .. })) => return Err(error),
            Err(error) => damaged.push((path.clone(), error)),
        }
    }
    sealed.sort_by_key(|&(generation, copy, _)| (Reverse(generation), copy));
    for (generation, copy, bytes) in sealed {
        let vouch = |it| if sound(&it) { Ok(it) } else { Err("it contradicts itself".into()) };
        match envelope::open(&bytes).and_then(|opened| opened.decode()).and_then(vouch) {
            Ok(value) => {
                return Ok(Survey { best: Some(Good { copy, generation, value }), damaged });
            }
            Err(flaw) => damaged.push((paths[copy].clone(), StoreError::flaw(&paths[copy])(flaw))),
        }
    }
    Ok(Survey { best: None, damaged })
}

fn is_unwritten(paths: &[PathBuf], copy: usize) -> bool {
    let is_empty = fs::metadata(&paths[copy]).is_ok_and(|it| it.len() == 0);
    is_empty && copy != CHECKPOINT && !paths[copy + 1..].iter().any(|later| later.exists())
}
