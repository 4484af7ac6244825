//! One player's process, and carrying bytes to and from it. Nothing is queued: a client that stops
//! reading stops its own game, and no other.

use std::{
    collections::BTreeMap, fmt, io, os::unix::process::ExitStatusExt, pin::pin, process::Stdio,
    time::Duration,
};

use pty_process::{OwnedWritePty, Size};
use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncRead, AsyncReadExt, AsyncWriteExt},
    process::{Child, ChildStdin, Command},
    time::{Instant, timeout, timeout_at},
};

use crate::{
    members::{Name, Refusal},
    server::{GRACE, Server, Transport},
};

const VARIABLES: [&str; 4] = ["TERM", "LANG", "LC_ALL", "LC_CTYPE"];

/// A ban is looked for only when a key comes, so that an idle player costs nothing, and no more
/// often than this.
const BAN_CHECK: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Request {
    pub front: Front,
    pub terminal: Option<Terminal>,
    variables: BTreeMap<&'static str, String>,
}

#[derive(Clone, Copy, Default)]
pub enum Front {
    Screen,
    #[default]
    Text,
    Json,
}

#[derive(Clone, Copy)]
pub struct Terminal(Size);

impl Terminal {
    pub fn of(columns: u32, rows: u32) -> Self {
        let [columns, rows] = [columns, rows].map(|side| side.try_into().unwrap_or(u16::MAX));
        Self(Size::new(rows, columns))
    }
}

impl Request {
    /// Passes over a name that may not cross, or a value that could be a path.
    pub fn set(&mut self, name: &str, value: &str) {
        let is_plain =
            value.chars().all(|letter| letter.is_ascii_alphanumeric() || "._+-@".contains(letter));
        if let Some(name) = VARIABLES.into_iter().find(|&it| it == name)
            && is_plain
            && value.starts_with(char::is_alphabetic)
            && value.len() <= 64
        {
            self.variables.insert(name, value.into());
        }
    }
}

/// How a visit ended.
pub enum Disconnection {
    /// The game did, with this status.
    Ended(u32),
    /// By this signal, as after a crash or for want of memory.
    Killed(u32),
    Dropped,
    Idle(u32),
    Closing,
    Refused(String),
}

impl Disconnection {
    pub fn status(&self) -> u32 {
        match self {
            Self::Ended(status) => *status,
            Self::Killed(signal) => 128 + signal,
            Self::Dropped | Self::Idle(_) | Self::Closing => 0,
            Self::Refused(_) => 1,
        }
    }
}

impl fmt::Display for Disconnection {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Ended(0) => write!(f, "The player quit."),
            Self::Ended(status) => write!(f, "The game ended with status {status}."),
            Self::Killed(signal) => {
                write!(f, "The game was ended by signal {signal}. Every move is saved.")
            }
            Self::Dropped => write!(f, "The line dropped."),
            Self::Idle(seconds) => {
                write!(f, "No key for {seconds} s, so goodbye for now. Every move is saved.")
            }
            Self::Closing => write!(f, "The server is shutting down. Every move is saved."),
            Self::Refused(why) => f.write_str(why),
        }
    }
}

enum Keyboard {
    Terminal(OwnedWritePty),
    /// `None` once the client's input has ended.
    Pipe(Option<ChildStdin>),
}

type Output = Box<dyn AsyncRead + Send + Unpin>;

pub async fn play(
    server: &Server,
    name: &Name,
    request: Request,
    (keys, screen): (ChannelReadHalf, &ChannelWriteHalf<Msg>),
    transport: &mut Transport,
) -> Disconnection {
    let (mut game, mut keyboard, output) = match launch(server, name, request) {
        Ok(launched) => launched,
        Err(why) => return Disconnection::Refused(format!("The game could not be started: {why}")),
    };
    let (mut showing, mut closing) = (pin!(show(output, screen)), server.closing.clone());
    let cut_short = tokio::select! {
        () = &mut showing => None,
        disconnection = type_in(server, name, keys, &mut keyboard) => Some(disconnection),
        _ = closing.wait_for(|&is_closing| is_closing) => Some(Disconnection::Closing),
        // A write that is blocked would never find out for itself.
        _ = transport => Some(Disconnection::Dropped),
    };
    if let Some(disconnection) = &cut_short {
        _ = game
            .id()
            .and_then(|id| Pid::from_raw(id as i32))
            .map(|id| kill_process(id, Signal::TERM));
        // As it leaves, the game puts the player's terminal back as it was.
        if !matches!(disconnection, Disconnection::Dropped) {
            _ = timeout(GRACE, showing).await;
        }
    }
    drop(keyboard);
    let status = timeout(GRACE, game.wait()).await.ok().and_then(Result::ok);
    cut_short.unwrap_or(match status.map(|status| (status.code(), status.signal())) {
        Some((_, Some(signal))) => Disconnection::Killed(signal.unsigned_abs()),
        Some((Some(code), _)) => Disconnection::Ended(code.unsigned_abs()),
        _ => Disconnection::Ended(1),
    })
}

