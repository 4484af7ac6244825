//! A progress bar on standard error, if that is a terminal. The usual crate for this links the C
//! maths library, which adds 0.3 MiB to the memory of every game played.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicU64, Ordering},
};

const WIDTH: u64 = 50;

pub struct ProgressBar {
    done: AtomicU64,
    total: u64,
    shown: bool,
}

impl ProgressBar {
    pub fn new(total: u64) -> Self {
        Self { done: AtomicU64::new(0), total, shown: io::stderr().is_terminal() }
    }

    pub fn advance(&self) {
        let before = self.done.fetch_add(1, Ordering::Relaxed);
        let [was, filled] = [before, before + 1].map(|done| done * WIDTH / self.total);
        if self.shown && filled > was {
            let (bar, width) = ("#".repeat(filled as usize), WIDTH as usize);
            _ = write!(io::stderr(), "\r[{bar:width$}] {}/{}", before + 1, self.total);
        }
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if self.shown {
            _ = write!(io::stderr(), "\r\x1b[K");
        }
    }
}
