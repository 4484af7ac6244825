//! Job control. Stopping is left to the default action of SIGTSTP, so that the system's rules hold:
//! the whole job stops, and nothing does if no shell could ever continue it.

use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use rustix::{process, stdio::stdin, termios::tcgetpgrp};

use super::{Suspending, modes};

/// The game's hold on SIGTSTP.
pub struct JobControl(Suspending);

impl JobControl {
    /// Must come before any thread is started, since they inherit the signals that are blocked.
    pub fn begin(suspending: Suspending) -> io::Result<Self> {
        let stop = SigSet::from(Signal::SIGTSTP);
        stop.thread_block()?;
        if suspending == Suspending::Allowed {
            let stopper = move || while stop.wait().and_then(|_| pause(stop)).is_ok() {};
            thread::Builder::new().stack_size(64 << 10).spawn(stopper)?;
        }
        Ok(Self(suspending))
    }

    /// Does what the terminal would on Ctrl-Z, were it not in raw mode.
    pub(super) fn suspend(&self) {
        if self.0 == Suspending::Allowed {
            // First, as the shell takes the terminal the moment that a parent stops.
            modes::leave();
            _ = match tcgetpgrp(stdin()) {
                Ok(job) => process::kill_process_group(job, process::Signal::TSTP),
                Err(_) => process::kill_process(process::getpid(), process::Signal::TSTP),
            };
        }
    }

    /// Stops until `fg` if the game has been put in the background, and says whether it had.
    pub(super) fn waits_for_foreground(&self) -> bool {
        let is_behind = tcgetpgrp(stdin()).is_ok_and(|group| group != process::getpgrp());
        is_behind && raise(Signal::SIGTTOU).is_ok()
    }
}

/// Gives the terminal back and lets the signal act. Stopped or not, the game then redraws.
fn pause(stop: SigSet) -> nix::Result<()> {
    modes::leave();
    raise(Signal::SIGTSTP)?;
    stop.thread_unblock()?;
    stop.thread_block()?;
    raise(Signal::SIGWINCH)
}
