//! One value kept in three copies: two slots that are overwritten in turn, which is quick and
//! survives a kill, and a checkpoint that is synced on another thread and survives a power cut.

mod survey;
mod syncer;

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Seek, Write},
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use self::{
    survey::{Survey, survey},
    syncer::Syncer,
};
use super::{StoreError, envelope, set_aside};

const COPIES: [&str; 3] = ["a.slot", "b.slot", "save"];
const CHECKPOINT: usize = 2;

pub struct Slots {
    paths: [PathBuf; 3],
    files: [Option<File>; 2],
    /// The slot that does not hold the newest copy.
    next: usize,
    generation: u64,
    /// The latest value, sealed, until it has gone to a checkpoint.
    unsynced: Vec<u8>,
    syncer: Option<Syncer>,
    /// A damaged copy that could not be moved, and so must not be written over.
    frozen: bool,
}

impl Slots {
    /// Opens the copies called `what` in `folder`, and loads the newest that is `sound`. Damaged
    /// ones are set aside, and that is told in `notices`.
    pub fn open<T: DeserializeOwned>(
        folder: &Path,
        what: &'static str,
        sound: impl Fn(&T) -> bool,
        notices: &mut Vec<String>,
    ) -> Result<(Self, Option<T>), StoreError> {
        let paths = paths(folder, what);
        let Survey { best, damaged } = survey(&paths, sound)?;
        let mut frozen = false;
        for (path, _) in &damaged {
            frozen |= set_aside(path).is_err();
        }
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        match (&best, damaged.first()) {
            (None, Some(_)) => return Err(StoreError::NoGoodCopy { what, folder: folder.into() }),
            (Some(good), Some((path, _))) => notices.push(format!(
                "{} is damaged and has been set aside. Using the newest good copy, {}.",
                name(path),
                name(&paths[good.copy])
            )),
            _ => {}
        }
        let (next, generation) =
            best.as_ref().map_or((0, 0), |it| (usize::from(it.copy == 0), it.generation));
        let files = [None, None];
        let slots =
            Self { paths, files, next, generation, unsynced: Vec::new(), syncer: None, frozen };
        Ok((slots, best.map(|it| it.value)))
    }

    /// Loads the newest good copy and touches nothing, so it needs no lock.
    pub fn peek<T: DeserializeOwned>(
        folder: &Path,
        what: &'static str,
    ) -> Result<Option<T>, StoreError> {
        let Survey { best, mut damaged } = survey(&paths(folder, what), |_| true)?;
        match (best, damaged.pop()) {
            (None, Some((_, error))) => Err(error),
            (best, _) => Ok(best.map(|it| it.value)),
        }
    }

    /// Overwrites the older slot. If that fails, the newer one is still whole.
    pub fn save(&mut self, value: &impl Serialize) -> Result<(), StoreError> {
        self.overwrite(value).map_err(StoreError::io(&self.paths[self.next]))?;
        (self.next, self.generation) = (1 - self.next, self.generation.saturating_add(1));
        self.syncer.as_ref().and_then(Syncer::take_failure).map_or(Ok(()), Err)
    }

    fn overwrite(&mut self, value: &impl Serialize) -> io::Result<()> {
        if self.frozen {
            return Err(io::Error::other("a damaged copy could not be set aside"));
        }
        envelope::seal(&mut self.unsynced, self.generation.saturating_add(1), value)?;
        let path = &self.paths[self.next];
        let (mut file, is_new) = match self.files[self.next].take() {
            Some(file) => (file, false),
            None => {
                path.parent().map_or(Ok(()), fs::create_dir_all)?;
                let is_new = !path.exists();
                (OpenOptions::new().write(true).create(true).truncate(false).open(path)?, is_new)
            }
        };
        file.rewind()?;
        if let Err(error) = file.write_all(&self.unsynced) {
            // Half a first copy is nothing worth keeping.
            if is_new {
                _ = fs::remove_file(path);
            }
            return Err(error);
        }
        self.files[self.next] = Some(file);
        Ok(())
    }

    /// Makes the last save safe from a power cut, along with `companion`, without waiting.
    pub fn checkpoint(&mut self, companion: Option<File>) {
        if !self.unsynced.is_empty() {
            let syncer =
                self.syncer.get_or_insert_with(|| Syncer::start(self.paths[CHECKPOINT].clone()));
            syncer.send(std::mem::take(&mut self.unsynced), companion);
        }
    }
}

impl Drop for Slots {
    fn drop(&mut self) {
        self.checkpoint(None);
        if let Some(syncer) = self.syncer.take() {
            syncer.finish();
        }
    }
}

fn paths(folder: &Path, what: &str) -> [PathBuf; 3] {
    COPIES.map(|copy| folder.join(format!("{what}.{copy}")))
}
