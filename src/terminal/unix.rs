//! Input on Unix: one `poll` on the terminal and on the pipes that signals write to, so that an idle
//! game never wakes.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read},
    os::unix::net::UnixStream,
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
    stdio::{stdin, stdout},
    termios::tcgetwinsize,
};
use signal_hook::{
    consts::{SIGCONT, SIGWINCH},
    low_level,
};

use super::{Capabilities, Input, Shutdown, decoder::Decoder};

const READ_SIZE: usize = 512;
/// Typeahead is read no more often than this, so that a flood of keys cannot hold the game up.
const MOST_READS_OF_TYPEAHEAD: usize = 64;

pub struct InputSource {
    decoder: Decoder,
    pending: VecDeque<Input>,
    last_read: Instant,
    /// This becomes readable for good when the game should end.
    shutdown: UnixStream,
    /// This is written to when the terminal is resized or the game is continued.
    redraw: UnixStream,
    bell: Option<File>,
}

/// What has something to be read.
enum Ready {
    Shutdown,
    Redraw,
    Terminal,
    Bell,
}

impl InputSource {
    pub fn open(
        abilities: &Capabilities,
        shutdown: &Shutdown,
        bell: Option<File>,
    ) -> io::Result<Self> {
        let (redraw, ask_for_redraw) = UnixStream::pair()?;
        for signal in [SIGWINCH, SIGCONT] {
            low_level::pipe::register(signal, ask_for_redraw.try_clone()?)?;
        }
        Ok(Self {
            decoder: Decoder::new(abilities.key_sequences.clone()),
            pending: VecDeque::new(),
            last_read: Instant::now(),
            shutdown: shutdown.due.try_clone()?,
            redraw,
            bell,
        })
    }

    pub fn screen_size() -> Option<Size> {
        let size = tcgetwinsize(stdout()).ok()?;
        Some(Size::new(size.ws_col, size.ws_row))
    }

    /// Waits for input, and returns `None` if the timeout comes first.
    pub fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input> {
        let deadline = timeout.map(|timeout| Instant::now() + timeout);
        while self.pending.is_empty() {
            let sequence_deadline = self.decoder.timeout().map(|timeout| self.last_read + timeout);
            if self.receive([deadline, sequence_deadline].into_iter().flatten().min()) {
                continue;
            }
            if !has_passed(sequence_deadline) {
                break;
            }
            self.pending.extend(self.decoder.time_out());
        }
        self.pending.pop_front()
    }

    /// Reads all the input that has already arrived, and keeps only some of it.
    pub fn retain_pending(&mut self, keep: impl Fn(&Input) -> bool) {
        for _ in 0..MOST_READS_OF_TYPEAHEAD {
            if !self.receive(Some(Instant::now())) {
                break;
            }
        }
        self.pending.retain(keep);
    }

    /// Queues whatever arrives next. Returns false if the deadline passed first.
    fn receive(&mut self, deadline: Option<Instant>) -> bool {
        match self.poll(deadline) {
            Some(Ready::Shutdown) => self.pending.push_front(Input::Closed),
            Some(Ready::Redraw) => {
                _ = self.redraw.read(&mut [0; READ_SIZE]);
                self.pending.push_back(Input::Redraw);
            }
            Some(Ready::Terminal) => self.read_terminal(),
            Some(Ready::Bell) => {
                if let Some(bell) = &mut self.bell {
                    _ = bell.read(&mut [0; READ_SIZE]);
                }
                self.pending.push_back(Input::Bell);
            }
            // A signal can cut the wait short.
            None => return !has_passed(deadline),
        }
        true
    }

    /// Waits until something can be read, and returns the most urgent thing that can.
    fn poll(&self, deadline: Option<Instant>) -> Option<Ready> {
        let timeout = deadline.and_then(|deadline| {
            Timespec::try_from(deadline.saturating_duration_since(Instant::now())).ok()
        });
        let terminal = stdin();
        let mut watched = vec![
            PollFd::new(&self.shutdown, PollFlags::IN),
            PollFd::new(&self.redraw, PollFlags::IN),
            PollFd::new(&terminal, PollFlags::IN),
        ];
        if let Some(bell) = &self.bell {
            watched.push(PollFd::new(bell, PollFlags::IN));
        }
        if poll(&mut watched, timeout.as_ref()).is_err_and(|error| error != Errno::INTR) {
            return Some(Ready::Shutdown);
        }
        let meanings = [Ready::Shutdown, Ready::Redraw, Ready::Terminal, Ready::Bell];
        let (_, ready) = watched.iter().zip(meanings).find(|(fd, _)| !fd.revents().is_empty())?;
        Some(ready)
    }

    fn read_terminal(&mut self) {
        let mut bytes = [0; READ_SIZE];
        match rustix::io::read(stdin(), &mut bytes) {
            Err(Errno::INTR | Errno::AGAIN) => {}
            Ok(0) | Err(_) => self.pending.push_back(Input::Closed),
            Ok(count) => {
                self.last_read = Instant::now();
                for &byte in &bytes[..count] {
                    self.decoder.feed(byte, &mut self.pending);
                }
            }
        }
    }
}

fn has_passed(deadline: Option<Instant>) -> bool {
    deadline.is_some_and(|deadline| deadline <= Instant::now())
}
