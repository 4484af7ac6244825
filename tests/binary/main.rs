//! The real binary, from outside: on pipes, in a pseudo-terminal, and behind `sshd`.
#![cfg(unix)]
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod club;
mod co_op;
mod command_line;
mod faults;
#[cfg(target_os = "linux")]
mod full_disk;
mod hosting;
mod json_bot;
mod kills;
mod player;
mod protocol;
mod pty;
mod released;
mod schema;
mod support;
mod terminal;
mod tour;
mod transfer;
