//! The terminal itself: raw mode, keys, signals and output. It knows nothing of the game.

mod abilities;
#[cfg(unix)]
mod decoder;
mod key;
mod painter;
#[cfg(any(not(unix), test))]
mod portable;
#[cfg(unix)]
mod shutdown;
#[cfg(unix)]
mod unix;

use std::{
    io::{self, Write},
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use ratatui::{
    buffer::Buffer,
    layout::{Position, Rect},
};

pub use abilities::{Abilities, Depth};
pub use key::Key;
#[cfg(not(unix))]
pub use portable::Shutdown;
#[cfg(unix)]
pub use shutdown::Shutdown;

use self::painter::Painter;
#[cfg(not(unix))]
use self::portable::Source;
#[cfg(unix)]
use self::unix::Source;

/// The other screen, no wrapping at the edge, and pasted text marked as such.
const ENTER: &str = "\x1b[?1049h\x1b[?7l\x1b[?2004h";
const LEAVE: &str = "\x1b[m\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";
/// No screen is drawn larger, whatever size a terminal claims.
const LARGEST: (u16, u16) = (600, 250);

static ENTERED: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    Paste(String),
    /// The screen has changed size, or may have been drawn over.
    Disturbed,
    /// The line has dropped, or the program has been told to end.
    Closed,
}

pub struct Terminal {
    source: Source,
    painter: Painter,
    area: Rect,
    may_suspend: bool,
}

impl Terminal {
    pub fn open(shutdown: &Shutdown, may_suspend: bool) -> io::Result<Self> {
        let source = Source::open(shutdown)?;
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
        }));
        enter()?;
        Ok(Self { source, painter: Painter::default(), area: measure(), may_suspend })
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Waits for input, for ever unless given a `patience`.
    pub fn next(&mut self, patience: Option<Duration>) -> Option<Input> {
        let input = match self.source.next(patience)? {
            Input::Key(Key::Ctrl('z')) if self.may_suspend => {
                leave();
                self.source.suspend();
                Input::Disturbed
            }
            Input::Key(Key::Ctrl('l')) => Input::Disturbed,
            input => input,
        };
        if input == Input::Disturbed {
            (self.area, self.painter) = (measure(), Painter::default());
            return Some(enter().map_or(Input::Closed, |()| input));
        }
        Some(input)
    }

    /// Throws away what has been typed ahead, apart from what `keep` says.
    pub fn drop_typeahead(&mut self, keep: impl Fn(Key) -> bool) {
        self.source.discard(|input| !matches!(input, Input::Key(key) if !keep(*key)));
    }

    /// Sends only what differs from the last picture, and hands that picture back for reuse.
    pub fn show(&mut self, picture: &mut Buffer, cursor: Option<Position>) -> io::Result<()> {
        let bytes = self.painter.paint(picture, cursor);
        if bytes.is_empty() { Ok(()) } else { send(bytes) }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}

fn measure() -> Rect {
    let (width, height) = Source::size().unwrap_or_default();
    Rect::new(0, 0, width.min(LARGEST.0), height.min(LARGEST.1))
}

fn enter() -> io::Result<()> {
    if ENTERED.swap(true, Ordering::SeqCst) {
        // After being stopped from outside, the modes are whatever the shell left.
        _ = crossterm::terminal::disable_raw_mode();
    }
    crossterm::terminal::enable_raw_mode()?;
    send(ENTER)
}

/// Errors are ignored, as the terminal may be gone.
fn leave() {
    if ENTERED.swap(false, Ordering::SeqCst) {
        _ = crossterm::terminal::disable_raw_mode();
        _ = send(LEAVE);
    }
}

fn send(text: &str) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(text.as_bytes())?;
    output.flush()
}
