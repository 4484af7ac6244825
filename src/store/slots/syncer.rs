//! Writing checkpoints on another thread, so that no key waits for the disk.

use std::{
    fs::File,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread::{self, JoinHandle},
};

use crate::store::{StoreError, write_bytes};

/// A checkpoint's bytes, and any file to be synced before it.
type Job = (Vec<u8>, Option<File>);

pub struct Syncer {
    jobs: mpsc::Sender<Job>,
    failure: Arc<Mutex<Option<StoreError>>>,
    thread: JoinHandle<()>,
}

impl Syncer {
    pub fn start(path: PathBuf) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let failure = Arc::new(Mutex::new(None));
        let report = Arc::clone(&failure);
        let thread = thread::spawn(move || {
            while let Ok(job) = queue.recv() {
                // On a slow disk, only the latest of a backlog matters.
                let (bytes, companion) = queue.try_iter().last().unwrap_or(job);
                _ = companion.map(|file| file.sync_data());
                let failed = write_bytes(&path, &bytes).err();
                *report.lock().unwrap_or_else(PoisonError::into_inner) = failed;
            }
        });
        Self { jobs, failure, thread }
    }

    pub fn send(&self, bytes: Vec<u8>, companion: Option<File>) {
        _ = self.jobs.send((bytes, companion));
    }

    /// Waits for everything sent to be written.
    pub fn finish(self) {
        drop(self.jobs);
        _ = self.thread.join();
    }

    pub fn take_failure(&self) -> Option<StoreError> {
        self.failure.lock().unwrap_or_else(PoisonError::into_inner).take()
    }
}
