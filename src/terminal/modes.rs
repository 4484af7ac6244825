//! Taking the terminal over, and giving it back as it was.

use std::{
    io::{self, Write},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crossterm::{
    cursor::{MoveTo, Show},
    event::{DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture},
    execute, queue,
    style::ResetColor,
    terminal::{self, Clear, ClearType, DisableLineWrap, EnableLineWrap},
};

use super::Capabilities;

/// These ask for presses alone, in a form that suits any width. Crossterm's commands also ask for
/// every movement, which would wake an idle game.
const REPORT_POINTER: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const IGNORE_POINTER: &[u8] = b"\x1b[?1006l\x1b[?1000l";

/// While the terminal is taken, these are the bytes that give it back. A panic or a signal may need
/// them at any time.
static RESTORE_TERMINAL: Mutex<Option<Vec<u8>>> = Mutex::new(None);

/// Sets the modes of a full-screen game. It may be called again, as after a stop, when the modes are
/// whatever the shell left.
pub fn enter(abilities: &Capabilities, has_pointer: bool) -> io::Result<()> {
    let mut set_up = Vec::new();
    let mut restore = Vec::new();
    // The screen is cleared even if there is an alternate one, since GNU screen claims one that is often off.
    queue!(restore, ResetColor, Clear(ClearType::All), MoveTo(0, 0))?;
    queue!(restore, DisableBracketedPaste, EnableLineWrap)?;
    if abilities.hides_cursor {
        queue!(restore, Show)?;
    }
    if abilities.has_alternate_screen {
        queue!(set_up, terminal::EnterAlternateScreen)?;
        queue!(restore, terminal::LeaveAlternateScreen)?;
    }
    queue!(set_up, DisableLineWrap, EnableBracketedPaste)?;
    if has_pointer {
        set_up.extend(REPORT_POINTER);
        restore.extend(IGNORE_POINTER);
    }
    let old_restore = restore_sequence().replace(restore);
    if let Some(old_restore) = old_restore {
        if !has_pointer && old_restore.ends_with(IGNORE_POINTER) {
            set_up.extend(IGNORE_POINTER);
        }
        // Crossterm does nothing if it believes that raw mode is still on.
        _ = terminal::disable_raw_mode();
    }
    terminal::enable_raw_mode()?;
    capture_console_pointer(has_pointer);
    send(&set_up)
}

/// Gives the terminal back. Errors are ignored, as it may be gone.
pub fn leave() {
    let restore = restore_sequence().take();
    if let Some(restore) = restore {
        capture_console_pointer(false);
        _ = terminal::disable_raw_mode();
        _ = send(&restore);
    }
}

pub fn is_entered() -> bool {
    restore_sequence().is_some()
}

/// Makes a panic show its message on the ordinary screen. Ratatui's own hook would abort if the
/// terminal had gone.
pub fn leave_on_panic() {
    let report = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
    }));
}

/// The Windows console reports the pointer only when it is asked through its own interface.
fn capture_console_pointer(is_wanted: bool) {
    if cfg!(windows) && is_wanted {
        _ = execute!(io::stdout(), EnableMouseCapture);
    } else if cfg!(windows) {
        _ = execute!(io::stdout(), DisableMouseCapture);
    }
}

fn restore_sequence() -> MutexGuard<'static, Option<Vec<u8>>> {
    RESTORE_TERMINAL.lock().unwrap_or_else(PoisonError::into_inner)
}

fn send(bytes: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    output.write_all(bytes)?;
    output.flush()
}
