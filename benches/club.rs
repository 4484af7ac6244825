//! A full house on loopback: `cargo bench --features serve --bench club`. It runs on Linux.
//!
//! The clients are in this process, and share the machine's cores with the server and the games.

mod loopback;

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use tokio::time::{interval_at, timeout, timeout_at};

use self::loopback::{
    CADRE, Client, Server, name, percentile_ms, play, register_keys, sum_of_field,
};

const BETWEEN_KEYS: Duration = Duration::from_millis(500);
const KEYS: usize = 60;
const RESULTS: usize = 10_000;

fn main() {
    println!(
        "Connections  Watchers   Key ms: median     p99   worst  Unanswered   Watcher ms: p99   worst  MiB a player"
    );
    for (connections, watchers) in [(20, 2), (200, 20)] {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
        runtime.expect("a runtime").block_on(measure_full_house(connections, watchers));
    }
    measure_large_board();
}

/// Makes so many members, each with a mission under way.
fn enrol(data: &Path, members: usize) {
    let mission = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/depot.toml");
    for number in 0..members {
        play(data, &["new", "--mission", mission, "--seed", "1", "--profile", &name(number)], "");
    }
    register_keys(data, members);
}

/// Connects everyone. The last `watchers` of them watch the first one's game, and the rest play.
async fn measure_full_house(connections: usize, watchers: usize) {
    let data = tempfile::tempdir().expect("a folder");
    enrol(data.path(), connections);
    let (server, address) = Server::start(data.path());

    let mut clients = Vec::new();
    for number in 0..connections {
        clients.push(Client::connect(&address, number).await);
    }
    let mut audience = clients.split_off(connections - watchers);
    for watcher in &mut audience {
        watcher.start_watching().await;
    }
    let start = tokio::time::Instant::now() + Duration::from_secs(1);
    let offset = |number: usize| start + BETWEEN_KEYS * number as u32 / connections as u32;
    let players = clients
        .into_iter()
        .enumerate()
        .map(|(number, client)| tokio::spawn(client.play(offset(number))));
    let players: Vec<_> = players.collect();
    let audience = audience
        .into_iter()
        .zip(players.len()..)
        .map(|(client, number)| tokio::spawn(client.watch(offset(number))));
    let audience: Vec<_> = audience.collect();

    let mut presses = Vec::new();
    let mut lags = Vec::new();
    let mut still_on = Vec::new();
    for player in players {
        let (client, pressed) = player.await.expect("a player");
        still_on.push(client);
        presses.extend(pressed);
    }
    for watcher in audience {
        let (client, draws) = watcher.await.expect("a watcher");
        still_on.push(client);
        let lag = |press: &Press| {
            draws.iter().find(|&&drawn| drawn > press.sent).map(|&drawn| drawn - press.sent)
        };
        lags.extend(presses[..KEYS].iter().map(|press| lag(press).unwrap_or(Duration::MAX)));
    }
    // Memory is read last, since reading it holds up this thread and every game.
    let memory = private_mebibytes(&server) / still_on.len() as f64;
    let mut waits: Vec<_> = presses.iter().filter_map(|press| press.wait).collect();
    let unanswered = presses.len() - waits.len();
    let [median, p99, worst] = [50, 99, 100].map(|percent| percentile_ms(&mut waits, percent));
    let [lag, worst_lag] = [99, 100].map(|percent| percentile_ms(&mut lags, percent));
    println!(
        "{connections:11}{watchers:10}{median:17.2}{p99:8.2}{worst:8.2}{unanswered:12}{lag:18.0}{worst_lag:8.0}{memory:14.2}"
    );
}

struct Press {
    sent: Instant,
    /// The screen took this long to change, if it did before the next key was due.
    wait: Option<Duration>,
}

impl Client {
    /// Opens the menu, chooses the Club and then who is on, and watches the first of them.
    async fn start_watching(&mut self) {
        self.press("\x1b").await;
        self.sees("Club").await;
        self.press("8\r\r\r").await;
        self.sees("Watching").await;
    }

    /// Steps and undoes the step over and over. Each key is saved and changes the screen.
    async fn play(mut self, start: tokio::time::Instant) -> (Self, Vec<Press>) {
        let mut presses = Vec::new();
        for (key, count) in ["l", "z"].into_iter().cycle().zip(0..KEYS as u32) {
            while timeout_at(start + BETWEEN_KEYS * count, self.output()).await.is_ok() {}
            let sent = Instant::now();
            self.press(key).await;
            let answer = timeout(BETWEEN_KEYS, self.output()).await;
            presses.push(Press { sent, wait: answer.is_ok().then(|| sent.elapsed()) });
        }
        (self, presses)
    }

    /// Returns the times at which the screen changed. A watcher presses keys too, which do nothing.
    async fn watch(mut self, start: tokio::time::Instant) -> (Self, Vec<Instant>) {
        let mut draws = Vec::new();
        let mut beat = interval_at(start, BETWEEN_KEYS);
        let mut left = KEYS + 1;
        while left > 0 {
            tokio::select! {
                _ = self.output() => draws.push(Instant::now()),
                _ = beat.tick() => {
                    self.press("l").await;
                    left -= 1;
                }
            }
        }
        (self, draws)
    }
}

/// Sums the private memory of the server and all its games.
fn private_mebibytes(server: &Server) -> f64 {
    let processes = server.processes().into_iter();
    processes.map(|process| sum_of_field(&process.join("smaps_rollup"), "Private_")).sum::<f64>()
        / 1024.0
}

/// Times the opening of a board. One real result is copied under many names, so that all are on one day's.
fn measure_large_board() {
    const CHECKSUM: std::ops::Range<usize> = 20..24;
    let data = tempfile::tempdir().expect("a folder");
    play(data.path(), &["daily", "--hosted", "--profile", "m00000"], "abandon\n");
    let path = data.path().join("club/results");
    let mut result = fs::read(&path).expect("a result");
    let at = result.windows(6).position(|bytes| bytes == b"m00000").expect("its name");
    let copy = |number| {
        result[at..at + 6].copy_from_slice(format!("m{number:05}").as_bytes());
        let checksum =
            crc32fast::hash(&[&result[..CHECKSUM.start], &result[CHECKSUM.end..]].concat());
        result[CHECKSUM].copy_from_slice(&checksum.to_le_bytes());
        result.clone()
    };
    fs::write(&path, (0..RESULTS).flat_map(copy).collect::<Vec<_>>()).expect("the results");
    let open = |_| {
        let start = Instant::now();
        let shown =
            Command::new(CADRE).args(["scores", "--club", "--data-dir"]).arg(data.path()).output();
        assert!(
            String::from_utf8_lossy(&shown.expect("the boards").stdout)
                .contains(&format!("m{:05}", RESULTS - 1))
        );
        start.elapsed()
    };
    let mut times: Vec<_> = (0..21).map(open).collect();
    println!(
        "A board of {RESULTS} results opens in {:.1} ms, launch included.",
        percentile_ms(&mut times, 50)
    );
}
