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
use signal_hook::{consts::*, flag, low_level};

use super::Woken;

/// What a newer connection sends to the game that holds its profile.
const TAKEOVER: i32 = SIGUSR1;
const ENDINGS: [i32; 5] = [SIGHUP, SIGTERM, SIGINT, SIGQUIT, TAKEOVER];
/// A game that should end has this long to finish writing. A takeover kills it after two seconds,
/// and it must have time to save before then.
const TIME_TO_WRITE: Duration = Duration::from_secs(1);
/// A game that is still there this long after it was cut loose is ended, with a status of failure.
const TIME_TO_SAVE: Duration = Duration::from_secs(10);

pub struct Shutdown {
    /// Becomes readable for good when the game should end.
    pub(super) due: UnixStream,
    taken_over: Arc<AtomicBool>,
}

impl Shutdown {
    pub fn watch() -> io::Result<Self> {
        let ((due, notify), taken_over) = (UnixStream::pair()?, Arc::default());
        flag::register(TAKEOVER, Arc::clone(&taken_over))?;
        for signal in ENDINGS {
            low_level::pipe::register(signal, notify.try_clone()?)?;
        }
        let watched = due.try_clone()?;
        thread::Builder::new().stack_size(64 << 10).spawn(move || watchdog(&watched))?;
        Ok(Self { due, taken_over })
    }

    pub fn is_a_takeover(&self) -> bool {
        self.taken_over.load(Ordering::SeqCst)
    }

    /// Waits for the bell or for standard input, for ever unless given a `patience`.
    pub fn wait(&self, bell: Option<&File>, patience: Option<Duration>) -> Woken {
        self.wait_on(Some(stdin()), bell, patience)
    }

    /// As [`Self::wait`], but input is left until later.
    pub fn wait_for_bell(&self, bell: Option<&File>, patience: Duration) -> Woken {
        self.wait_on(None, bell, Some(patience))
    }

    fn wait_on(
        &self,
        input: Option<BorrowedFd>,
        bell: Option<&File>,
        patience: Option<Duration>,
    ) -> Woken {
        let sources = bell.map(File::as_fd).into_iter().chain([self.due.as_fd()]).chain(input);
        let mut watched: Vec<_> =
            sources.map(|it| PollFd::from_borrowed_fd(it, PollFlags::IN)).collect();
        match poll(&mut watched, patience.and_then(|it| Timespec::try_from(it).ok()).as_ref()) {
            Ok(0) | Err(Errno::INTR) => Woken::Timeout,
            _ if bell.is_some_and(|mut bell| {
                !watched[0].revents().is_empty() && bell.read(&mut [0; 4096]).is_ok()
            }) =>
            {
                Woken::Bell
            }
            _ => Woken::Input,
        }
    }
}

/// Standard input, which ends when the game should.
impl Read for &Shutdown {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        let input = stdin();
        let mut watched =
            [PollFd::new(&self.due, PollFlags::IN), PollFd::new(&input, PollFlags::IN)];
        poll(&mut watched, None)?;
        if watched[0].revents().is_empty() { Ok(rustix::io::read(input, bytes)?) } else { Ok(0) }
    }
}

/// Sees that a game which should end does so. One that is stuck writing to a peer that no longer
/// reads is cut loose rather than ended, so that it still saves, and its status says whether it did.
fn watchdog(due: &UnixStream) {
    let input = stdin();
    let mut watched = vec![PollFd::new(due, PollFlags::IN)];
    // A pipe that is closed may still hold orders.
    watched.extend(input.is_terminal().then(|| PollFd::new(&input, PollFlags::empty())));
    while poll(&mut watched, None) == Err(Errno::INTR) {}
    if watched.iter().any(|source| source.revents() == PollFlags::NVAL) {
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

/// Has a stream replaced by a pipe that nobody reads, so that every write to it fails.
fn cut_off(replace_stream: fn(PipeWriter) -> Result<(), Errno>) -> io::Result<()> {
    let (_, dead_end) = io::pipe()?;
    replace_stream(dead_end)?;
    // A signal makes a write that is blocked start again, and so find the pipe.
    Ok(kill_process(getpid(), Signal::TERM)?)
}
