//! How one player's process wakes another's: a signal, which costs nothing until it is sent. Windows
//! has none, so there a player hears the club's news a little later.

#[cfg(not(unix))]
pub use self::silent::Bell;
#[cfg(unix)]
pub use self::unix::Bell;

#[cfg(unix)]
mod unix {
    use std::{
        fs::File,
        io,
        os::{fd::OwnedFd, unix::net::UnixStream},
        path::Path,
    };

    use rustix::process::{Signal, kill_process};
    use signal_hook::{SigId, consts::SIGURG, low_level};

    use crate::store::storage::disk::holder_of;

    pub struct Bell {
        wakeups: File,
        handler: SigId,
    }

    impl Bell {
        pub fn listen() -> io::Result<Self> {
            let (wakeups, writer) = UnixStream::pair()?;
            wakeups.set_nonblocking(true)?;
            let handler = low_level::pipe::register(SIGURG, writer)?;
            Ok(Self { wakeups: OwnedFd::from(wakeups).into(), handler })
        }

        /// Gives a file that becomes readable when the bell is rung.
        pub fn wakeups(&self) -> Option<File> {
            self.wakeups.try_clone().ok()
        }

        /// Rings the bell of whoever has a profile open. A process with no bell ignores this signal.
        pub fn ring(profile: &Path) {
            _ = holder_of(profile).map(|holder| kill_process(holder, Signal::URG));
        }
    }

    impl Drop for Bell {
        fn drop(&mut self) {
            low_level::unregister(self.handler);
        }
    }
}

#[cfg(not(unix))]
mod silent {
    use std::{fs::File, io, path::Path};

    pub struct Bell;

    impl Bell {
        pub fn listen() -> io::Result<Self> {
            Ok(Self)
        }

        pub fn wakeups(&self) -> Option<File> {
            None
        }

        pub fn ring(_profile: &Path) {}
    }
}
