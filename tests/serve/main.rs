//! `cadre-serve` on a loopback port, with OpenSSH's own client.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod club;
mod host;
mod keys;
mod limits;
#[expect(dead_code, reason = "it serves the game's own tests too")]
#[path = "../binary/player.rs"]
mod player;
#[path = "../binary/pty.rs"]
mod pty;
