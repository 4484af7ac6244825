//! What a player on a remote link feels, beside NetHack and Boohu: `cargo bench`. It runs on
//! Linux, and leaves out a peer that is not installed.

#[cfg(target_os = "linux")]
#[path = "../tests/binary/pty.rs"]
mod pty;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() {
    linux::compare();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs,
        io::Write,
        path::Path,
        process::{Command, Stdio},
        time::{Duration, Instant},
    };

    use rustix::process::Signal;

    use crate::pty::Pty;

    const CADRE: &str = env!("CARGO_BIN_EXE_cadre");
    const RUNS: usize = 15;
    /// Round and round a square, so that most steps are taken whatever the map.
    const STEPS: &str = "hjlkljhkhjlkljhk";
    const SILENCE: Duration = Duration::from_millis(40);

    struct Subject {
        name: &'static str,
        /// `{run}` becomes the number of the run.
        command: &'static str,
        /// Keys that lead from launch to play.
        opening: &'static str,
        /// Arguments and JSON commands that bring the game to where it is measured.
        history: Option<(&'static str, usize)>,
    }

    const SUBJECTS: [Subject; 6] = [
        Subject {
            name: "NetHack",
            command: "/usr/games/nethack-console -u p{run}-Val-Hum-Fem-Law",
            opening: "   ",
            history: None,
        },
        Subject { name: "Boohu", command: "/usr/games/boohu", opening: " ", history: None },
        Subject { name: "Cadre, first launch", command: "cadre", opening: "", history: None },
        Subject {
            name: "Cadre, turn 1",
            command: "cadre",
            opening: "",
            history: Some(("--type heist", 0)),
        },
        Subject {
            name: "Cadre, turn 200",
            command: "cadre",
            opening: "",
            history: Some(("--type heist", 199)),
        },
        Subject {
            name: "Cadre, huge site",
            command: "cadre",
            opening: "",
            history: Some(("--type heist --size huge", 0)),
        },
    ];

    pub fn compare() {
        println!("{:22}Launch ms  Key ms  Step bytes  Resident MiB  Idle bytes  Idle wake-ups", "");
        for subject in SUBJECTS.iter().filter(|it| Path::new(&arguments(it, 0)[0]).exists()) {
            let runs: Vec<_> = (0..RUNS).map(|run| measure(subject, run)).collect();
            let [launch, key, bytes, memory, idle, wakes] =
                std::array::from_fn(|figure| median(runs.iter().map(|run| run[figure])));
            println!(
                "{:22}{launch:9.1}{key:8.2}{bytes:12.0}{memory:14.1}{idle:12.0}{wakes:15.0}",
                subject.name
            );
        }
    }

    fn arguments(subject: &Subject, run: usize) -> Vec<String> {
        let unique = format!("{}x{run}", std::process::id());
        subject
            .command
            .split(' ')
            .map(|word| if word == "cadre" { CADRE.into() } else { word.replace("{run}", &unique) })
            .collect()
    }

    fn in_home(program: &str, home: &Path) -> Command {
        let mut command = Command::new(program);
        command
            .env_clear()
            .env("PATH", "/usr/bin:/bin")
            .env("HOME", home)
            .env("TERM", "xterm-256color")
            .env("LANG", "C.UTF-8");
        command
    }

    fn measure(subject: &Subject, run: usize) -> [f64; 6] {
        let home = tempfile::tempdir().expect("an empty home");
        if let Some((options, turns)) = subject.history {
            live_through(
                home.path(),
                &format!("new --json --seed {run} --difficulty easy {options}"),
                turns,
            );
        }
        // The peers need a controlling terminal, so all are given one in the same way.
        let mut command = in_home("setsid", home.path());
        command.arg("--ctty").args(arguments(subject, run));
        let start = Instant::now();
        let mut game = Pty::spawn(command, 80, 24);
        let mut launch = reply(&mut game, start, Duration::from_secs(5)).0;
        launch += subject.opening.chars().map(|key| press(&mut game, key).0).sum::<f64>();
        let steps: Vec<_> =
            STEPS.chars().map(|key| press(&mut game, key)).filter(|step| step.1 > 0.0).collect();

        let woken = status(&game, "voluntary_ctxt_switches");
        let idle = game.receive(Duration::from_millis(300)).len() as f64;
        let wakes = status(&game, "voluntary_ctxt_switches") - woken;
        let memory = status(&game, "VmRSS") / 1024.0;
        // NetHack leaves a lock behind unless it is hung up on.
        game.signal(Signal::HUP);
        reply(&mut game, start, Duration::from_millis(200));
        [
            launch,
            median(steps.iter().map(|it| it.0)),
            median(steps.iter().map(|it| it.1)),
            memory,
            idle,
            wakes,
        ]
    }

    fn live_through(home: &Path, arguments: &str, turns: usize) {
        let mut game = in_home(CADRE, home);
        let mut game = game
            .args(arguments.split(' '))
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .spawn()
            .expect("Cadre starts");
        let orders = "crouch 4\ncrouch 4\nend\n".repeat(turns);
        game.stdin
            .take()
            .expect("a pipe")
            .write_all(orders.as_bytes())
            .expect("the orders are sent");
        game.wait().expect("Cadre ends");
    }

    fn press(game: &mut Pty, key: char) -> (f64, f64) {
        let start = Instant::now();
        game.send(&key.to_string());
        reply(game, start, SILENCE)
    }

    /// Milliseconds to the last byte of an answer, and how many bytes it has.
    fn reply(game: &mut Pty, start: Instant, patience: Duration) -> (f64, f64) {
        let (mut last, mut count) = (Duration::ZERO, 0);
        while let more @ 1.. = game.receive(if count == 0 { patience } else { SILENCE }).len() {
            (last, count) = (start.elapsed(), count + more);
        }
        (last.as_secs_f64() * 1000.0, count as f64)
    }

    fn status(game: &Pty, field: &str) -> f64 {
        let text =
            fs::read_to_string(format!("/proc/{}/status", game.child.id())).unwrap_or_default();
        let line = text.lines().find_map(|line| line.strip_prefix(field));
        line.and_then(|it| it.split_whitespace().nth(1)?.parse().ok()).unwrap_or(f64::NAN)
    }

    fn median(values: impl Iterator<Item = f64>) -> f64 {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
    }
}