fn launch(server: &Server, name: &Name, request: Request) -> io::Result<(Child, Keyboard, Output)> {
    let mut command = Command::new(&server.cadre);
    command.env_clear().envs(request.variables).kill_on_drop(true);
    command.args([
        "--hosted",
        "--profile",
        name.as_str(),
        "--quota",
        &server.limits.quota.to_string(),
    ]);
    command.arg("--data-dir").arg(&server.members.data).args(match request.front {
        Front::Screen => None,
        Front::Text => Some("--text"),
        Front::Json => Some("--json"),
    });
    if let Some(Terminal(size)) = request.terminal {
        let on_a_terminal = || -> pty_process::Result<_> {
            let (line, far_end) = pty_process::open()?;
            line.resize(size)?;
            Ok((pty_process::Command::from(command).spawn(far_end)?, line.into_split()))
        };
        let (game, (output, keyboard)) = on_a_terminal().map_err(io::Error::other)?;
        return Ok((game, Keyboard::Terminal(keyboard), Box::new(output)));
    }
    let mut game =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (replies, last_words) =
        game.stdout.take().zip(game.stderr.take()).ok_or(io::ErrorKind::BrokenPipe)?;
    let keyboard = Keyboard::Pipe(game.stdin.take());
    Ok((game, keyboard, Box::new(replies.chain(last_words))))
}

/// Until the game has no more to say, or the client has gone.
async fn show(mut output: Output, screen: &ChannelWriteHalf<Msg>) {
    let mut bytes = vec![0; 8192];
    while let Ok(count @ 1..) = output.read(&mut bytes).await
        && screen.data_bytes(bytes[..count].to_vec()).await.is_ok()
    {}
}

/// Only a key that reaches the game counts against idleness: a client answers keepalives by itself.
async fn type_in(
    server: &Server,
    name: &Name,
    mut keys: ChannelReadHalf,
    keyboard: &mut Keyboard,
) -> Disconnection {
    let idle_time = server.limits.idle_time;
    let (mut last_key, mut last_check) = (Instant::now(), Instant::now());
    loop {
        if last_key >= last_check + BAN_CHECK {
            last_check = last_key;
            if let Err(ban @ Refusal::Banned(_)) = server.members.check_ban(name) {
                return Disconnection::Refused(ban.to_string());
            }
        }
        let deadline = last_key + Duration::from_secs(idle_time.into());
        let next = async {
            match (keys.wait().await?, &mut *keyboard) {
                (ChannelMsg::Data { data }, Keyboard::Terminal(line)) => {
                    _ = line.write_all(&data).await
                }
                (ChannelMsg::Data { data }, Keyboard::Pipe(Some(pipe))) => {
                    _ = pipe.write_all(&data).await
                }
                (ChannelMsg::Close, _) => return None,
                (message, keyboard) => {
                    keyboard.adjust(&message);
                    return Some(());
                }
            }
            last_key = Instant::now();
            Some(())
        };
        match timeout_at(deadline, next).await {
            Ok(Some(())) => {}
            Ok(None) => return Disconnection::Dropped,
            Err(_) => return Disconnection::Idle(idle_time),
        }
    }
}

impl Keyboard {
    fn adjust(&mut self, message: &ChannelMsg) {
        match (message, self) {
            (&ChannelMsg::WindowChange { col_width, row_height, .. }, Self::Terminal(line)) => {
                _ = line.resize(Terminal::of(col_width, row_height).0)
            }
            (ChannelMsg::Eof, Self::Pipe(pipe)) => *pipe = None,
            _ => {}
        }
    }
}
