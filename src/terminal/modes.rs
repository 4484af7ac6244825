//! Taking the terminal over, and giving it back as it was.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crossterm::{
    cursor::{MoveTo, Show},
    event::{DisableBracketedPaste, EnableBracketedPaste},
    queue,
    style::ResetColor,
    terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap},
};

use super::Abilities;

/// What gives the terminal back, while it is taken. A panic or a signal may need it at any time.
static FAREWELL: Mutex<Option<Vec<u8>>> = Mutex::new(None);

/// May be called again, as after a stop, when the modes are whatever the shell left.
pub fn enter(abilities: &Abilities) -> io::Result<()> {
    let (mut greeting, mut farewell) = (Vec::new(), Vec::new());
    // Cleared even if there is another screen, since GNU screen claims one that is often off.
    queue!(farewell, ResetColor, Clear(ClearType::All), MoveTo(0, 0))?;
    queue!(farewell, DisableBracketedPaste, EnableLineWrap)?;
    if abilities.hides_cursor {
        queue!(farewell, Show)?;
    }
    if abilities.has_other_screen {
        queue!(greeting, terminal::EnterAlternateScreen)?;
        queue!(farewell, terminal::LeaveAlternateScreen)?;
    }
    queue!(greeting, DisableLineWrap, EnableBracketedPaste)?;
    if taken().replace(farewell).is_some() {
        _ = terminal::disable_raw_mode();
    }
    terminal::enable_raw_mode()?;
    send(&greeting)
}

/// Errors are ignored, as the terminal may be gone.
pub fn leave() {
    let farewell = taken().take();
    if let Some(farewell) = farewell {
        _ = terminal::disable_raw_mode();
        _ = send(&farewell);
    }
}

pub fn is_entered() -> bool {
    taken().is_some()
}

/// Has a panic's message shown on the ordinary screen. Ratatui's hook aborts if that has gone.
pub fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
    }));
}

fn taken() -> MutexGuard<'static, Option<Vec<u8>>> {
    FAREWELL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}
