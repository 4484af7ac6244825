//! Fifty co-op missions of four at once: `cargo bench --features serve --bench co_op`. It runs on Linux.
//!
//! The clients are in this process, and share the machine's cores with the server and the games.

mod loopback;

use std::{fs, path::Path, time::Duration};

use tokio::time::{Instant, timeout_at};

use self::loopback::{Client, Server, name, percentile_ms, play, register_keys, sum_of_field};

const MISSIONS: usize = 50;
const PARTNERS: usize = 4;
const MEMBERS: usize = MISSIONS * PARTNERS;
const BETWEEN_ORDERS: Duration = Duration::from_secs(2);
/// Each member steps to and fro and ends the turn. A space is a pause, in which the enemy's turn is shown.
const KEYS: &str = "lhlhlhe lhlhlhe lhlhlhe lhlhlh";
const TIME_KEPT_WAITING: Duration = Duration::from_secs(20);

fn main() {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
    runtime.expect("a runtime").block_on(measure());
}

/// The first of each four invites the other three, and they all join.
fn enrol(data: &Path) {
    let mission = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/yard.toml");
    for host in (0..MEMBERS).step_by(PARTNERS) {
        let friends: Vec<_> = (host + 1..host + PARTNERS).map(name).collect();
        friends.iter().for_each(|friend| play(data, &["--profile", friend], ""));
        let with = friends.join(",");
        play(
            data,
            &[
                "new",
                "--mission",
                mission,
                "--seed",
                "1",
                "--with",
                &with,
                "--profile",
                &name(host),
            ],
            "",
        );
        friends.iter().for_each(|friend| play(data, &["--profile", friend], "join 1\n"));
    }
    register_keys(data, MEMBERS);
}

async fn measure() {
    let data = tempfile::tempdir().expect("a folder");
    enrol(data.path());
    let (server, address) = Server::start(data.path());
    let mut clients = Vec::new();
    for number in 0..MEMBERS {
        clients.push(Client::connect(&address, number).await);
    }

    // The partners of one mission are half a second apart, so that each draw has one order to answer for.
    let start = Instant::now() + Duration::from_secs(2);
    let place_in_time = |number: usize| (number % PARTNERS * MISSIONS + number / PARTNERS) as u32;
    let first_key = |number| start + BETWEEN_ORDERS * place_in_time(number) / MEMBERS as u32;
    let end = start + BETWEEN_ORDERS * (KEYS.len() as u32 + 1);
    let playing = clients
        .into_iter()
        .enumerate()
        .map(|(number, client)| tokio::spawn(Sitting::play(client, first_key(number), end)));
    let mut sittings = Vec::new();
    for sitting in playing.collect::<Vec<_>>() {
        sittings.push(sitting.await.expect("a player"));
    }
    report_times(&sittings);
    report_logs(data.path());
    measure_waiting(&server, sittings).await;
}

struct Sitting {
    client: Client,
    presses: Vec<Instant>,
    draws: Vec<Instant>,
}

impl Sitting {
    async fn play(client: Client, first_key: Instant, end: Instant) -> Self {
        let mut sitting = Self { client, presses: Vec::new(), draws: Vec::new() };
        for (key, count) in KEYS.chars().zip(0..).filter(|&(key, _)| key != ' ') {
            sitting.listen_until(first_key + BETWEEN_ORDERS * count).await;
            sitting.presses.push(Instant::now());
            sitting.client.press(&key.to_string()).await;
        }
        sitting.listen_until(end).await;
        sitting
    }

    async fn listen_until(&mut self, end: Instant) {
        while timeout_at(end, self.client.output()).await.is_ok() {
            self.draws.push(Instant::now());
        }
    }

    fn time_to_draw(&self, press: Instant) -> Duration {
        self.draws
            .iter()
            .find(|&&drawn| drawn > press)
            .map_or(Duration::MAX, |&drawn| drawn - press)
    }
}

fn report_times(sittings: &[Sitting]) {
    let (mut own, mut friends) = (Vec::new(), Vec::new());
    for crew in sittings.chunks(PARTNERS) {
        for (mover, sitting) in crew.iter().enumerate() {
            for (viewer, screen) in crew.iter().enumerate() {
                let times = if viewer == mover { &mut own } else { &mut friends };
                times.extend(sitting.presses.iter().map(|&press| screen.time_to_draw(press)));
            }
        }
    }
    println!("On screen, in ms   Orders  median     p99   worst");
    for (what, mut times) in [("One's own key", own), ("A friend's move", friends)] {
        let [median, p99, worst] = [50, 99, 100].map(|percent| percentile_ms(&mut times, percent));
        println!("{what:17}{:8}{median:8.1}{p99:8.1}{worst:8.1}", times.len());
    }
}

fn report_logs(data: &Path) {
    let logs = fs::read_dir(data.join("club/matches")).expect("the logs").flatten();
    let bytes: u64 = logs.filter_map(|log| Some(log.metadata().ok()?.len())).sum();
    let orders = MEMBERS * KEYS.replace(' ', "").len();
    println!("An order adds {} bytes to its mission's log.", bytes / orders as u64);
}

/// Three of each four end the turn, and are then kept waiting by the fourth.
async fn measure_waiting(server: &Server, mut sittings: Vec<Sitting>) {
    for (_, sitting) in sittings.iter().enumerate().filter(|(number, _)| number % PARTNERS != 0) {
        sitting.client.press("e").await;
    }
    let settled = Instant::now() + Duration::from_secs(3);
    tokio::time::sleep_until(settled).await;
    for sitting in &mut sittings {
        sitting.listen_until(Instant::now() + Duration::from_millis(2)).await;
        sitting.draws.clear();
    }
    let processes = server.processes();
    let wakings = || {
        processes
            .iter()
            .map(|process| sum_of_field(&process.join("status"), "voluntary_ctxt_switches:"))
            .sum::<f64>()
    };
    let wakings_before = wakings();
    tokio::time::sleep(TIME_KEPT_WAITING).await;
    let wakings = wakings() - wakings_before;
    let mut draws = 0;
    for sitting in &mut sittings {
        sitting.listen_until(Instant::now() + Duration::from_millis(2)).await;
        draws += sitting.draws.len();
    }
    println!(
        "In {TIME_KEPT_WAITING:?} of waiting, {} processes woke {wakings} times and drew {draws} times.",
        processes.len()
    );
}
