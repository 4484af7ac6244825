//! One connection, from logging in to the end of its game.

use std::{sync::Arc, time::Duration};

use russh::{
    Channel, ChannelReadHalf, ChannelWriteHalf, Disconnect,
    server::{Msg, start_stream},
};
use tokio::{
    net::TcpStream,
    time::{Instant, timeout, timeout_at},
};

use crate::{
    ending::{Ending, Interruption},
    game,
    handler::{Caller, SshHandler},
    name::Name,
    refusal::LoginRefusal,
    request::Request,
    roster::fingerprint,
    server::{GRACE, Server, Transport},
};

/// What came of a connection.
pub struct Visit {
    /// This is `None` if there was no game.
    pub player: Option<Name>,
    /// This is for the log.
    pub summary: String,
    pub may_have_lost_moves: bool,
}

impl Visit {
    pub fn without_a_game(why: &str) -> Self {
        Self { player: None, summary: why.into(), may_have_lost_moves: false }
    }
}

pub async fn serve(server: Arc<Server>, stream: TcpStream) -> Visit {
    _ = stream.set_nodelay(true);
    let seconds = server.limits.login_time;
    let deadline = Instant::now() + Duration::from_secs(seconds.into());
    let (handler, login) = SshHandler::new(Arc::clone(&server.members));
    let greeting = start_stream(Arc::clone(&server.ssh), stream, handler);
    let (handle, session) = tokio::select! {
        greeted = timeout_at(deadline, greeting) => match greeted {
            Ok(Ok(started)) => started,
            _ => return Visit::without_a_game("did not speak SSH"),
        },
        () = server.told_to_stop() => return Visit::without_a_game("the server closed"),
    };
    let mut transport = tokio::spawn(session);
    let asking = async {
        let (caller, mut channel) = login.opened.await.ok()?;
        let request = Request::read(&mut channel).await?;
        Some((caller, request, channel))
    };
    let asked = tokio::select! {
        asked = timeout_at(deadline, asking) => {
            asked.map_err(|_| format!("Your SSH client did not start a game within {seconds} seconds."))
        }
        () = server.told_to_stop() => Err(Interruption::Closing.to_string()),
    };
    match asked {
        Ok(Some((caller, request, channel))) => {
            let visit = serve_caller(&server, caller, &request, channel, &mut transport).await;
            // A task that has been awaited to its end must not be awaited again.
            if !transport.is_finished() {
                hang_up(transport).await;
            }
            visit
        }
        Ok(None) => {
            let failure = hang_up(transport).await;
            let refusal = login.refusal.borrow().as_ref().map(LoginRefusal::log_text);
            Visit::without_a_game(&refusal.unwrap_or_else(|| why_it_left(failure)))
        }
        Err(why) => {
            let farewell = handle.disconnect(Disconnect::ByApplication, why.clone(), String::new());
            _ = timeout(GRACE, farewell).await;
            hang_up(transport).await;
            Visit::without_a_game(&why)
        }
    }
}

/// Gives the client time to close the line itself. Returns the error that ended it, if one did.
async fn hang_up(mut transport: Transport) -> Option<russh::Error> {
    let ended = timeout(GRACE, &mut transport).await;
    transport.abort();
    ended.ok()?.ok()?.err()
}

fn why_it_left(failure: Option<russh::Error>) -> String {
    match failure {
        // The client's own list is left out, since it may be of any length.
        Some(russh::Error::NoCommonAlgo { kind, ours, .. }) => {
            format!("no {kind:?} algorithm is shared. The server has {}", ours.join(", "))
        }
        _ => "left without asking for a game".into(),
    }
}

/// Runs a game for a caller who may have one, and then tells them how it ended, or why not.
async fn serve_caller(
    server: &Server,
    caller: Caller,
    request: &Request,
    channel: Channel<Msg>,
    transport: &mut Transport,
) -> Visit {
    let key = fingerprint(&caller.key);
    let (keys, screen) = channel.split();
    match admit_and_play(server, caller, request, keys, &screen, transport).await {
        Ok((name, ending)) => {
            if !matches!(ending.interruption, Some(Interruption::Dropped)) {
                say_farewell(&screen, request, &ending.player_lines(), ending.status()).await;
            }
            let summary = format!("{key} {}", ending.log_text());
            Visit { player: Some(name), summary, may_have_lost_moves: !ending.is_saved() }
        }
        Err(refusal) => {
            say_farewell(&screen, request, &[refusal.to_string()], 1).await;
            Visit::without_a_game(&format!("{key} {}", refusal.log_text()))
        }
    }
}

async fn admit_and_play(
    server: &Server,
    caller: Caller,
    request: &Request,
    keys: ChannelReadHalf,
    screen: &ChannelWriteHalf<Msg>,
    transport: &mut Transport,
) -> Result<(Name, Ending), LoginRefusal> {
    let front_end = request.front_end.ok_or(LoginRefusal::OnlyTheGame)?;
    let key = fingerprint(&caller.key);
    let name = server.members.admit(caller.key, caller.user).await?;
    let game = server.launcher.launch(&name, front_end, request).await?;
    let interruption = async {
        tokio::select! {
            () = server.told_to_stop() => Interruption::Closing,
            refusal = server.members.exclusion(key, &name) => Interruption::Excluded(refusal),
            // A write that is blocked would never find out for itself.
            _ = transport => Interruption::Dropped,
        }
    };
    let ending = game::play(game, keys, screen, server.limits.idle_time, interruption).await?;
    Ok((name, ending))
}

/// Sends some last lines and an exit status, and closes the channel. The lines go to the client's
/// standard error, so that a bot reads nothing but JSON.
async fn say_farewell(
    screen: &ChannelWriteHalf<Msg>,
    request: &Request,
    lines: &[String],
    status: u32,
) {
    const STANDARD_ERROR: u32 = 1;
    // A client that asked for a terminal has put its own in raw mode.
    let line_end = if request.terminal.is_some() { "\r\n" } else { "\n" };
    let words = async {
        for line in lines {
            screen.extended_data_bytes(STANDARD_ERROR, format!("{line}{line_end}")).await?;
        }
        // Without a status, `ssh` reports a failure of its own.
        screen.exit_status(status).await?;
        screen.eof().await?;
        screen.close().await
    };
    _ = timeout(GRACE, words).await;
}
