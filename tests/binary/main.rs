//! The real binary, from outside: on pipes, in a pseudo-terminal, and behind `sshd`.
#![cfg(all(test, unix))]

mod command_line;
mod faults;
mod hosting;
mod picture;
mod player;
mod pty;
mod samples;
mod terminal;
