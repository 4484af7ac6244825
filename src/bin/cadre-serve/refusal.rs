//! Why a client gets no game, in the words that it is told.

use std::io;

use thiserror::Error;

use crate::name::{InvalidName, Name};

#[derive(Debug, Error)]
pub enum LoginRefusal {
    #[error(
        "This server knows players by their SSH keys, and you offered none. Make one with: ssh-keygen -t ed25519 (or with PuTTYgen), and connect again."
    )]
    NoKey,
    #[error("{0} Pick one as in: ssh NAME@host")]
    InvalidName(#[from] InvalidName),
    #[error(
        "The name {0} is taken. Pick another, or use the one that you have here already, as in: ssh NAME@host. If it is yours, connect with its key: ssh -i KEY"
    )]
    Taken(Name),
    #[error("{0} is banned from this server.")]
    Banned(Name),
    #[error("Your key has been revoked by this server's operator.")]
    Revoked,
    #[error(
        "This server takes no new players. Its operator can add your public key. If you are a member, give your name, as in: ssh NAME@host"
    )]
    Closed,
    #[error("This server has taken all the new players that it will this hour. Try again later.")]
    TooManyNew,
    #[error("This server runs only the game. Give no command, or text, or json.")]
    OnlyTheGame,
    /// The cause may name the host's files, so only the log has it.
    #[error("The server has a fault, and cannot start your game. Its log tells the operator why.")]
    LineError(#[from] io::Error),
}

impl LoginRefusal {
    pub fn log_text(&self) -> String {
        match self {
            Self::LineError(cause) => format!("No game could be started: {cause}"),
            refusal => refusal.to_string(),
        }
    }
}
