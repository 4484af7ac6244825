//! Job control. Stopping is left to the default action of SIGTSTP, so that the system's rules hold:
//! the whole job stops, and nothing does if no shell could ever continue it.

use std::{io, thread};

use nix::sys::signal::{SigSet, Signal, raise};
use rustix::{process, stdio::stdin, termios::tcgetpgrp};

use super::{Suspending, modes, shutdown::SMALL_STACK};

/// The game's hold on SIGTSTP.
pub struct JobControl {
    suspending: Suspending,
}

impl JobControl {
    /// Takes hold of SIGTSTP. This must come before any thread is started, since threads inherit the
    /// signals that are blocked.
    pub fn begin(suspending: Suspending) -> io::Result<Self> {
        let stop = SigSet::from(Signal::SIGTSTP);
        stop.thread_block()?;
        if suspending == Suspending::Allowed {
            let obey_stops = move || while stop.wait().is_ok() && pause(stop).is_ok() {};
            thread::Builder::new().stack_size(SMALL_STACK).spawn(obey_stops)?;
        }
        Ok(Self { suspending })
    }

    /// Does what the terminal would on Ctrl-Z, were it not in raw mode.
    pub(super) fn suspend(&self) {
        if self.suspending == Suspending::Allowed {
            // This comes first, as the shell takes the terminal the moment that a parent stops.
            modes::leave();
            _ = match tcgetpgrp(stdin()) {
                Ok(job) => process::kill_process_group(job, process::Signal::TSTP),
                Err(_) => process::kill_process(process::getpid(), process::Signal::TSTP),
            };
        }
    }

    /// Stops until `fg` if the game has been put in the background, and says whether it had.
    pub(super) fn wait_for_foreground(&self) -> bool {
        let is_in_background = tcgetpgrp(stdin()).is_ok_and(|group| group != process::getpgrp());
        is_in_background && raise(Signal::SIGTTOU).is_ok()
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
