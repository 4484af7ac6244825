//! How large saves are, and what a very long game costs: `cargo bench --bench saves`. It runs on
//! Linux.

#[cfg(target_os = "linux")]
#[path = "../tests/binary"]
#[expect(dead_code, clippy::unwrap_used, reason = "the tests' helpers, of which this needs a few")]
mod helpers {
    pub mod player;
    pub mod pty;
}

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    linux::sizes();
    linux::long_games();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs,
        path::Path,
        process::{Child, Stdio},
        thread,
        time::{Duration, Instant},
    };

    use crate::helpers::player::{Player, Screen, copy_folder};

    /// These are release 1's samples of generated missions on standard sites.
    const SAMPLES: [&str; 2] = ["mission", "bearing"];

    pub fn sizes() {
        println!("Sample     Release 1    Now  Ratio");
        for sample in SAMPLES {
            let player = Player::new();
            let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-1");
            copy_folder(&samples.join(sample), &player.file(""));
            let length = || fs::metadata(player.file("mission.save")).expect("a save").len();
            let then = length();
            player.state();
            println!(
                "{sample:10}{then:10}{:7}{:6.0}%",
                length(),
                100.0 * length() as f64 / then as f64
            );
        }
    }

    pub fn long_games() {
        println!(
            "\n Steps  Journal KiB     End and file     Print report       Print JSON     Start replay"
        );
        for steps in [2_000, 20_000] {
            let player = nearly_won(steps);
            let mut game = player.converse("");
            let start = Instant::now();
            assert_eq!(game.say("go 1 0 1")["outcome"], "won");
            let ending = format_cost(start, peak_mebibytes(&game.child));
            game.end();
            let [report, json] = ["replay --text", "replay --json"]
                .map(|arguments| cost_of_printing(&player, arguments));
            let start = Instant::now();
            let mut screen = Screen::of(player.command("replay"));
            screen.sees("Event");
            let watching = format_cost(start, peak_mebibytes(&screen.pty.child));
            let replays = fs::read_dir(player.file("replays")).expect("replays").flatten();
            let journal =
                replays.filter_map(|file| Some(file.metadata().ok()?.len())).max().unwrap_or(0);
            println!("{steps:6}{:13}{ending}{report}{json}{watching}", journal / 1024);
        }
    }

    /// Plays this many steps on the largest map that there can be, and stops one order short of winning.
    fn nearly_won(steps: usize) -> Player {
        let row = |start: &str| format!("{start:.<63}#\n");
        let wall = format!("{}\n", "#".repeat(64));
        let map = [wall.clone(), row(">1$"), row("#").repeat(61), wall].concat();
        let mission = format!("type = 'retrieval'\nmap = '''\n{map}'''\nunits.1.speed = 12");
        let player = Player::new();
        player.write_file("hall.toml", mission);
        let mut game = player.converse("new --mission hall.toml --seed 1");
        let pacing = ["go 1 1 21", "go 1 1 1", "end"].into_iter().cycle().take(3 * steps / 40);
        for line in pacing.chain(["step 1 e", "take 1 card"]) {
            assert_eq!(game.say(line)["ok"], true, "{line}");
        }
        game.end();
        player
    }

    fn cost_of_printing(player: &Player, arguments: &str) -> String {
        let start = Instant::now();
        let mut child =
            player.command(arguments).stdout(Stdio::null()).spawn().expect("Cadre starts");
        let mut peak = 0.0;
        while child.try_wait().expect("Cadre is there").is_none() {
            peak = peak_mebibytes(&child).max(peak);
            thread::sleep(Duration::from_micros(200));
        }
        format_cost(start, peak)
    }

    /// Returns the most memory that a program has had resident so far.
    fn peak_mebibytes(child: &Child) -> f64 {
        let status = fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:"));
        line.and_then(|amount| amount.split_whitespace().next()?.parse().ok()).unwrap_or(0.0)
            / 1024.0
    }

    fn format_cost(start: Instant, peak: f64) -> String {
        format!("{:5} ms{peak:5.1} MiB", start.elapsed().as_millis())
    }
}
