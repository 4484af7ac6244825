//! A program in a pseudo-terminal, driven from outside. The benchmark uses this too.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec, poll},
    fs::{Mode, OFlags},
    io::{FdFlags, fcntl_setfd},
    process::{Pid, Signal, kill_process},
    pty::{self, OpenptFlags},
    termios::{Winsize, tcsetwinsize},
};

pub struct Pty {
    pub child: Child,
    /// This is our end of the terminal. Setting it to `None` drops the line.
    pub line: Option<File>,
}

impl Pty {
    /// The terminal is not the program's controlling one, so it gets only the signals it is sent.
    pub fn spawn(mut command: Command, columns: u16, rows: u16) -> Self {
        let line = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY).expect("a pseudo-terminal");
        fcntl_setfd(&line, FdFlags::CLOEXEC)
            .and(pty::grantpt(&line))
            .and(pty::unlockpt(&line))
            .expect("its far end");
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let far_end =
            pty::ptsname(&line, []).and_then(|name| rustix::fs::open(name, flags, Mode::empty()));
        let far_end = far_end.expect("its far end");
        let line = File::from(line);
        set_size(&line, columns, rows);
        let end = || far_end.try_clone().expect("a copy of the far end");
        let child =
            command.stdin(end()).stdout(end()).stderr(end()).spawn().expect("the program starts");
        Self { child, line: Some(line) }
    }

    pub fn send(&mut self, bytes: &str) {
        self.line
            .as_ref()
            .expect("a live line")
            .write_all(bytes.as_bytes())
            .expect("the keys are sent");
    }

    /// Returns the next bytes, or none if the program stays silent this long or has gone.
    pub fn receive(&mut self, patience: Duration) -> Vec<u8> {
        let mut line = self.line.as_ref().expect("a live line");
        let mut bytes = [0; 16384];
        let ready = poll(
            &mut [PollFd::new(line, PollFlags::IN)],
            Timespec::try_from(patience).ok().as_ref(),
        );
        let count = if ready == Ok(1) { line.read(&mut bytes).unwrap_or(0) } else { 0 };
        bytes[..count].to_vec()
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).expect("the program is there");
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn set_size(line: &File, ws_col: u16, ws_row: u16) {
    tcsetwinsize(line, Winsize { ws_col, ws_row, ws_xpixel: 0, ws_ypixel: 0 })
        .expect("the size is set");
}
