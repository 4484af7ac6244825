//! One value kept in three copies: two slots that are overwritten in turn, which is quick and
//! survives a kill, and a checkpoint that is synced and survives a power cut.

mod checkpoints;
mod copies;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use self::{
    checkpoints::BackgroundWriter,
    copies::{Copies, GoodCopy},
};
use super::{Format, StoreError, Stored, envelope, file, file::set_aside};

const SUFFIXES: [&str; 3] = ["a.slot", "b.slot", "save"];
const CHECKPOINT: usize = 2;

/// When a save is to be made safe from a power cut.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checkpoint {
    Later,
    InBackground,
    Now,
}

/// How much of the value is on disk.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Progress {
    Changed,
    InSlot,
    /// In the checkpoint, or on its way there.
    Checkpointed,
}

/// What must be done before a slot is next overwritten.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Precaution {
    None,
    /// There is no checkpoint, and a power cut could spoil both slots.
    FirstCheckpoint,
    /// The copies are of an older format, and stay until their successor is durable.
    Migration,
}

pub struct Slots<T> {
    value: T,
    paths: [PathBuf; 3],
    files: [Option<File>; 2],
    /// The slot that does not hold the newest copy.
    next: usize,
    generation: u64,
    progress: Progress,
    precaution: Precaution,
    writer: Option<BackgroundWriter>,
    /// The last checkpoint failed, so the next save waits for one.
    owes_checkpoint: bool,
    /// Damaged copies that could not be moved yet, and so must not be written over.
    damaged: Vec<PathBuf>,
}

impl<T: Stored + Default> Slots<T> {
    /// Opens the copies called `what` in `folder`, and loads the newest good one. Damaged ones are
    /// set aside, and that is told in `notices`.
    pub fn open(
        folder: &Path,
        what: &'static str,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let paths = paths(folder, what);
        let Copies { newest, damaged } = Copies::examine(&paths)?;
        let mut damaged: Vec<_> = damaged.into_iter().map(|(path, _)| path).collect();
        let name = |path: &Path| path.file_name().unwrap_or_default().display().to_string();
        let first_damaged = damaged.first().map(|path| name(path));
        damaged.retain(|path| set_aside(path).is_err());
        match (&newest, first_damaged) {
            (None, Some(_)) => return Err(StoreError::NoGoodCopy { what, folder: folder.into() }),
            (Some(good), Some(bad)) => notices.push(format!(
                "{bad} is damaged and has been set aside. Using the newest good copy, {}.",
                name(&paths[good.index])
            )),
            _ => {}
        }
        let blank = || GoodCopy {
            index: CHECKPOINT,
            format: Format::CURRENT,
            generation: 0,
            value: T::default(),
        };
        let GoodCopy { index, format, generation, value } = newest.unwrap_or_else(blank);
        let precaution = match (format < Format::CURRENT, paths[CHECKPOINT].exists()) {
            (true, _) => Precaution::Migration,
            (false, false) => Precaution::FirstCheckpoint,
            (false, true) => Precaution::None,
        };
        Ok(Self {
            value,
            paths,
            files: [None, None],
            next: usize::from(index == 0),
            generation,
            progress: if index == CHECKPOINT { Progress::Checkpointed } else { Progress::InSlot },
            precaution,
            writer: None,
            owes_checkpoint: false,
            damaged,
        })
    }

