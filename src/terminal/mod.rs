//! The terminal itself: what it can do, its modes, keys, signals and output. It knows nothing of
//! the game.

mod abilities;
mod backend;
#[cfg(unix)]
mod decoder;
#[cfg(unix)]
mod jobs;
mod key;
mod lines;
mod modes;
mod pen;
#[cfg(any(not(unix), test))]
mod portable;
#[cfg(unix)]
mod shutdown;
#[cfg(unix)]
mod unix;

#[cfg(test)]
#[cfg(unix)]
mod tests;

use std::{
    fs::File,
    io::{self, Stdout},
    time::Duration,
};

use ratatui::{Frame, Terminal, layout::Size};

pub use self::backend::ThriftyBackend;
#[cfg(not(unix))]
use self::portable::Source;
#[cfg(not(unix))]
pub use self::portable::{JobControl, Shutdown};
#[cfg(unix)]
use self::unix::Source;
pub use self::{
    abilities::{Abilities, Depth, Font, variable},
    key::Key,
    lines::{LineSource, Lines},
};
#[cfg(unix)]
pub use self::{jobs::JobControl, shutdown::Shutdown};

/// No screen is drawn larger, whatever size a terminal claims.
const LARGEST: Size = Size::new(600, 250);
/// For a terminal that does not say, such as a serial line.
const USUAL: Size = Size::new(80, 24);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// The screen has changed size, or may have been drawn over.
    Disturbed,
    /// Another process has rung the bell.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has a bell"))]
    Rung,
    /// The line has dropped, or the program has been told to end.
    Closed,
}

/// Why a wait for a line of input has ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Woken {
    /// Or the end of it.
    Input,
    Bell,
    Timeout,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Suspending {
    Allowed,
    Refused,
}

/// A terminal that the game has taken over, until this is dropped.
pub struct Console {
    terminal: Terminal<ThriftyBackend<Stdout>>,
    source: Source,
    jobs: JobControl,
    abilities: Abilities,
}

impl Console {
    pub fn open(
        abilities: Abilities,
        jobs: JobControl,
        shutdown: &Shutdown,
        bell: Option<File>,
    ) -> io::Result<Self> {
        let source = Source::open(&abilities, shutdown, bell)?;
        let backend = ThriftyBackend::new(io::stdout(), measure(), abilities.clone());
        let terminal = Terminal::new(backend)?;
        let mut console = Self { terminal, source, jobs, abilities };
        modes::leave_on_panic();
        console.take_over()?;
        Ok(console)
    }

    /// Draws a frame, unless the game is suspended and the terminal is the shell's.
    pub fn draw(&mut self, render: impl FnOnce(&mut Frame)) -> io::Result<()> {
        if modes::is_entered() {
            self.terminal.draw(render)?;
        }
        Ok(())
    }

    /// Waits for input, and returns `None` if the timeout comes first.
    pub fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input> {
        Some(match self.source.next(timeout)? {
            Input::Key(Key::Ctrl('z')) => {
                self.jobs.suspend();
                Input::Disturbed
            }
            Input::Key(Key::Ctrl('l')) | Input::Disturbed => {
                self.take_over().map_or(Input::Closed, |()| Input::Disturbed)
            }
            input => input,
        })
    }

    /// Throws away what has been typed ahead, apart from what `keep` says.
    pub fn drop_typeahead(&mut self, keep: impl Fn(Key) -> bool) {
        self.source.discard(|input| !matches!(input, Input::Key(key) if !keep(*key)));
    }

    /// Sets the modes, and starts again from a blank screen of whatever size it now is.
    fn take_over(&mut self) -> io::Result<()> {
        if self.jobs.waits_for_foreground() {
            return Ok(());
        }
        modes::enter(&self.abilities)?;
        let size = measure();
        self.terminal.backend_mut().reset(size);
        self.terminal.resize(size.into())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        modes::leave();
    }
}

fn measure() -> Size {
    let side = |reported: u16, name, usual, most| {
        let stated = || variable(name)?.parse().ok().filter(|&side| side > 0);
        if reported > 0 { reported } else { stated().unwrap_or(usual) }.min(most)
    };
    let Size { width, height } = Source::size().unwrap_or_default();
    Size::new(
        side(width, "COLUMNS", USUAL.width, LARGEST.width),
        side(height, "LINES", USUAL.height, LARGEST.height),
    )
}
