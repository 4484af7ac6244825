//! Listening: who is let as far as SSH, and closing down.

use std::{
    collections::HashMap,
    error::Error,
    io::{self, Write},
    net::{IpAddr, Ipv6Addr, SocketAddr},
    process::Command,
    sync::Arc,
    time::{Duration, Instant},
};

use russh::{MethodKind, keys::PrivateKey, server::Config};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use tokio::{
    io::AsyncWriteExt,
    net::{TcpListener, TcpStream},
    signal::unix::{SignalKind, signal},
    sync::watch,
    task::{Id, JoinError, JoinSet},
    time::{interval, sleep, timeout},
};

use crate::{
    connection::{self, Visit},
    folder::DataFolder,
    launch::{self, Launcher},
    log::{self, LimitedLog, Source},
    members::Members,
    name::Name,
    options::{Limits, Options},
    roster::fingerprint,
    server::Server,
};

/// A client that is turned away has this long to read why.
const LINGER: Duration = Duration::from_secs(1);
/// Past this many being turned away at once, the rest are simply dropped.
const MAX_LINGERING: usize = 64;
/// A player takes a socket, three pipes and a handle on the process.
const FILES_FOR_A_PLAYER: u64 = 5;
/// The server needs a socket for each client that it is turning away, and some files to spare.
const FILES_FOR_THE_SERVER: u64 = MAX_LINGERING as u64 + 64;

pub async fn run(options: Options, folder: DataFolder) -> Result<(), Box<dyn Error>> {
    let limits = options.limits;
    let launcher = Launcher::new(launch::find_game()?, folder.path(), limits.quota);
    let club = if folder.holds_a_club()? { "The club is" } else { "A new club has been created" };
    let host_key = folder.set_up()?;
    let members = Members::open(folder, limits.max_new_profiles)?;
    if let Err(why) = allow_enough_files(limits.max_connections) {
        log::write(&why);
    }
    let mut stop_signals = watch_stop_signals()?;
    let listener = TcpListener::bind(options.listen)
        .await
        .map_err(|why| format!("cannot listen on {}: {why}", options.listen))?;
    _ = writeln!(
        io::stdout(),
        "Listening on {}. The host key is {}. {club} in {}.",
        listener.local_addr()?,
        fingerprint(host_key.public_key()),
        members.folder
    );

    tokio::spawn(Arc::clone(&members).watch_files());
    let (close, closing) = watch::channel(false);
    let ssh = Arc::new(configure(host_key));
    let server = Arc::new(Server { ssh, members, limits, launcher, closing });
    let mut connections = Connections::default();
    let mut log_periods = interval(log::PERIOD);
    loop {
        tokio::select! {
            _ = stop_signals.join_next() => break,
            _ = log_periods.tick() => connections.log.end_period(),
            Some(ended) = connections.visits.join_next_with_id() => connections.note_end(ended),
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => connections.receive(&server, stream, peer),
                // The server is out of files or memory, which passes.
                Err(_) => sleep(Duration::from_millis(100)).await,
            },
        }
    }
    drop(listener);
    close.send_replace(true);
    let unsaved = connections.wait_for_all().await;
    if unsaved.is_empty() {
        return Ok(());
    }
    let folder = &server.members.folder;
    Err(format!("the latest moves of {} may not be saved in {folder}", unsaved.join(", ")).into())
}

/// Returns tasks that each end when one of the signals comes.
fn watch_stop_signals() -> io::Result<JoinSet<()>> {
    let mut kinds = vec![SignalKind::terminate(), SignalKind::interrupt()];
    if !hangups_are_ignored() {
        kinds.push(SignalKind::hangup());
    }
    let mut tasks = JoinSet::new();
    for kind in kinds {
        let mut signals = signal(kind)?;
        tasks.spawn(async move { _ = signals.recv().await });
    }
    Ok(tasks)
}

/// A handler would undo `nohup`. Asking the system takes unsafe code, but a child inherits an ignored
/// signal, and so outlives a hangup only if this process would.
fn hangups_are_ignored() -> bool {
    let child = Command::new("/bin/sh").args(["-c", "kill -HUP $$"]).status();
    child.is_ok_and(|status| status.success())
}

/// Asks for no more than is needed, since macOS refuses a limit as high as its own maximum.
fn allow_enough_files(connections: u32) -> Result<(), String> {
    let needed = u64::from(connections) * FILES_FOR_A_PLAYER + FILES_FOR_THE_SERVER;
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    if current.is_none_or(|current| current >= needed) {
        return Ok(());
    }
    let allowed = maximum.map_or(needed, |maximum| maximum.min(needed));
    let why = match setrlimit(Resource::Nofile, Rlimit { current: Some(allowed), maximum }) {
        Ok(()) if allowed == needed => return Ok(()),
        Ok(()) => format!("the system allows {allowed}"),
        Err(error) => format!("the limit could not be raised: {error}"),
    };
    Err(format!(
        "{connections} connections need {needed} open files, and {why}. Raise that limit, or lower --max-connections."
    ))
}

