//! Carrying bytes to and from one player's process, until it ends. Nothing is queued: a client that
//! stops reading stops its own game, and no other.

use std::{io, pin::pin, process::ExitStatus, time::Duration};

use russh::{ChannelMsg, ChannelReadHalf, ChannelWriteHalf, server::Msg};
use rustix::process::{Pid, Signal, kill_process};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    process::Child,
    sync::Notify,
    time::timeout,
};

use crate::{
    ending::{Ending, Interruption},
    launch::{GameProcess, Keyboard, Output},
    server::GRACE,
    terminal,
};

/// A game that is told to end has this long to save, which is longer than it allows itself.
const TIME_TO_SAVE: Duration = Duration::from_secs(15);
const MAX_STDERR_BYTES: u64 = 4096;

/// Plays until the game ends, the player is idle or gone, or the `interruption` comes.
pub async fn play(
    game: GameProcess,
    keys: ChannelReadHalf,
    screen: &ChannelWriteHalf<Msg>,
    idle_seconds: u32,
    interruption: impl Future<Output = Interruption>,
) -> io::Result<Ending> {
    let GameProcess { mut process, mut keyboard, mut output } = game;
    let activity = Notify::new();
    let mut showing = pin!(forward_output(&mut output, screen, &activity));
    let mut is_showing = true;
    let interruption = tokio::select! {
        shown = &mut showing => {
            is_showing = false;
            shown.is_err().then_some(Interruption::Dropped)
        }
        () = forward_input(keys, &mut keyboard, &activity) => Some(Interruption::Dropped),
        () = wait_until_idle(&activity, idle_seconds) => Some(Interruption::Idle { seconds: idle_seconds }),
        interruption = interruption => Some(interruption),
    };
    if interruption.is_some()
        && let Some(id) = process.id().and_then(|id| Pid::from_raw(id as i32))
    {
        _ = kill_process(id, Signal::TERM);
    }
    // As it leaves, the game puts the player's terminal back as it was.
    let show_the_rest = async {
        if is_showing && !matches!(interruption, Some(Interruption::Dropped)) {
            _ = timeout(GRACE, showing).await;
        }
    };
    let (exit, ()) = tokio::join!(wait_or_kill(&mut process), show_the_rest);
    let exit = exit?;

    let mut stderr_text = Vec::new();
    if let Some(errors) = process.stderr.take() {
        _ = errors.take(MAX_STDERR_BYTES).read_to_end(&mut stderr_text).await;
    }
    Ok(Ending { interruption, exit, stderr_text: String::from_utf8_lossy(&stderr_text).into() })
}

async fn wait_or_kill(process: &mut Child) -> io::Result<ExitStatus> {
    if timeout(TIME_TO_SAVE, process.wait()).await.is_err() {
        process.start_kill()?;
    }
    process.wait().await
}

/// A key that reaches the game is activity, and so is output that reaches the client: an idle game
/// is silent, and a game that is being watched is not. A client answers keepalives by itself.
async fn wait_until_idle(activity: &Notify, seconds: u32) {
    while timeout(Duration::from_secs(seconds.into()), activity.notified()).await.is_ok() {}
}

/// Runs until the game has no more to say, or fails if the client has gone.
async fn forward_output(
    output: &mut Output,
    screen: &ChannelWriteHalf<Msg>,
    activity: &Notify,
) -> Result<(), russh::Error> {
    let mut bytes = vec![0; 8192];
    while let Ok(count @ 1..) = output.read(&mut bytes).await {
        screen.data_bytes(bytes[..count].to_vec()).await?;
        activity.notify_one();
    }
    Ok(())
}

/// Runs until the client has gone.
async fn forward_input(mut keys: ChannelReadHalf, keyboard: &mut Keyboard, activity: &Notify) {
    while let Some(message) = keys.wait().await {
        match (message, &mut *keyboard) {
            (ChannelMsg::Data { data }, Keyboard::Terminal(line)) => {
                _ = line.write_all(&data).await;
                activity.notify_one();
            }
            (ChannelMsg::Data { data }, Keyboard::Pipe(Some(pipe))) => {
                _ = pipe.write_all(&data).await;
                activity.notify_one();
            }
            (ChannelMsg::WindowChange { col_width, row_height, .. }, Keyboard::Terminal(line)) => {
                _ = line.resize(terminal::size(col_width, row_height));
            }
            (ChannelMsg::Eof, Keyboard::Pipe(pipe)) => *pipe = None,
            (ChannelMsg::Close, _) => return,
            _ => {}
        }
    }
}
