//! What a player on a remote link feels, beside NetHack, Crawl and Boohu: `cargo bench`. It runs on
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
    /// These keys go round and round a square, so that most steps are taken whatever the map.
    const STEPS: &str = "hjlkljhkhjlkljhk";
    const SILENCE: Duration = Duration::from_millis(40);

    struct Subject {
        name: &'static str,
        /// `{run}` becomes the number of the run, and `{kept}` a folder that outlasts it.
        command: &'static str,
        /// These keys lead from launch to play.
        opening: &'static str,
        /// Before it is measured, a game of Cadre is started with these options and played for so many turns.
        history: Option<(&'static str, usize)>,
    }

    /// What one run of one subject cost.
    struct Measurement {
        launch_ms: f64,
        key_ms: f64,
        step_bytes: f64,
        private_mib: f64,
        resident_mib: f64,
        idle_bytes: f64,
        idle_wake_ups: f64,
    }

    /// These are the columns that are compared with NetHack's.
    const COMPARED: [fn(&Measurement) -> f64; 5] = [
        |run| run.launch_ms,
        |run| run.key_ms,
        |run| run.step_bytes,
        |run| run.private_mib,
        |run| run.resident_mib,
    ];

    /// A program's output after a launch or a key.
    struct Reply {
        /// The last byte came this long after the start.
        milliseconds: f64,
        bytes: usize,
    }

    const SUBJECTS: [Subject; 8] = [
        // This is the least that any program costs: it says something, and then sends each key back.
        Subject { name: "cat", command: "/bin/cat /proc/version -", opening: "", history: None },
        Subject {
            name: "NetHack",
            command: "/usr/games/nethack-console -u p{run}-Val-Hum-Fem-Law",
            opening: "   ",
            history: None,
        },
        Subject {
            name: "Crawl",
            command: "/usr/games/crawl -dir {kept} -name p{run} -species Mi -background Fi -extra-opt-first weapon=flail",
            opening: "",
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
        let is_wanted = |subject: &Subject| {
            !subject.name.starts_with("Cadre")
                || subject.name.contains(wanted.as_deref().unwrap_or(""))
        };
        let subjects: Vec<_> = SUBJECTS
            .iter()
            .filter(|subject| is_wanted(subject) && Path::new(&arguments(subject, 0)[0]).exists())
            .collect();
        let mut runs: Vec<Vec<Measurement>> = subjects.iter().map(|_| Vec::new()).collect();
        // The subjects take turns, so that whatever else the machine does falls on all alike.
        for run in 0..RUNS {
            for (subject, measurements) in subjects.iter().zip(&mut runs) {
                measurements.push(measure(subject, run));
            }
        }
        let nethack = subjects.iter().position(|subject| subject.name == "NetHack");
        println!("Each figure is followed by its ratio to NetHack's.");
        println!(
            "{:20}{:>14}{:>14}{:>14}{:>14}{:>14}  Idle bytes, wake-ups",
            "", "Launch ms", "Key ms", "Step bytes", "Private MiB", "Resident MiB"
        );
        for (subject, measurements) in subjects.iter().zip(&runs) {
            print!("{:20}", subject.name);
            for column in COMPARED {
                let figure = median(measurements.iter().map(column));
                let baseline =
                    nethack.map_or(f64::NAN, |index| median(runs[index].iter().map(column)));
                print!("{figure:9.2}{:5.2}", figure / baseline);
            }
            let bytes = median(measurements.iter().map(|run| run.idle_bytes));
            let wake_ups = median(measurements.iter().map(|run| run.idle_wake_ups));
            println!("  {bytes}, {wake_ups}");
        }
    }

    fn arguments(subject: &Subject, run: usize) -> Vec<String> {
        let unique = format!("{}x{run}", std::process::id());
        subject
            .command
            .split(' ')
            .map(|word| match word {
                "cadre" => CADRE.into(),
                "{kept}" => concat!(env!("CARGO_TARGET_TMPDIR"), "/crawl").into(),
                _ => word.replace("{run}", &unique),
            })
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

    fn measure(subject: &Subject, run: usize) -> Measurement {
        let home = tempfile::tempdir().expect("an empty home");
        if let Some((options, turns)) = subject.history {
            play_turns(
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
        let mut launch_ms = reply(&mut game, start, Duration::from_secs(5)).milliseconds;
        if subject.name == "Crawl" {
            // It falls silent several times while it loads.
            while let late @ Reply { bytes: 1.., .. } =
                reply(&mut game, start, Duration::from_secs(if run == 0 { 20 } else { 3 }))
            {
                launch_ms = late.milliseconds;
            }
        }
        for key in subject.opening.chars() {
            launch_ms += press(&mut game, key).milliseconds;
        }
        let steps: Vec<_> =
            STEPS.chars().map(|key| press(&mut game, key)).filter(|step| step.bytes > 0).collect();

        let wake_ups_before = status(&game, "voluntary_ctxt_switches");
        let idle_bytes = game.receive(Duration::from_millis(300)).len() as f64;
        let measurement = Measurement {
            launch_ms,
            key_ms: median(steps.iter().map(|step| step.milliseconds)),
            step_bytes: median(steps.iter().map(|step| step.bytes as f64)),
            idle_bytes,
            idle_wake_ups: status(&game, "voluntary_ctxt_switches") - wake_ups_before,
            private_mib: status(&game, "RssAnon") / 1024.0,
            resident_mib: status(&game, "VmRSS") / 1024.0,
        };
        // NetHack leaves a lock behind unless it is hung up on.
        game.signal(Signal::HUP);
        reply(&mut game, start, Duration::from_millis(200));
        measurement
    }

    /// Stops the terminal from echoing a key itself.
    fn make_raw(game: &Pty) {
        let line = game.line.as_ref().expect("a live line");
        let mut modes = termios::tcgetattr(line).expect("the modes");
        modes.make_raw();
        termios::tcsetattr(line, OptionalActions::Now, &modes).expect("raw mode");
    }

    fn play_turns(home: &Path, arguments: &str, turns: usize) {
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

    fn press(game: &mut Pty, key: char) -> Reply {
        let start = Instant::now();
        game.send(&key.to_string());
        reply(game, start, SILENCE)
    }

    /// Reads until the program falls silent. It has `patience` to begin.
    fn reply(game: &mut Pty, start: Instant, patience: Duration) -> Reply {
        let mut reply = Reply { milliseconds: 0.0, bytes: 0 };
        let mut received = game.receive(patience);
        while !received.is_empty() {
            reply.milliseconds = start.elapsed().as_secs_f64() * 1000.0;
            reply.bytes += received.len();
            received = game.receive(SILENCE);
        }
        reply
    }

    fn status(game: &Pty, field: &str) -> f64 {
        let text =
            fs::read_to_string(format!("/proc/{}/status", game.child.id())).unwrap_or_default();
        let line = text.lines().find_map(|line| line.strip_prefix(field));
        line.and_then(|line| line.split_whitespace().nth(1)?.parse().ok()).unwrap_or(f64::NAN)
    }

    fn median(values: impl Iterator<Item = f64>) -> f64 {
        let mut values: Vec<_> = values.collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
    }
}
