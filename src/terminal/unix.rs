//! Input on Unix: one `poll` on the terminal and on a pipe that signals write to, so that an idle
//! game never wakes.

use std::{
    collections::VecDeque,
    fs::File,
    io::{self, Read},
    os::fd::AsFd,
    os::unix::net::UnixStream,
    time::{Duration, Instant},
};

use ratatui::layout::Size;
use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    io::Errno,
    stdio::{stdin, stdout},
};
use signal_hook::{
    consts::{SIGCONT, SIGWINCH},
    low_level,
};

use super::{Abilities, Input, Shutdown, decoder::Decoder};

pub struct Source {
    decoder: Decoder,
    queue: VecDeque<Input>,
    last_read: Instant,
    /// Becomes readable for good when the game should end.
    ending: UnixStream,
    nudge: UnixStream,
    bell: Option<File>,
}

impl Source {
    pub fn open(
        abilities: &Abilities,
        shutdown: &Shutdown,
        bell: Option<File>,
    ) -> io::Result<Self> {
        let (ending, (nudge, wake)) = (shutdown.due.try_clone()?, UnixStream::pair()?);

        for signal in [SIGWINCH, SIGCONT] {
            low_level::pipe::register(signal, wake.try_clone()?)?;
        }

        let (decoder, queue) = (Decoder::new(abilities.sequences.clone()), VecDeque::new());
        Ok(Self { decoder, queue, last_read: Instant::now(), ending, nudge, bell })
    }

    pub fn size() -> Option<Size> {
        rustix::termios::tcgetwinsize(stdout()).ok().map(|size| Size::new(size.ws_col, size.ws_row))
    }

    pub fn next(&mut self, patience: Option<Duration>) -> Option<Input> {
        let deadline = patience.map(|it| Instant::now() + it);
        while self.queue.is_empty() {
            let expiry = self.decoder.patience().map(|it| self.last_read + it);
            if self.gather(deadline.into_iter().chain(expiry).min()) {
                continue;
            }
            if expiry.is_none_or(|it| Instant::now() < it) {
                break;
            }
            self.queue.extend(self.decoder.expire());
        }
        self.queue.pop_front()
    }

    pub fn discard(&mut self, keep: impl Fn(&Input) -> bool) {
        // Bounded, so that a flood of keys cannot hold the game here.
        for _ in 0..64 {
            if !self.gather(Some(Instant::now())) {
                break;
            }
        }
        self.queue.retain(keep);
    }

    /// Queues whatever arrives next. False if the time ran out first.
    fn gather(&mut self, until: Option<Instant>) -> bool {
        let timeout = until
            .and_then(|it| Timespec::try_from(it.saturating_duration_since(Instant::now())).ok());
        let terminal = stdin();
        let mut watched = [
            PollFd::new(&self.ending, PollFlags::IN),
            PollFd::new(&self.nudge, PollFlags::IN),
            PollFd::new(&terminal, PollFlags::IN),
            // With no bell, the first is merely watched twice.
            PollFd::from_borrowed_fd(
                self.bell.as_ref().map_or(self.ending.as_fd(), File::as_fd),
                PollFlags::IN,
            ),
        ];
        let failed = poll(&mut watched, timeout.as_ref()).is_err_and(|error| error != Errno::INTR);
        let mut bytes = [0; 512];
        match watched.map(|it| !it.revents().is_empty()) {
            [ending, ..] if ending || failed => self.queue.push_front(Input::Closed),
            [_, true, ..] => {
                _ = self.nudge.read(&mut bytes);
                self.queue.push_back(Input::Disturbed);
            }
            [_, _, true, _] => match rustix::io::read(terminal, &mut bytes) {
                Err(Errno::INTR | Errno::AGAIN) => {}
                Ok(0) | Err(_) => self.queue.push_back(Input::Closed),
                Ok(count) => {
                    self.last_read = Instant::now();
                    bytes[..count]
                        .iter()
                        .for_each(|&byte| self.decoder.feed(byte, &mut self.queue));
                }
            },
            [.., true] => {
                _ = self.bell.as_mut().map(|bell| bell.read(&mut bytes));
                self.queue.push_back(Input::Rung);
            }
            _ => return until.is_none_or(|it| Instant::now() < it),
        }
        true
    }
}
