//! Standard input by lines, for play that must also hear the bell.

use std::{
    fs::File,
    io::{BufRead, BufReader},
    time::Duration,
};

use super::{Shutdown, Woken};

pub trait LineSource {
    fn reader(&mut self) -> &mut dyn BufRead;

    /// Until there is input or the bell rings, and for ever unless given a `patience`.
    fn wait(&mut self, patience: Option<Duration>) -> Woken;

    /// Lines that have been sent ahead keep until afterwards.
    fn wait_for_bell(&mut self, patience: Duration) -> Woken;
}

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

    fn wait(&mut self, patience: Option<Duration>) -> Woken {
        if self.reader.buffer().is_empty() {
            self.reader.get_ref().wait(self.bell.as_ref(), patience)
        } else {
            Woken::Input
        }
    }

    fn wait_for_bell(&mut self, patience: Duration) -> Woken {
        self.reader.get_ref().wait_for_bell(self.bell.as_ref(), patience)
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
