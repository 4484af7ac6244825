//! A real terminal in full-screen use.

use std::{
    fs::File,
    io::{self, Stdout},
    time::Duration,
};

use ratatui::{Frame, Terminal, layout::Size};

use super::{
    Capabilities, Input, InputSource, JobControl, Key, Shutdown, backend::ThriftyBackend, env_var,
    modes,
};

/// No screen is drawn larger than this, whatever size a terminal claims.
const LARGEST_SIZE: Size = Size::new(600, 250);
/// This is assumed of a terminal that does not give its size, such as a serial line.
const USUAL_SIZE: Size = Size::new(80, 24);

const SLOW_LINK_BYTES_A_SECOND: f64 = 90_000.0;

/// A terminal that the game has taken over, until this is dropped.
pub struct Console {
    terminal: Terminal<ThriftyBackend<Stdout>>,
    source: InputSource,
    jobs: JobControl,
    abilities: Capabilities,
    has_pointer: bool,
}

impl Console {
    pub fn open(
        abilities: Capabilities,
        jobs: JobControl,
        shutdown: &Shutdown,
        bell: Option<File>,
    ) -> io::Result<Self> {
        let source = InputSource::open(&abilities, shutdown, bell)?;
        let backend = ThriftyBackend::new(io::stdout(), screen_size(), abilities.clone());
        let terminal = Terminal::new(backend)?;
        let mut console = Self { terminal, source, jobs, abilities, has_pointer: false };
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

    /// Turns reports of clicks and the wheel on or off. A change clears the screen.
    pub fn set_pointer(&mut self, has_pointer: bool) -> io::Result<()> {
        if has_pointer == self.has_pointer {
            return Ok(());
        }
        self.has_pointer = has_pointer;
        self.take_over()
    }

    /// Says how long the last frame takes to cross a slow link.
    pub fn time_to_send_last_frame(&self) -> Duration {
        let bytes = self.terminal.backend().last_frame_size;
        Duration::from_secs_f64(bytes as f64 / SLOW_LINK_BYTES_A_SECOND)
    }

    /// Waits for input, and returns `None` if the timeout comes first.
    pub fn next_input(&mut self, timeout: Option<Duration>) -> Option<Input> {
        let input = match self.source.next_input(timeout)? {
            Input::Key(Key::Ctrl('z')) => {
                self.jobs.suspend();
                Input::Redraw
            }
            Input::Key(Key::Ctrl('l')) | Input::Redraw => match self.take_over() {
                Ok(()) => Input::Redraw,
                Err(_) => Input::Closed,
            },
            // A program that ran earlier may have left the terminal reporting these.
            Input::Click(_) | Input::Wheel(_) if !self.has_pointer => Input::Redraw,
            input => input,
        };
        Some(input)
    }

    /// Throws away the clicks and keys that have been sent ahead, apart from the keys to `keep`.
    pub fn drop_typeahead(&mut self, keep: impl Fn(Key) -> bool) {
        self.source.retain_pending(|input| match *input {
            Input::Key(key) => keep(key),
            Input::Click(_) | Input::Wheel(_) => false,
            _ => true,
        });
    }

    /// Sets the modes, and starts again from a blank screen of whatever size it now is.
    fn take_over(&mut self) -> io::Result<()> {
        if self.jobs.wait_for_foreground() {
            // Being continued brings a `Redraw`, which leads here again.
            return Ok(());
        }
        modes::enter(&self.abilities, self.has_pointer)?;
        let size = screen_size();
        self.terminal.backend_mut().reset(size);
        self.terminal.resize(size.into())
    }
}

impl Drop for Console {
    fn drop(&mut self) {
        modes::leave();
    }
}

fn screen_size() -> Size {
    let reported = InputSource::screen_size().unwrap_or_default();
    let width = known_length(reported.width, "COLUMNS").unwrap_or(USUAL_SIZE.width);
    let height = known_length(reported.height, "LINES").unwrap_or(USUAL_SIZE.height);
    Size::new(width.min(LARGEST_SIZE.width), height.min(LARGEST_SIZE.height))
}

/// A terminal that does not know its size reports zero, and then the environment may know.
fn known_length(reported: u16, variable_name: &str) -> Option<u16> {
    if reported > 0 {
        return Some(reported);
    }
    env_var(variable_name)?.parse().ok().filter(|&length| length > 0)
}
