//! Standard input by lines, for play that must also hear the bell.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    time::Duration,
};

use super::{Shutdown, Woken};

pub trait LineSource {
    fn reader(&mut self) -> &mut dyn BufRead;

    /// Waits until there is input, the bell rings or the timeout passes.
    fn wait(&mut self, timeout: Option<Duration>) -> Woken;

    /// Waits for the bell alone. Lines that have been sent ahead keep until afterwards.
    fn wait_for_bell(&mut self, timeout: Duration) -> Woken;
}

/// The real standard input, which ends early if the game is told to.
pub struct Lines<'a> {
    reader: BufReader<&'a Shutdown>,
    bell: Option<File>,
}

impl<'a> Lines<'a> {
    pub fn new(shutdown: &'a Shutdown, bell: Option<File>) -> Self {
        Self { reader: BufReader::new(shutdown), bell }
    }
}

impl LineSource for Lines<'_> {
    fn reader(&mut self) -> &mut dyn BufRead {
        &mut self.reader
    }

    fn wait(&mut self, timeout: Option<Duration>) -> Woken {
        if self.reader.buffer().is_empty() {
            self.reader.get_ref().wait(self.bell.as_ref(), timeout)
        } else {
            Woken::Input
        }
    }

    fn wait_for_bell(&mut self, timeout: Duration) -> Woken {
        self.reader.get_ref().wait_for_bell(self.bell.as_ref(), timeout)
    }
}

#[cfg(test)]
impl LineSource for &[u8] {
    fn reader(&mut self) -> &mut dyn BufRead {
        self
    }

    fn wait(&mut self, _: Option<Duration>) -> Woken {
        Woken::Input
    }

    fn wait_for_bell(&mut self, _: Duration) -> Woken {
        Woken::Input
    }
}
