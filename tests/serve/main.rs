//! `cadre-serve` on a loopback port, with the clients of OpenSSH, PuTTY and Dropbear.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod clients;
mod club;
mod endings;
mod host;
mod keys;
mod limits;
mod operator;
#[expect(dead_code, reason = "it serves the game's own tests too")]
#[path = "../binary/player.rs"]
mod player;
#[path = "../binary/pty.rs"]
mod pty;
