//! One value kept in three copies: two slots that are overwritten in turn, which is quick and
//! survives a kill, and a checkpoint that is synced and survives a power cut.

mod checkpoints;
mod copies;

use self::{
    checkpoints::{BackgroundWriter, CheckpointJob},
    copies::{Copies, CopyKind, CopyPaths, GoodCopy},
};
use super::{Format, StoragePath, StoreError, Stored, envelope};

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
    /// The value is in the checkpoint, or on its way there.
    Checkpointed,
}

pub struct Slots<T> {
    value: T,
    paths: CopyPaths,
    /// The slot that does not hold the newest copy.
    spare_slot: CopyKind,
    generation: u64,
    progress: Progress,
    /// The newest copy is of an older format. It stays until its successor is durable.
    is_outdated: bool,
    writer: Option<BackgroundWriter>,
    /// Without a checkpoint, a power cut could spoil both slots and leave nothing.
    has_checkpoint: bool,
    /// The last checkpoint failed, so the next save waits for one.
    owes_checkpoint: bool,
    /// Damaged copies that could not be set aside yet, and so must not be written over.
    damaged: Vec<StoragePath>,
}

impl<T: Stored + Default> Slots<T> {
    /// Opens the copies called `name` in `folder`, and loads the newest good one. Damaged copies are
    /// set aside, and that is told in `notices`.
    pub fn open(
        folder: &StoragePath,
        name: &'static str,
        notices: &mut Vec<String>,
    ) -> Result<Self, StoreError> {
        let paths = CopyPaths { folder: folder.clone(), name };
        let Copies { newest, damaged } = Copies::examine(&paths)?;
        let mut damaged: Vec<_> = damaged.into_iter().map(|(path, _)| path).collect();
        let first_damaged = damaged.first().map(StoragePath::file_name);
        damaged.retain(|path| path.set_aside().is_err());
        if let Some(bad) = first_damaged {
            let Some(good) = &newest else {
                return Err(StoreError::NoGoodCopy { what: name, folder: folder.as_path().into() });
            };
            let good = paths.of(good.kind).file_name();
            notices.push(format!(
                "{bad} is damaged and has been set aside. The game will use the newest good copy, {good}."
            ));
        }
        let GoodCopy { kind, format, generation, value } = newest.unwrap_or_else(|| GoodCopy {
            kind: CopyKind::Checkpoint,
            format: Format::CURRENT,
            generation: 0,
            value: T::default(),
        });
        Ok(Self {
            value,
            spare_slot: other_slot(kind),
            generation,
            progress: if kind == CopyKind::Checkpoint {
                Progress::Checkpointed
            } else {
                Progress::InSlot
            },
            is_outdated: format < Format::CURRENT,
            writer: None,
            has_checkpoint: paths.of(CopyKind::Checkpoint).exists(),
            owes_checkpoint: false,
            damaged,
            paths,
        })
    }

    /// Loads the newest good copy and touches nothing, so it needs no lock.
    pub fn peek(folder: &StoragePath, name: &'static str) -> Result<T, StoreError> {
        let paths = CopyPaths { folder: folder.clone(), name };
        let Copies { newest, mut damaged } = Copies::examine(&paths)?;
        match (newest, damaged.pop()) {
            (Some(copy), _) => Ok(copy.value),
            (None, Some((_, error))) => Err(error),
            (None, None) => Ok(T::default()),
        }
    }

    /// Returns the file which, if it is the only copy in a folder, is opened as the value called `name`.
    pub fn checkpoint_in(folder: &StoragePath, name: &'static str) -> StoragePath {
        CopyPaths { folder: folder.clone(), name }.of(CopyKind::Checkpoint)
    }

    /// Returns what a checkpoint of the value as it is now would hold.
    pub fn sealed(&self) -> Result<Vec<u8>, StoreError> {
        let path = self.paths.of(CopyKind::Checkpoint);
        envelope::seal(self.generation, &self.value).map_err(path.io_error())
    }

    pub fn get(&self) -> &T {
        &self.value
    }

    /// Gives the value to change. It is written at the next [`Self::flush`].
    pub fn edit(&mut self) -> &mut T {
        self.progress = Progress::Changed;
        &mut self.value
    }

