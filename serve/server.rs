//! What the listener, a connection and its game all need.

use std::{path::PathBuf, sync::Arc, time::Duration};

use russh::server::Config;
use tokio::{sync::watch, task::JoinHandle};

use crate::{members::Members, options::Limits};

/// How long a client is given to take its last words.
pub const GRACE: Duration = Duration::from_secs(2);

/// The task that speaks SSH. It ends when the line does.
pub type Transport = JoinHandle<Result<(), russh::Error>>;

pub struct Server {
    pub ssh: Arc<Config>,
    pub members: Members,
    pub limits: Limits,
    pub cadre: PathBuf,
    /// Changes once, when the server is told to stop.
    pub closing: watch::Receiver<bool>,
}
