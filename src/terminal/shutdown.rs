//! Being told to end, by a signal or a dropped line.

use std::{
    fs::File,
    io::{self, IsTerminal, PipeWriter, Read},
    os::{
        fd::{AsFd, BorrowedFd},
        unix::net::UnixStream,
    },
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    thread,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
    process::{Signal, getpid, kill_process},
    stdio::{dup2_stderr, dup2_stdout, stdin},
};
use signal_hook::{
    consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGUSR1},
    flag, low_level,
};

use super::Woken;

/// This is the stack size of a thread that only waits for a signal.
pub(super) const SMALL_STACK: usize = 64 * 1024;
/// A newer connection sends this signal to the game that holds its profile.
const TAKEOVER: i32 = SIGUSR1;
const ENDING_SIGNALS: [i32; 5] = [SIGHUP, SIGTERM, SIGINT, SIGQUIT, TAKEOVER];
/// A game that should end has this long to finish writing. A takeover kills it after two seconds,
/// and it must have time to save before then.
const TIME_TO_WRITE: Duration = Duration::from_secs(1);
/// A game that is still there this long after it was cut loose is ended, with a status of failure.
const TIME_TO_SAVE: Duration = Duration::from_secs(10);

/// The watch that is kept for a signal to end.
pub struct Shutdown {
    /// This becomes readable for good when the game should end.
    pub(super) due: UnixStream,
    taken_over: Arc<AtomicBool>,
}

impl Shutdown {
    pub fn watch() -> io::Result<Self> {
        let (due, notify) = UnixStream::pair()?;
        let taken_over = Arc::default();
        flag::register(TAKEOVER, Arc::clone(&taken_over))?;
        for signal in ENDING_SIGNALS {
            low_level::pipe::register(signal, notify.try_clone()?)?;
        }
        let watched = due.try_clone()?;
        thread::Builder::new().stack_size(SMALL_STACK).spawn(move || watchdog(&watched))?;
        Ok(Self { due, taken_over })
    }

    pub fn is_a_takeover(&self) -> bool {
        self.taken_over.load(Ordering::SeqCst)
    }

    /// Waits for the bell, for standard input or for the timeout.
    pub fn wait(&self, bell: Option<&File>, timeout: Option<Duration>) -> Woken {
        self.wait_on(Some(stdin()), bell, timeout)
    }

    /// Waits as [`Self::wait`] does, but leaves input until later.
    pub fn wait_for_bell(&self, bell: Option<&File>, timeout: Duration) -> Woken {
        self.wait_on(None, bell, Some(timeout))
    }

    fn wait_on(
        &self,
        input: Option<BorrowedFd>,
        bell: Option<&File>,
        timeout: Option<Duration>,
    ) -> Woken {
        // The bell comes first, if there is one.
        let sources = [bell.map(File::as_fd), Some(self.due.as_fd()), input].into_iter().flatten();
        let mut watched: Vec<_> =
            sources.map(|source| PollFd::from_borrowed_fd(source, PollFlags::IN)).collect();
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        if let Ok(0) | Err(Errno::INTR) = poll(&mut watched, timeout.as_ref()) {
            return Woken::Timeout;
        }
        if let Some(mut bell) = bell
            && !watched[0].revents().is_empty()
            && bell.read(&mut [0; 4096]).is_ok()
        {
            return Woken::Bell;
        }
        Woken::Input
    }
}

/// This reads standard input, which comes to an end when the game should.
impl Read for &Shutdown {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let input = stdin();
        let mut watched =
            [PollFd::new(&self.due, PollFlags::IN), PollFd::new(&input, PollFlags::IN)];
        poll(&mut watched, None)?;
        let should_end = !watched[0].revents().is_empty();
        if should_end { Ok(0) } else { Ok(rustix::io::read(input, bytes)?) }
    }
}

/// Sees that a game which should end does so. One that is stuck writing to a peer that no longer
/// reads is cut loose rather than ended, so that it still saves, and its status says whether it did.
fn watchdog(due: &UnixStream) {
    let input = stdin();
    let mut watched = vec![PollFd::new(due, PollFlags::IN)];
    // A terminal that hangs up ends the game too. A pipe does not, as it may still hold orders.
    if input.is_terminal() {
        watched.push(PollFd::new(&input, PollFlags::empty()));
    }
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    if watched.iter().any(|source| source.revents() == PollFlags::NVAL) {
        // This system cannot poll a terminal, so nothing has really happened.
        return;
    }
    thread::sleep(TIME_TO_WRITE);
    _ = cut_off(dup2_stdout);
    thread::sleep(TIME_TO_WRITE);
    _ = cut_off(dup2_stderr);
    thread::sleep(TIME_TO_SAVE);
    _ = crossterm::terminal::disable_raw_mode();
    low_level::exit(1);
}

/// Replaces a stream by a pipe that nobody reads, so that every write to it fails.
fn cut_off(replace_stream: fn(PipeWriter) -> Result<(), Errno>) -> io::Result<()> {
    let (_, dead_end) = io::pipe()?;
    replace_stream(dead_end)?;
    // A signal makes a write that is blocked start again, and so find the pipe.
    Ok(kill_process(getpid(), Signal::TERM)?)
}