    /// Does what [`Self::edit`] does, for a change that does nothing if it fails.
    pub fn try_edit<R, E>(&mut self, change: impl FnOnce(&mut T) -> Result<R, E>) -> Result<R, E> {
        let result = change(&mut self.value)?;
        self.progress = Progress::Changed;
        Ok(result)
    }

    /// The number of the newest copy on disk. Each copy's is one more than the last.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether the newest copy is of an older format. The next flush converts it.
    pub fn is_outdated(&self) -> bool {
        self.is_outdated
    }

    /// Whether a power cut would leave the value as it is now.
    pub fn is_durable(&self) -> bool {
        self.progress == Progress::Checkpointed && self.writer.is_none() && !self.owes_checkpoint
    }

    /// Writes whatever is not yet on disk, so what has failed before is tried again. A checkpoint
    /// syncs the `companion` with it.
    pub fn flush(
        &mut self,
        when: Checkpoint,
        companion: Option<&StoragePath>,
    ) -> Result<(), StoreError> {
        if let Some(writer) =
            self.writer.take_if(|writer| when == Checkpoint::Now || writer.has_failed())
        {
            self.owes_checkpoint |= !writer.finish();
        }
        let is_changed = self.progress == Progress::Changed || self.is_outdated;
        let wants_checkpoint = self.progress == Progress::InSlot && when != Checkpoint::Later;
        if !is_changed && !wants_checkpoint && !self.owes_checkpoint {
            return Ok(());
        }
        self.set_aside_damaged_copies()?;
        let generation = self.generation.saturating_add(u64::from(is_changed));
        let path = self.paths.of(CopyKind::Checkpoint);
        let bytes = envelope::seal(generation, &self.value).map_err(path.io_error())?;
        let job = CheckpointJob { path, bytes, companion: companion.cloned() };

        let is_checkpoint_first = self.is_outdated || !self.has_checkpoint;
        if is_checkpoint_first {
            job.run()?;
            self.is_outdated = false;
            self.has_checkpoint = true;
            self.owes_checkpoint = false;
        }
        if is_changed {
            self.progress = Progress::Changed;
            // The checkpoint may have this generation now, so no other value may be given it.
            self.generation = generation;
            self.overwrite_spare_slot(&job.bytes)?;
            self.progress = Progress::InSlot;
        }
        if is_checkpoint_first {
            self.progress = Progress::Checkpointed;
            return Ok(());
        }
        self.checkpoint(job, when)
    }

    fn set_aside_damaged_copies(&mut self) -> Result<(), StoreError> {
        while let Some(path) = self.damaged.last() {
            path.set_aside()?;
            self.damaged.pop();
        }
        Ok(())
    }

    /// If this fails, the other slot is still whole.
    fn overwrite_spare_slot(&mut self, bytes: &[u8]) -> Result<(), StoreError> {
        let slot = self.paths.of(self.spare_slot);
        if let Err(error) = envelope::overwrite(&slot, bytes) {
            // Half a copy would be taken for damage at the next launch.
            _ = slot.remove();
            return Err(error);
        }
        self.spare_slot = other_slot(self.spare_slot);
        Ok(())
    }

    fn checkpoint(&mut self, job: CheckpointJob, when: Checkpoint) -> Result<(), StoreError> {
        if when == Checkpoint::Later && !self.owes_checkpoint {
            return Ok(());
        }
        let can_wait = when == Checkpoint::InBackground && !self.owes_checkpoint;
        if can_wait && job.path.storage().has_slow_syncs() {
            self.writer.get_or_insert_with(BackgroundWriter::start).send(job);
        } else {
            let written = job.run();
            self.owes_checkpoint = written.is_err();
            written?;
        }
        self.progress = Progress::Checkpointed;
        Ok(())
    }
}

/// The profile's lock must not be let go while a checkpoint is still being written.
impl<T> Drop for Slots<T> {
    fn drop(&mut self) {
        if let Some(writer) = self.writer.take() {
            writer.finish();
        }
    }
}

fn other_slot(kind: CopyKind) -> CopyKind {
    if kind == CopyKind::SlotA { CopyKind::SlotB } else { CopyKind::SlotA }
}
