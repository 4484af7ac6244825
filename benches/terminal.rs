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

    use rustix::{
        process::Signal,
        termios::{self, OptionalActions},
    };

    use crate::pty::Pty;

    const CADRE: &str = env!("CARGO_BIN_EXE_cadre");
    const RUNS: usize = 21;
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

    const SUBJECTS: [Subject; 7] = [
        // The floor: it says something, and then sends each key back.
        Subject { name: "cat", command: "/bin/cat /proc/version -", opening: "", history: None },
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
            history: Some(("--mission depot.toml", 0)),
        },
        Subject {
            name: "Cadre, turn 200",
            command: "cadre",
            opening: "",
            history: Some(("--mission depot.toml", 199)),
        },
        Subject {
            name: "Cadre, huge site",
            command: "cadre",
            opening: "",
            history: Some(("--type heist --size huge", 0)),
        },
    ];

    pub fn compare() {
        let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-'));
        let is_wanted = |it: &Subject| {
            !it.name.starts_with("Cadre") || it.name.contains(wanted.as_deref().unwrap_or(""))
        };
        let subjects: Vec<_> = SUBJECTS
            .iter()
            .filter(|it| is_wanted(it) && Path::new(&arguments(it, 0)[0]).exists())
            .collect();
        // Taking turns, so that whatever else the machine does falls on all alike.
        let runs: Vec<Vec<_>> =
            (0..RUNS).map(|run| subjects.iter().map(|it| measure(it, run)).collect()).collect();
        let medians = |subject: usize| -> [f64; 7] {
            std::array::from_fn(|figure| median(runs.iter().map(|run| run[subject][figure])))
        };
        let nethack = subjects.iter().position(|it| it.name == "NetHack").map(medians);
        println!("Each figure is followed by its ratio to NetHack's.");
        println!(
            "{:20}{:>14}{:>14}{:>14}{:>14}{:>14}  Idle bytes, wake-ups",
            "", "Launch ms", "Key ms", "Step bytes", "Private MiB", "Resident MiB"
        );
        for (index, subject) in subjects.iter().enumerate() {
            let [figures @ .., idle, wakes] = medians(index);
            print!("{:20}", subject.name);
            for (column, figure) in figures.into_iter().enumerate() {
                print!("{figure:9.2}{:5.2}", figure / nethack.map_or(f64::NAN, |it| it[column]));
            }
            println!("  {idle}, {wakes}");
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

    fn measure(subject: &Subject, run: usize) -> [f64; 7] {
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
        if subject.name == "cat" {
            make_raw(&game);
        }
        let mut launch = reply(&mut game, start, Duration::from_secs(5)).0;
        launch += subject.opening.chars().map(|key| press(&mut game, key).0).sum::<f64>();
        let steps: Vec<_> =
            STEPS.chars().map(|key| press(&mut game, key)).filter(|step| step.1 > 0.0).collect();

        let woken = status(&game, "voluntary_ctxt_switches");
        let idle = game.receive(Duration::from_millis(300)).len() as f64;
        let wakes = status(&game, "voluntary_ctxt_switches") - woken;
        let [private, resident] = ["RssAnon", "VmRSS"].map(|field| status(&game, field) / 1024.0);
        // NetHack leaves a lock behind unless it is hung up on.
        game.signal(Signal::HUP);
        reply(&mut game, start, Duration::from_millis(200));
        [
            launch,
            median(steps.iter().map(|it| it.0)),
            median(steps.iter().map(|it| it.1)),
            private,
            resident,
            idle,
            wakes,
        ]
    }

    /// Otherwise the terminal would answer a key itself.
    fn make_raw(game: &Pty) {
        let line = game.line.as_ref().expect("a live line");
        let mut modes = termios::tcgetattr(line).expect("the modes");
        modes.make_raw();
        termios::tcsetattr(line, OptionalActions::Now, &modes).expect("raw mode");
    }

    fn live_through(home: &Path, arguments: &str, turns: usize) {
        let mut game = in_home(CADRE, home);
        game.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/benches"));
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
