//! Writing checkpoints on another thread, so that no key waits for the disk.

use std::{
    fs::File,
    path::{Path, PathBuf},
    sync::mpsc,
    thread::{self, JoinHandle},
};

use crate::store::{StoreError, write_bytes};

/// Syncs the `companion` first, so that a checkpoint never refers to what may yet be lost.
pub fn write(path: &Path, bytes: &[u8], companion: Option<&File>) -> Result<(), StoreError> {
    companion.map_or(Ok(()), File::sync_data).map_err(StoreError::io(path))?;
    write_bytes(path, bytes)
}

type Job = (Vec<u8>, Option<File>);

/// It stops at its first failure.
pub struct BackgroundWriter {
    jobs: mpsc::Sender<Job>,
    thread: JoinHandle<Result<(), StoreError>>,
}

impl BackgroundWriter {
    pub fn start(path: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let thread = thread::spawn(move || {
            queue.iter().try_for_each(|job| {
                // On a slow disk, only the latest of a backlog matters.
                let (bytes, companion) = queue.try_iter().last().unwrap_or(job);
                write(&path, &bytes, companion.as_ref())
            })
        });
        Self { jobs, thread }
    }

    pub fn send(&self, bytes: Vec<u8>, companion: Option<File>) {
        _ = self.jobs.send((bytes, companion));
    }

    pub fn has_failed(&self) -> bool {
        self.thread.is_finished()
    }

    /// Waits, and says whether everything sent was written.
    pub fn finish(self) -> bool {
        drop(self.jobs);
        matches!(self.thread.join(), Ok(Ok(())))
    }
}
