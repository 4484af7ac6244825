//! How one player's process wakes another's: a named pipe, which costs its owner nothing until it
//! is rung. Windows has none, so there a player hears the club's news a little later.

use std::{fs::File, path::Path};

/// Becomes readable when it is rung.
#[cfg(unix)]
pub fn hang(path: &Path) -> Option<File> {
    _ = nix::unistd::mkfifo(path, nix::sys::stat::Mode::S_IRWXU);
    // Holding the writing end too keeps it from ever reading as closed.
    open(path, rustix::fs::OFlags::RDWR)
}

/// Never waits, whether its owner is away, stopped or deaf.
#[cfg(unix)]
pub fn ring(path: &Path) {
    _ = open(path, rustix::fs::OFlags::WRONLY).map(|bell| rustix::io::write(bell, b"!"));
}

#[cfg(unix)]
fn open(path: &Path, access: rustix::fs::OFlags) -> Option<File> {
    use std::os::unix::fs::FileTypeExt;

    use rustix::fs::{Mode, OFlags};
    let file = File::from(
        rustix::fs::open(path, access | OFlags::NONBLOCK | OFlags::CLOEXEC, Mode::empty()).ok()?,
    );
    file.metadata().ok()?.file_type().is_fifo().then_some(file)
}

#[cfg(not(unix))]
pub fn hang(_: &Path) -> Option<File> {
    None
}

#[cfg(not(unix))]
pub fn ring(_: &Path) {}
