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
            input => input,
        };
        Some(input)
    }

    /// Throws away the keys that have been typed ahead, apart from those to `keep`.
    pub fn drop_typeahead(&mut self, keep: impl Fn(Key) -> bool) {
        self.source.retain_pending(|input| match *input {
            Input::Key(key) => keep(key),
            _ => true,
        });
    }

    /// Sets the modes, and starts again from a blank screen of whatever size it now is.
    fn take_over(&mut self) -> io::Result<()> {
        if self.jobs.wait_for_foreground() {
            // Being continued brings a `Redraw`, which leads here again.
            return Ok(());
        }
        modes::enter(&self.abilities)?;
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
