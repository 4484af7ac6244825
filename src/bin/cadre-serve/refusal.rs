//! Why a client gets no game, in the words that it is told.

use std::io;

use thiserror::Error;

use crate::name::{InvalidName, Name};

#[derive(Debug, Error)]
pub enum LoginRefusal {
    #[error(
        "This server identifies players by their SSH keys, and you did not send one. Make one with: ssh-keygen -t ed25519 (or with PuTTYgen), and connect again."
    )]
    NoKey,
    #[error("{0} Choose a name by connecting with: ssh NAME@host")]
    InvalidName(#[from] InvalidName),
    #[error(
        "The name {0} is taken. Connect with a new name, or with the name that you already have here: ssh NAME@host. If {0} is your name, connect with its key: ssh -i KEY"
    )]
    Taken(Name),
    #[error("{0} is banned from this server.")]
    Banned(Name),
    #[error("Your key has been revoked by this server's operator.")]
    Revoked,
    #[error(
        "This server is not accepting new players. Ask its operator to add your public key. If you are already a member, connect with your name: ssh NAME@host"
    )]
    Closed,
    #[error("This server has reached its limit of new players for this hour. Try again later.")]
    TooManyNew,
    #[error(
        "This server runs only the game. Connect with no command, or with the command text or json."
    )]
    OnlyTheGame,
    /// The cause may name the host's files, so only the log has it.
    #[error(
        "The server could not start your game because of an error. The operator can find the cause in its log."
    )]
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
