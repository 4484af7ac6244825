//! One game at a time to a profile. The lock is the system's, so it cannot outlive its holder.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io::Write,
    path::Path,
    thread,
    time::Duration,
};

const PAUSE: Duration = Duration::from_millis(20);
/// A game that is told to stop has gone within two seconds.
const PAUSES_FOR_A_TAKEOVER: u32 = 200;

pub struct Lock {
    /// `None` on a disk that allows no lock, where nothing can be saved either.
    _held: Option<File>,
}

impl Lock {
    /// With `take_over`, a holder is asked to save and leave.
    pub fn acquire(folder: &Path, take_over: bool) -> Option<Self> {
        let path = folder.join("lock");
        _ = fs::create_dir_all(folder);
        let writable = OpenOptions::new().write(true).create(true).truncate(false).open(&path);
        let Ok(mut file) = writable.or_else(|_| File::open(&path)) else {
            return Some(Self { _held: None });
        };
        let mut pauses = 0..if take_over { PAUSES_FOR_A_TAKEOVER } else { 0 };
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            // Not at once: a holder that has only just started has yet to write its id.
            if pauses.next()? % 25 == 1 {
                ask_to_leave(&path);
            }
            thread::sleep(PAUSE);
        }
        _ = file.write_all(format!("{:<10}\n", std::process::id()).as_bytes());
        Some(Self { _held: Some(file) })
    }
}

#[cfg(unix)]
fn ask_to_leave(lock: &Path) {
    use rustix::process::{Pid, Signal, kill_process};
    let id = fs::read_to_string(lock).ok().and_then(|text| text.trim().parse().ok());
    if let Some(holder) = id.filter(|&id| id > 0).and_then(Pid::from_raw) {
        _ = kill_process(holder, Signal::TERM);
    }
}

#[cfg(not(unix))]
fn ask_to_leave(_: &Path) {}
