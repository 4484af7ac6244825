//! The log, on standard error. However fast clients come, it grows by only so much a minute.

use std::{
    collections::HashMap,
    io::{self, Write},
    net::IpAddr,
    time::{Duration, SystemTime},
};

use crate::name::Name;

pub const PERIOD: Duration = Duration::from_secs(60);
const MAX_LINES: usize = 1000;
/// One source cannot use up the lines of the others.
const MAX_LINES_FOR_A_SOURCE: usize = 30;

/// Writes one line whatever the limits, and whatever the text holds.
pub fn write(text: &str) {
    let now = time::OffsetDateTime::from(SystemTime::now());
    let (hour, minute, second) = now.to_hms();
    let text = text.replace(char::is_control, " ");
    let line = format!("{}T{hour:02}:{minute:02}:{second:02}Z {text}\n", now.date());
    _ = io::stderr().write_all(line.as_bytes());
}

/// A line counts against the member who played, or else against the address that it came from.
#[derive(PartialEq, Eq, Hash)]
pub enum Source {
    Member(Name),
    Address(IpAddr),
}

/// The lines about connections in the current [`PERIOD`].
#[derive(Default)]
pub struct LimitedLog {
    written: usize,
    written_for: HashMap<Source, usize>,
    left_out: u64,
}

impl LimitedLog {
    pub fn write(&mut self, source: Source, text: &str) {
        let written_for_source = self.written_for.get(&source).copied().unwrap_or(0);
        if self.written >= MAX_LINES || written_for_source >= MAX_LINES_FOR_A_SOURCE {
            self.left_out += 1;
            return;
        }
        self.written += 1;
        self.written_for.insert(source, written_for_source + 1);
        write(text);
    }

    pub fn end_period(&mut self) {
        if self.left_out > 0 {
            write(&format!(
                "Connections left out of the log in the last minute: {}",
                self.left_out
            ));
        }
        *self = Self::default();
    }
}
