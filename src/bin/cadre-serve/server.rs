//! What the listener, a connection and its game all need.

use std::{sync::Arc, time::Duration};

use russh::server::Config;
use tokio::{sync::watch, task::JoinHandle};

use crate::{launch::Launcher, members::Members, options::Limits};

/// A client is given this long to take the last of the output.
pub const GRACE: Duration = Duration::from_secs(2);

/// The task that speaks SSH. It ends when the line does.
pub type Transport = JoinHandle<Result<(), russh::Error>>;

pub struct Server {
    pub ssh: Arc<Config>,
    pub members: Arc<Members>,
    pub limits: Limits,
    pub launcher: Launcher,
    /// This changes once, when the server is told to stop.
    pub closing: watch::Receiver<bool>,
}

impl Server {
    pub async fn told_to_stop(&self) {
        _ = self.closing.clone().wait_for(|&is_closing| is_closing).await;
    }
}
