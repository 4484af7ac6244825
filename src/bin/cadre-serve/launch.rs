//! Starting one player's process.

use std::{
    io,
    path::{Path, PathBuf},
    process::Stdio,
};

use pty_process::OwnedWritePty;
use tokio::{
    io::AsyncRead,
    process::{Child, ChildStdin, Command},
    sync::Mutex,
};

use crate::{
    name::Name,
    request::{FrontEnd, Request},
};

pub fn find_game() -> io::Result<PathBuf> {
    let cadre = std::env::current_exe()?.with_file_name("cadre");
    if !cadre.is_file() {
        let why =
            format!("the game must be in the same folder as the server, at {}", cadre.display());
        return Err(io::Error::other(why));
    }
    Ok(cadre)
}

pub struct Launcher {
    cadre: PathBuf,
    data: PathBuf,
    quota: u32,
    /// A new pseudo-terminal is not marked close-on-exec until a moment after it is opened. A game
    /// that started in that moment would inherit it, so launches take turns.
    turn: Mutex<()>,
}

pub struct GameProcess {
    /// Its standard error is always a pipe, so that its last words reach the log too, and never
    /// the client's standard output.
    pub process: Child,
    pub keyboard: Keyboard,
    pub output: Output,
}

pub enum Keyboard {
    Terminal(OwnedWritePty),
    /// The pipe is dropped once the client's input has ended.
    Pipe(Option<ChildStdin>),
}

pub type Output = Box<dyn AsyncRead + Send + Unpin>;

impl Launcher {
    pub fn new(cadre: PathBuf, data: &Path, quota: u32) -> Self {
        Self { cadre, data: data.into(), quota, turn: Mutex::new(()) }
    }

    pub async fn launch(
        &self,
        name: &Name,
        front_end: FrontEnd,
        request: &Request,
    ) -> io::Result<GameProcess> {
        let mut command = Command::new(&self.cadre);
        command.env_clear().envs(&request.variables).kill_on_drop(true);
        command.args(["--hosted", "--profile", name.as_str()]);
        command.arg("--quota").arg(self.quota.to_string());
        command.arg("--data-dir").arg(&self.data);
        command.args(match front_end {
            FrontEnd::Screen => None,
            FrontEnd::Text => Some("--text"),
            FrontEnd::Json => Some("--json"),
        });

        let _turn = self.turn.lock().await;
        if let Some(terminal) = &request.terminal {
            let (line, far_end) = terminal.open()?;
            let command = pty_process::Command::from(command).stderr(Stdio::piped());
            let process = command.spawn(far_end).map_err(io::Error::other)?;
            let (output, keyboard) = line.into_split();
            let keyboard = Keyboard::Terminal(keyboard);
            return Ok(GameProcess { process, keyboard, output: Box::new(output) });
        }
        // In a group of its own, the game hears of Ctrl-C or a hangup only from the server, which
        // can then tell the player why.
        command.process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut process = command.spawn()?;
        let output = process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?;
        let keyboard = Keyboard::Pipe(process.stdin.take());
        Ok(GameProcess { process, keyboard, output: Box::new(output) })
    }
}
