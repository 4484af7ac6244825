//! Listening: who is let as far as SSH, and closing down.

use std::{
    collections::HashMap,
    error::Error,
    io::{self, Write},
    net::{IpAddr, Ipv6Addr, SocketAddr},
    sync::Arc,
    time::{Duration, Instant, SystemTime},
};

use russh::{MethodKind, keys::HashAlg, server::Config};
use rustix::process::{Resource, getrlimit, setrlimit};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    signal::unix::{SignalKind, signal},
    sync::watch,
    task::JoinSet,
    time::{sleep, timeout},
};

use crate::{
    connection,
    members::Members,
    options::{Limits, Options},
    server::Server,
};

/// How long a client that is turned away has to read why.
const LINGER: Duration = Duration::from_secs(1);
/// Past this many being turned away at once, the rest are simply dropped.
const MOST_LINGERING: usize = 64;

pub async fn run(options: Options, members: Members) -> Result<(), Box<dyn Error>> {
    let cadre = std::env::current_exe()?.with_file_name("cadre");
    if !cadre.is_file() {
        return Err(format!("the game must be beside the server, as {}", cadre.display()).into());
    }
    // A player takes three, and the usual limit is 1024.
    let files = getrlimit(Resource::Nofile);
    _ = setrlimit(Resource::Nofile, rustix::process::Rlimit { current: files.maximum, ..files });

    let (ssh, (close, closing)) = (configure(&members)?, watch::channel(false));
    let (mut terminate, mut interrupt) =
        (signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?);
    let listener = TcpListener::bind(options.listen)
        .await
        .map_err(|why| format!("cannot listen on {}: {why}", options.listen))?;
    let fingerprint = ssh.keys[0].fingerprint(HashAlg::Sha256);
    _ = writeln!(
        io::stdout(),
        "Listening on {}. The host key is {fingerprint}.",
        listener.local_addr()?
    );

    let server =
        Arc::new(Server { ssh: Arc::new(ssh), members, limits: options.limits, cadre, closing });
    let mut connections = Connections::default();
    loop {
        tokio::select! {
            _ = terminate.recv() => break,
            _ = interrupt.recv() => break,
            Some(ended) = connections.visits.join_next_with_id() => {
                connections.origins.remove(&ended.map_or_else(|failure| failure.id(), |(id, ())| id));
            }
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => connections.receive(&server, stream, peer),
                // It is out of files or memory, which passes.
                Err(_) => sleep(Duration::from_millis(100)).await,
            },
        }
    }
    drop(listener);
    close.send_replace(true);
    while connections.visits.join_next().await.is_some() {}
    Ok(())
}

fn configure(members: &Members) -> Result<Config, String> {
    let mut config = Config::default();
    config.keys = vec![members.host_key()?];
    config.methods = [MethodKind::PublicKey][..].into();
    // Every client first asks what it may use, which counts as a failure.
    config.auth_rejection_time_initial = Some(Duration::ZERO);
    // These bound what one client can make the server hold.
    (config.window_size, config.channel_buffer_size, config.max_channels) = (64 << 10, 8, 2);
    // Keepalives find a line that has died without a word. Idleness is judged by keys.
    (config.keepalive_interval, config.inactivity_timeout) = (Some(Duration::from_secs(60)), None);
    Ok(config)
}

#[derive(Default)]
struct Connections {
    visits: JoinSet<()>,
    origins: HashMap<tokio::task::Id, IpAddr>,
    lingering: JoinSet<()>,
}

impl Connections {
    fn receive(&mut self, server: &Arc<Server>, stream: TcpStream, peer: SocketAddr) {
        let (Limits { max_connections, max_per_address, .. }, origin) =
            (server.limits, origin(peer));
        let neighbours = self.origins.values().filter(|&&other| other == origin).count();
        let why_not = if self.origins.len() >= max_connections as usize {
            format!("This server is full, with {max_connections} connections. Try again later.")
        } else if neighbours >= max_per_address as usize {
            format!(
                "Your address has {max_per_address} connections already, which is the most. Close one."
            )
        } else {
            let (server, start) = (Arc::clone(server), Instant::now());
            let visit = self.visits.spawn(async move {
                let log_line = connection::serve(server, stream).await;
                log(peer, &format!("{log_line} ({} s)", start.elapsed().as_secs()));
            });
            self.origins.insert(visit.id(), origin);
            return;
        };
        log(peer, &format!("- {why_not}"));
        while self.lingering.try_join_next().is_some() {}
        if self.lingering.len() < MOST_LINGERING {
            self.lingering
                .spawn(async move { _ = timeout(LINGER, turn_away(stream, &why_not)).await });
        }
    }
}

/// One household has a whole /64 of IPv6.
fn origin(peer: SocketAddr) -> IpAddr {
    match peer.ip().to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// A greeting and a farewell, which a client shows to its user. Both come before any keys are
/// exchanged, so turning a flood away costs no cryptography.
async fn turn_away(mut stream: TcpStream, why: &str) -> io::Result<()> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    let length = |bytes: usize| (bytes as u32).to_be_bytes();
    let payload = [
        &[DISCONNECT],
        &TOO_MANY_CONNECTIONS.to_be_bytes()[..],
        &length(why.len()),
        why.as_bytes(),
        &length(0),
    ]
    .concat();
    // RFC 4253, section 6: at least four bytes of padding, up to a multiple of eight.
    let padding = 4 + (8 - (payload.len() + 9) % 8) % 8;
    let packet =
        [&length(1 + payload.len() + padding)[..], &[padding as u8], &payload, &vec![0; padding]]
            .concat();
    stream.write_all(&[b"SSH-2.0-cadre\r\n", &packet[..]].concat()).await?;
    // To close with the client's own greeting unread would reset the line before it had read ours.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}

fn log(peer: SocketAddr, log_line: &str) {
    let now = time::OffsetDateTime::from(SystemTime::now());
    let (hour, minute, second) = now.to_hms();
    _ = writeln!(
        io::stderr(),
        "{}T{hour:02}:{minute:02}:{second:02}Z {peer} {log_line}",
        now.date()
    );
}
