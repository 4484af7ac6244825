//! One game at a time to a profile. The lock is the system's, so it cannot outlive its holder.

use std::{
    fs::{File, TryLockError},
    path::Path,
    thread,
    time::{Duration, Instant},
};

use super::file::open_in_place;

const HOLDER: &str = "lock.holder";
const PAUSE: Duration = Duration::from_millis(20);
/// How long a holder is given to save and leave.
const GRACE: Duration = Duration::from_secs(2);
const LONGEST_TAKEOVER: Duration = Duration::from_secs(4);

pub struct Lock {
    /// `None` on a disk that allows no lock, where nothing can be saved either.
    _held: Option<File>,
    _holder: Holder,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum IfHeld {
    Refuse,
    /// The holder is asked to leave by SIGUSR1, and ended if it does not.
    TakeOver,
}

impl Lock {
    pub fn acquire(folder: &Path, if_held: IfHeld) -> Option<Self> {
        let path = folder.join("lock");
        let holder = Holder(open_in_place(&folder.join(HOLDER)).ok());
        let Ok(file) = open_in_place(&path).or_else(|_| File::open(&path)) else {
            return Some(Self { _held: None, _holder: holder });
        };
        let start = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            if if_held == IfHeld::Refuse || start.elapsed() > LONGEST_TAKEOVER {
                return None;
            }
            holder.evict(start.elapsed() > GRACE);
            thread::sleep(PAUSE);
        }
        holder.claim();
        Some(Self { _held: Some(file), _holder: holder })
    }
}

/// A second lock, of a kind whose holder the system will name. An id that is read from a file
/// could be anybody's.
struct Holder(#[cfg_attr(not(unix), expect(dead_code))] Option<File>);

/// Never to be asked of one's own profile: closing the file again would let go of its lock.
#[cfg(unix)]
pub(super) fn holder_of(folder: &Path) -> Option<rustix::process::Pid> {
    Holder(File::open(folder.join(HOLDER)).ok()).process()
}

#[cfg(unix)]
impl Holder {
    fn claim(&self) {
        use rustix::fs::{FlockOperation, fcntl_lock};
        _ = self.0.as_ref().map(|file| fcntl_lock(file, FlockOperation::LockExclusive));
    }

    fn process(&self) -> Option<rustix::process::Pid> {
        use rustix::process::{Flock, FlockType, fcntl_getlk};
        fcntl_getlk(self.0.as_ref()?, &Flock::from(FlockType::WriteLock)).ok()??.pid
    }

    /// Ending it loses nothing, since every move is saved before it is shown.
    fn evict(&self, by_force: bool) {
        use rustix::process::{Signal, kill_process};
        if let Some(holder) = self.process() {
            _ = kill_process(holder, if by_force { Signal::KILL } else { Signal::USR1 });
            // One that is stopped could not answer.
            _ = kill_process(holder, Signal::CONT);
        }
    }
}

#[cfg(not(unix))]
impl Holder {
    fn claim(&self) {}

    fn evict(&self, _by_force: bool) {}
}
