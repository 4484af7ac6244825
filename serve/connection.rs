//! One connection, from logging in to the end of its game.

use std::{sync::Arc, time::Duration};

use russh::{
    Channel, ChannelId, ChannelMsg, Disconnect, Pty,
    keys::{HashAlg, PublicKey},
    server::{Auth, ChannelOpenHandle, Handler, Msg, Session, VerifiedPublicKey, start_stream},
};
use tokio::{
    net::TcpStream,
    sync::oneshot,
    task::spawn_blocking,
    time::{Instant, timeout, timeout_at},
};

use crate::{
    game::{self, Disconnection, Front, Request, Terminal},
    server::{GRACE, Server, Transport},
};

const ONLY_THE_GAME: &str = "This server runs only the game. Give no command, or text, or json.";

/// Whoever has signed with a key.
struct Caller {
    user: String,
    key: PublicKey,
}

/// Returns the connection's line of the log.
pub async fn serve(server: Arc<Server>, stream: TcpStream) -> String {
    _ = stream.set_nodelay(true);
    let (seconds, mut closing) = (server.limits.login_time, server.closing.clone());
    let (deadline, (opened, opening)) =
        (Instant::now() + Duration::from_secs(seconds.into()), oneshot::channel());
    let greeted = timeout_at(
        deadline,
        start_stream(
            Arc::clone(&server.ssh),
            stream,
            SshHandler { caller: None, opened: Some(opened) },
        ),
    );
    let (handle, session) = tokio::select! {
        greeted = greeted => match greeted {
            Ok(Ok(started)) => started,
            _ => return "- did not speak SSH".into(),
        },
        _ = closing.changed() => return "- the server closed".into(),
    };
    let mut transport = tokio::spawn(session);
    let asked = async {
        let (caller, mut channel) = opening.await.ok()?;
        Some((caller, hear_request(&mut channel).await?, channel))
    };
    let asked = tokio::select! {
        asked = timeout_at(deadline, asked) => asked.map_err(|_| format!("No game was asked for within {seconds} s.")),
        _ = closing.changed() => Err(Disconnection::Closing.to_string()),
    };
    let (log_line, farewell) = match asked {
        Ok(Some((caller, request, channel))) => {
            (visit(&server, caller, request, channel, &mut transport).await, None)
        }
        Ok(None) => ("- left without asking for a game".into(), None),
        Err(why) => (format!("- {why}"), Some(why)),
    };
    if !transport.is_finished() {
        let last_words = async {
            if let Some(why) = farewell {
                _ = handle.disconnect(Disconnect::ByApplication, why, String::new()).await;
            }
            (&mut transport).await
        };
        _ = timeout(GRACE, last_words).await;
        transport.abort();
    }
    log_line
}

async fn visit(
    server: &Arc<Server>,
    Caller { user, key }: Caller,
    request: Result<Request, &str>,
    channel: Channel<Msg>,
    transport: &mut Transport,
) -> String {
    let (fingerprint, shared) = (key.fingerprint(HashAlg::Sha256), Arc::clone(server));
    let admit = move || {
        shared
            .members
            .admit(&key, &user, shared.limits.max_new_profiles)
            .map_err(|why| why.to_string())
    };
    let (keys, screen) = channel.split();
    let (name, disconnection) = match request {
        Err(why) => (None, Disconnection::Refused(why.into())),
        Ok(request) => match spawn_blocking(admit).await.unwrap_or_else(|why| Err(why.to_string()))
        {
            Err(why) => (None, Disconnection::Refused(why)),
            Ok(name) => (
                Some(name.clone()),
                game::play(server, &name, request, (keys, &screen), transport).await,
            ),
        },
    };
    let farewell = async {
        if !matches!(disconnection, Disconnection::Ended(_) | Disconnection::Dropped) {
            screen.extended_data_bytes(1, format!("{disconnection}\r\n")).await?;
        }
        // Without a status, `ssh` reports a failure of its own.
        screen.exit_status(disconnection.status()).await?;
        screen.eof().await?;
        screen.close().await
    };
    if !transport.is_finished() {
        _ = timeout(GRACE, farewell).await;
    }
    format!("{} {fingerprint} {disconnection}", name.as_ref().map_or("-", |name| name.as_str()))
}

/// Only the terminal's type, size and locale cross over.
async fn hear_request(channel: &mut Channel<Msg>) -> Option<Result<Request, &'static str>> {
    let mut request = Request::default();
    loop {
        request.front = match channel.wait().await? {
            ChannelMsg::RequestPty { term, col_width, row_height, .. } => {
                request.terminal = Some(Terminal::of(col_width, row_height));
                request.set("TERM", &term);
                continue;
            }
            ChannelMsg::SetEnv { variable_name, variable_value, .. } => {
                request.set(&variable_name, &variable_value);
                continue;
            }
            ChannelMsg::RequestShell { .. } if request.terminal.is_some() => Front::Screen,
            ChannelMsg::RequestShell { .. } => Front::Text,
            ChannelMsg::Exec { command, .. } if command.trim_ascii() == b"text" => Front::Text,
            ChannelMsg::Exec { command, .. } if command.trim_ascii() == b"json" => Front::Json,
            ChannelMsg::Exec { .. } | ChannelMsg::RequestSubsystem { .. } => {
                return Some(Err(ONLY_THE_GAME));
            }
            _ => continue,
        };
        return Some(Ok(request));
    }
}

/// Answers the client's requests. All that it does not name, such as forwarding, russh refuses.
struct SshHandler {
    caller: Option<Caller>,
    /// A connection has one session.
    opened: Option<oneshot::Sender<(Caller, Channel<Msg>)>>,
}

impl Handler for SshHandler {
    type Error = russh::Error;

    /// Only here has the key signed. Any key is let this far, so that a refusal can say why.
    async fn auth_publickey(
        &mut self,
        user: &str,
        key: VerifiedPublicKey<'_>,
    ) -> Result<Auth, Self::Error> {
        self.caller = Some(Caller { user: user.into(), key: key.public_key.clone() });
        Ok(Auth::Accept)
    }

    async fn channel_open_session(
        &mut self,
        channel: Channel<Msg>,
        reply: ChannelOpenHandle,
        _: &mut Session,
    ) -> Result<(), Self::Error> {
        if let Some((opened, caller)) = self.opened.take().zip(self.caller.take()) {
            reply.accept().await;
            _ = opened.send((caller, channel));
        }
        Ok(())
    }

    async fn pty_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        _: u32,
        _: u32,
        _: u32,
        _: u32,
        _: &[(Pty, u32)],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn shell_request(
        &mut self,
        channel: ChannelId,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    /// Nothing that it names is ever run. It succeeds so that the client stays to be told so.
    async fn exec_request(
        &mut self,
        channel: ChannelId,
        _: &[u8],
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_success(channel)
    }

    async fn subsystem_request(
        &mut self,
        channel: ChannelId,
        _: &str,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }

    async fn x11_request(
        &mut self,
        channel: ChannelId,
        _: bool,
        _: &str,
        _: &str,
        _: u32,
        session: &mut Session,
    ) -> Result<(), Self::Error> {
        session.channel_failure(channel)
    }
}
