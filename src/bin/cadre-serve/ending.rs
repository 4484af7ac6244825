//! How a game ended, and what the player and the log are told of it.

use std::{fmt, os::unix::process::ExitStatusExt, process::ExitStatus};

use rustix::process::Signal;

use crate::refusal::LoginRefusal;

/// Why the server ended a game.
pub enum Interruption {
    Dropped,
    Idle { seconds: u32 },
    Closing,
    Excluded(LoginRefusal),
}

impl fmt::Display for Interruption {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Dropped => write!(f, "The connection was lost."),
            Self::Idle { seconds } => {
                write!(f, "Disconnected, because no key was pressed for {seconds} s.")
            }
            Self::Closing => write!(f, "The server is shutting down."),
            Self::Excluded(refusal) => refusal.fmt(f),
        }
    }
}

pub struct Ending {
    /// This is `None` if the game ended by itself.
    pub interruption: Option<Interruption>,
    pub exit: ExitStatus,
    /// This is what the game wrote to its standard error.
    pub stderr_text: String,
}

impl Ending {
    /// The game succeeds only once everything is on disk. SIGTERM can kill it only in its first
    /// instant, before it has opened the profile.
    pub fn is_saved(&self) -> bool {
        self.exit.success() || self.exit.signal() == Some(Signal::TERM.as_raw())
    }

    /// The client exits with this status.
    pub fn status(&self) -> u32 {
        if self.is_saved() {
            return u32::from(matches!(self.interruption, Some(Interruption::Excluded(_))));
        }
        // A shell reports a death by signal in this way.
        let signal_status = self.exit.signal().map(|signal| 128 + signal);
        self.exit.code().or(signal_status).unwrap_or(1).unsigned_abs()
    }

    pub fn player_lines(&self) -> Vec<String> {
        let mut lines: Vec<_> = self.stderr_text.lines().map(String::from).collect();
        let saving = if self.is_saved() {
            "Every move is saved."
        } else {
            "The latest moves may not have been saved."
        };
        if let Some(interruption) = &self.interruption {
            lines.push(format!("{interruption} {saving}"));
        } else if let Some(signal) = self.exit.signal() {
            lines.push(format!("The game was ended by signal {signal}. {saving}"));
        }
        lines
    }

    pub fn log_text(&self) -> String {
        let mut lines = self.player_lines();
        if let Some(status @ 1..) = self.exit.code() {
            lines.push(format!("The game ended with status {status}."));
        }
        if lines.is_empty() { "The player quit.".into() } else { lines.join(" ") }
    }
}