fn configure(host_key: PrivateKey) -> Config {
    let mut config = Config::default();
    config.keys = vec![host_key];
    config.methods = [MethodKind::PublicKey, MethodKind::KeyboardInteractive][..].into();
    // There is no password to guess, and an agent may offer many keys before the right one.
    config.auth_rejection_time = Duration::ZERO;
    config.max_auth_attempts = 64;
    // These bound what one client can make the server hold.
    config.window_size = 64 << 10;
    config.channel_buffer_size = 8;
    config.max_channels = 2;
    // Keepalives find a line that has died without a word. Idleness is judged with the game.
    config.keepalive_interval = Some(Duration::from_secs(60));
    config.inactivity_timeout = None;
    config
}

#[derive(Default)]
struct Connections {
    visits: JoinSet<Visit>,
    arrivals: HashMap<Id, Arrival>,
    lingering: JoinSet<()>,
    log: LimitedLog,
}

struct Arrival {
    peer: SocketAddr,
    time: Instant,
}

struct Departure {
    arrival: Arrival,
    visit: Visit,
}

impl Departure {
    fn source(&self) -> Source {
        match &self.visit.player {
            Some(name) => Source::Member(name.clone()),
            None => Source::Address(origin(self.arrival.peer)),
        }
    }

    fn log_line(&self) -> String {
        let Arrival { peer, time } = self.arrival;
        let name = self.visit.player.as_ref().map_or("-", Name::as_str);
        format!("{peer} {name} {} ({} s)", self.visit.summary, time.elapsed().as_secs())
    }
}

/// A task that has panicked gives the error.
type Ended = Result<(Id, Visit), JoinError>;

impl Connections {
    fn receive(&mut self, server: &Arc<Server>, stream: TcpStream, peer: SocketAddr) {
        let Limits { max_connections, max_per_address, .. } = server.limits;
        let is_a_neighbour = |other: &&Arrival| origin(other.peer) == origin(peer);
        let neighbours = self.arrivals.values().filter(is_a_neighbour).count();
        let why_not = if self.arrivals.len() >= max_connections as usize {
            format!("This server is full, with {max_connections} connections. Try again later.")
        } else if neighbours >= max_per_address as usize {
            format!(
                "Your address already has {max_per_address} connections, which is the limit. Close one, and try again."
            )
        } else {
            let visit = self.visits.spawn(connection::serve(Arc::clone(server), stream));
            self.arrivals.insert(visit.id(), Arrival { peer, time: Instant::now() });
            return;
        };
        self.log.write(Source::Address(origin(peer)), &format!("{peer} - {why_not}"));
        while self.lingering.try_join_next().is_some() {}
        if self.lingering.len() < MAX_LINGERING {
            self.lingering
                .spawn(async move { _ = timeout(LINGER, turn_away(stream, &why_not)).await });
        }
    }

    fn note_end(&mut self, ended: Ended) {
        if let Some(departure) = self.depart(ended) {
            self.log.write(departure.source(), &departure.log_line());
        }
    }

    /// Returns the names of those whose games may not be saved. Each of them is logged, whatever the
    /// limits of the log.
    async fn wait_for_all(&mut self) -> Vec<String> {
        let mut unsaved = Vec::new();
        while let Some(ended) = self.visits.join_next_with_id().await {
            let Some(departure) = self.depart(ended) else { continue };
            if departure.visit.may_have_lost_moves {
                log::write(&departure.log_line());
                if let Some(name) = &departure.visit.player {
                    unsaved.push(name.to_string());
                }
            } else {
                self.log.write(departure.source(), &departure.log_line());
            }
        }
        self.log.end_period();
        unsaved
    }

    fn depart(&mut self, ended: Ended) -> Option<Departure> {
        let (id, visit) =
            ended.unwrap_or_else(|panic| (panic.id(), Visit::without_a_game(&panic.to_string())));
        Some(Departure { arrival: self.arrivals.remove(&id)?, visit })
    }
}

/// Returns the address that limits are counted by. One household has a whole /64 of IPv6.
fn origin(peer: SocketAddr) -> IpAddr {
    match peer.ip().to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

/// Sends a greeting and a farewell, which a client shows to its user. Both come before any keys are
/// exchanged, so turning a flood away costs no cryptography.
async fn turn_away(mut stream: TcpStream, why: &str) -> io::Result<()> {
    stream.write_all(&[b"SSH-2.0-cadre\r\n", &disconnect_packet(why)[..]].concat()).await?;
    // To close with the client's own greeting unread would reset the line before it had read ours.
    tokio::io::copy(&mut stream, &mut tokio::io::sink()).await.map(drop)
}

/// Builds an unencrypted `SSH_MSG_DISCONNECT`, as in RFC 4253, sections 6 and 11.1.
fn disconnect_packet(why: &str) -> Vec<u8> {
    const DISCONNECT: u8 = 1;
    const TOO_MANY_CONNECTIONS: u32 = 12;
    const NO_LANGUAGE_TAG: [u8; 4] = [0; 4];
    let length = |bytes: usize| (bytes as u32).to_be_bytes();

    let mut payload = vec![DISCONNECT];
    payload.extend(TOO_MANY_CONNECTIONS.to_be_bytes());
    payload.extend(length(why.len()));
    payload.extend(why.as_bytes());
    payload.extend(NO_LANGUAGE_TAG);

    // A packet has five bytes of header and at least four of padding, and is a multiple of eight long.
    let unpadded = 5 + payload.len();
    let padding = (unpadded + 4).next_multiple_of(8) - unpadded;
    let mut packet = Vec::from(length(1 + payload.len() + padding));
    packet.push(padding as u8);
    packet.extend(payload);
    packet.resize(unpadded + padding, 0);
    packet
}
