//! Writing a checkpoint, at once or on another thread so that no key waits for the disk.

use std::{
    sync::mpsc,
    thread::{self, JoinHandle},
};

use crate::store::{StoragePath, StoreError};

pub struct CheckpointJob {
    pub path: StoragePath,
    pub bytes: Vec<u8>,
    /// A file that the checkpoint refers to, such as a game's journal.
    pub companion: Option<StoragePath>,
}

impl CheckpointJob {
    /// The companion is synced first, so that a checkpoint never refers to what may yet be lost.
    pub fn run(&self) -> Result<(), StoreError> {
        if let Some(companion) = &self.companion {
            companion.sync()?;
        }
        self.path.write(&self.bytes)
    }
}

/// A thread that runs jobs until the first one fails.
pub struct BackgroundWriter {
    jobs: mpsc::Sender<CheckpointJob>,
    thread: JoinHandle<Result<(), StoreError>>,
}

impl BackgroundWriter {
    pub fn start() -> Self {
        let (jobs, queue) = mpsc::channel::<CheckpointJob>();
        let thread = thread::spawn(move || {
            for job in &queue {
                // On a slow disk, only the latest of a backlog matters.
                queue.try_iter().last().unwrap_or(job).run()?;
            }
            Ok(())
        });
        Self { jobs, thread }
    }

    pub fn send(&self, job: CheckpointJob) {
        // A thread that has failed takes no more jobs, and `has_failed` says so.
        _ = self.jobs.send(job);
    }

    pub fn has_failed(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits, and says whether everything that was sent has been written.
    pub fn finish(self) -> bool {
        drop(self.jobs);
        matches!(self.thread.join(), Ok(Ok(())))
    }
}
