//! One game at a time to a profile. The lock is the system's, so it cannot outlive its holder.

use std::{
    fs::{File, TryLockError},
    io,
    path::{Path, PathBuf},
    thread,
    time::{Duration, Instant},
};

use super::{FolderLock, IfHeld, LockError, create_folder, open_in_place};

const LOCK: &str = "lock";
const HOLDER: &str = "lock.holder";
const PAUSE: Duration = Duration::from_millis(20);
/// How long a holder is given to save and leave.
const GRACE: Duration = Duration::from_secs(2);
const LONGEST_TAKEOVER: Duration = Duration::from_secs(4);

pub struct DiskLock {
    path: PathBuf,
    file: File,
    _holder: Holder,
}

impl DiskLock {
    pub fn acquire(folder: &Path, if_held: IfHeld) -> Result<Self, LockError> {
        let path = folder.join(LOCK);
        match open_in_place(&path) {
            Ok(file) => Self::lock(folder, file, if_held),
            // A file on a read-only disk can still be locked.
            Err(_) if path.exists() => {
                Self::lock(folder, File::open(&path).map_err(LockError::Io)?, if_held)
            }
            Err(error) => Err(LockError::CannotCreate(error)),
        }
    }

    /// A lock file that has appeared since the first try shows that another game has been here.
    pub fn acquire_late(folder: &Path) -> Result<Self, LockError> {
        create_folder(folder).map_err(LockError::CannotCreate)?;
        match File::create_new(folder.join(LOCK)) {
            Ok(file) => Self::lock(folder, file, IfHeld::Refuse),
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => Err(LockError::Held),
            Err(error) => Err(LockError::CannotCreate(error)),
        }
    }

    fn lock(folder: &Path, file: File, if_held: IfHeld) -> Result<Self, LockError> {
        let holder = Holder(open_in_place(&folder.join(HOLDER)).ok());
        let start = Instant::now();
        while !is_granted(file.try_lock()).map_err(LockError::Io)? {
            if if_held == IfHeld::Refuse || start.elapsed() > LONGEST_TAKEOVER {
                return Err(LockError::Held);
            }
            holder.evict(start.elapsed() > GRACE);
            thread::sleep(PAUSE);
        }
        holder.claim();
        Ok(Self { path: folder.join(LOCK), file, _holder: holder })
    }
}

impl FolderLock for DiskLock {
    fn is_in_place(&self) -> io::Result<bool> {
        match self.path.metadata() {
            Ok(on_disk) => Ok(is_same_file(&on_disk, &self.file.metadata()?)),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(false),
            Err(error) => Err(error),
        }
    }
}

#[cfg(unix)]
fn is_same_file(one: &std::fs::Metadata, other: &std::fs::Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    one.dev() == other.dev() && one.ino() == other.ino()
}

#[cfg(not(unix))]
fn is_same_file(one: &std::fs::Metadata, other: &std::fs::Metadata) -> bool {
    one.created().ok() == other.created().ok()
}

/// Tells a lock that another process holds from a failure, such as a disk that has no locks.
pub fn is_granted(attempt: Result<(), TryLockError>) -> io::Result<bool> {
    match attempt {
        Ok(()) => Ok(true),
        Err(TryLockError::WouldBlock) => Ok(false),
        Err(TryLockError::Error(error)) => Err(error),
    }
}

/// A second lock, of a kind whose holder the system will name. A process id that was read from a
/// file could be anybody's by now.
struct Holder(#[cfg_attr(windows, expect(dead_code))] Option<File>);

/// The process that has a profile open. A game must never ask this about its own profile, because
/// closing the file again would let go of its lock.
#[cfg(unix)]
pub fn holder_of(folder: &Path) -> Option<rustix::process::Pid> {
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

    /// SIGUSR1 asks a game to save and leave.
    fn evict(&self, by_force: bool) {
        use rustix::process::{Signal, kill_process};
        if let Some(holder) = self.process() {
            _ = kill_process(holder, if by_force { Signal::KILL } else { Signal::USR1 });
            // A process that is stopped could not answer.
            _ = kill_process(holder, Signal::CONT);
        }
    }
}

#[cfg(not(unix))]
impl Holder {
    fn claim(&self) {}

    fn evict(&self, _by_force: bool) {}
}