    /// Loads the newest good copy and touches nothing, so it needs no lock.
    pub fn peek(folder: &Path, what: &'static str) -> Result<T, StoreError> {
        let Copies { newest, mut damaged } = Copies::examine(&paths(folder, what))?;
        match (newest, damaged.pop()) {
            (None, Some((_, error))) => Err(error),
            (newest, _) => Ok(newest.map(|copy| copy.value).unwrap_or_default()),
        }
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// The value, to be written at the next [`Self::flush`].
    pub fn edit(&mut self) -> &mut T {
        self.progress = Progress::Changed;
        &mut self.value
    }

    /// As [`Self::edit`], for a change that does nothing if it fails.
    pub fn try_edit<R, E>(&mut self, change: impl FnOnce(&mut T) -> Result<R, E>) -> Result<R, E> {
        change(&mut self.value).inspect(|_| self.progress = Progress::Changed)
    }

    /// That of the newest copy on disk, if it is the value as it is now.
    pub fn saved_generation(&self) -> Option<u64> {
        (self.progress != Progress::Changed).then_some(self.generation)
    }

    /// Whether the newest copy is of an older format. The next flush converts it.
    pub fn is_outdated(&self) -> bool {
        self.precaution == Precaution::Migration
    }

    /// Whether a power cut would leave the value as it is now.
    pub fn is_durable(&self) -> bool {
        self.progress == Progress::Checkpointed && self.writer.is_none() && !self.owes_checkpoint
    }

    /// Writes whatever is not yet on disk, so what has failed before is tried again. A checkpoint
    /// syncs the `companion` with it.
    pub fn flush(&mut self, when: Checkpoint, companion: Option<&File>) -> Result<(), StoreError> {
        if let Some(writer) = self.writer.take_if(|it| when == Checkpoint::Now || it.has_failed()) {
            self.owes_checkpoint |= !writer.finish();
        }
        if self.is_outdated() {
            self.progress = Progress::Changed;
        }
        let wants_checkpoint = self.progress == Progress::InSlot && when != Checkpoint::Later;
        if self.progress != Progress::Changed && !wants_checkpoint && !self.owes_checkpoint {
            return Ok(());
        }
        while let Some(path) = self.damaged.last() {
            set_aside(path)?;
            self.damaged.pop();
        }
        let generation =
            self.generation.saturating_add(u64::from(self.progress == Progress::Changed));
        let bytes = envelope::seal(generation, &self.value).map_err(StoreError::io(self.slot()))?;
        let when = match self.precaution {
            Precaution::None => when,
            _ => self.take_precaution(&bytes, when, companion)?,
        };
        if self.progress == Progress::Changed {
            self.overwrite_slot(&bytes).map_err(StoreError::io(self.slot()))?;
            (self.next, self.generation) = (1 - self.next, generation);
            self.progress = Progress::InSlot;
        }
        self.checkpoint(bytes, if self.owes_checkpoint { Checkpoint::Now } else { when }, companion)
    }

    /// Says when a checkpoint is due after it.
    fn take_precaution(
        &mut self,
        bytes: &[u8],
        when: Checkpoint,
        companion: Option<&File>,
    ) -> Result<Checkpoint, StoreError> {
        let path = &self.paths[CHECKPOINT];
        if self.precaution == Precaution::Migration {
            checkpoints::write(path, bytes, companion)?;
        } else {
            // There is nothing to lose yet, so a first launch need not wait for the disk.
            let placed = file::draft_of(path).and_then(|mut draft| {
                draft.write_all(bytes)?;
                Ok(draft.persist(path)?)
            });
            placed.map_err(StoreError::io(path))?;
        }
        self.precaution = Precaution::None;
        Ok(if when == Checkpoint::Later { Checkpoint::InBackground } else { when })
    }

    fn slot(&self) -> &Path {
        &self.paths[self.next]
    }

    /// If this fails, the newer slot is still whole.
    fn overwrite_slot(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut file = match self.files[self.next].take() {
            Some(file) => file,
            None => file::open_in_place(self.slot())?,
        };
        if let Err(error) = envelope::overwrite(&mut file, bytes) {
            // Half a copy would be taken for damage at the next launch.
            _ = fs::remove_file(self.slot());
            return Err(error);
        }
        self.files[self.next] = Some(file);
        Ok(())
    }

    fn checkpoint(
        &mut self,
        bytes: Vec<u8>,
        when: Checkpoint,
        companion: Option<&File>,
    ) -> Result<(), StoreError> {
        let path = &self.paths[CHECKPOINT];
        match when {
            Checkpoint::Later => return Ok(()),
            Checkpoint::InBackground => {
                let companion = companion.map(File::try_clone).transpose();
                let writer =
                    self.writer.get_or_insert_with(|| BackgroundWriter::start(path.clone()));
                writer.send(bytes, companion.map_err(StoreError::io(path))?);
            }
            Checkpoint::Now => {
                let written = checkpoints::write(path, &bytes, companion);
                self.owes_checkpoint = written.is_err();
                written?;
            }
        }
        self.progress = Progress::Checkpointed;
        Ok(())
    }
}

/// The profile's lock must not be let go while a checkpoint is still being written.
impl<T> Drop for Slots<T> {
    fn drop(&mut self) {
        _ = self.writer.take().map(BackgroundWriter::finish);
    }
}

fn paths(folder: &Path, what: &str) -> [PathBuf; 3] {
    SUFFIXES.map(|suffix| folder.join(format!("{what}.{suffix}")))
}
