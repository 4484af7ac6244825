//! What a key costs in a tour's first mission and in its last: `cargo bench --bench tour`. Only the
//! program's own bot can get that far, so one of its tests is run to leave the profiles.

#[cfg(unix)]
#[path = "../tests/binary"]
#[expect(dead_code, clippy::unwrap_used, reason = "the tests' helpers, of which this needs a few")]
mod helpers {
    pub mod player;
    pub mod pty;
}

#[cfg(not(unix))]
fn main() {}

#[cfg(unix)]
fn main() {
    unix::compare();
}

#[cfg(unix)]
mod unix {
    use std::{
        fs,
        path::{Path, PathBuf},
        process::Command,
        time::{Duration, Instant},
    };

    use crate::helpers::player::{Player, copy_folder};

    const RUNS: usize = 3;
    /// These keys go round and round a square, so that most steps are taken whatever the map.
    const STEPS: &str = "hjlkljhkhjlkljhk";

    pub fn compare() {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut test = Command::new(env!("CARGO"));
        test.args(["test", "--quiet", "--lib", "--", "--ignored", "leave_tours"]);
        assert!(
            test.env("CADRE_TOURS", folder.path()).status().is_ok_and(|status| status.success())
        );
        let tours =
            fs::read_dir(folder.path()).into_iter().flatten().flatten().map(|entry| entry.path());
        let tours = Vec::from_iter(tours.filter(|tour| tour.join("10").exists()));
        let mut keys = [("1", Vec::new()), ("10", Vec::new())];
        // The two missions take turns, so that whatever else the machine does falls on both alike.
        for tour in tours.iter().cycle().take(tours.len() * RUNS) {
            for (mission, times) in &mut keys {
                times.extend(time_steps(&tour.join(mission)));
            }
        }
        println!("Medians of {} tours.\nMission  Key ms  Save bytes", tours.len());
        for (mission, keys) in keys {
            let save = |tour: &PathBuf| tour.join(mission).join("profiles/default/tour.save");
            let sizes =
                tours.iter().map(|tour| fs::metadata(save(tour)).map_or(0, |file| file.len()));
            println!(
                "{mission:>7}{:8.3}{:12}",
                median(keys).as_secs_f64() * 1000.0,
                median(sizes.collect())
            );
        }
    }

    /// Times each key to the last byte of its answer. A step toward the exit brings a question instead,
    /// and is taken back and not counted.
    fn time_steps(profiles: &Path) -> Vec<Duration> {
        let player = Player::with_settings("hints = false");
        copy_folder(profiles, player.data_dir());
        let mut screen = player.open_screen("");
        screen.listen(Duration::from_millis(40));
        let step = |key: char| {
            let mut last = None;
            let mut answer = Vec::new();
            let start = Instant::now();
            screen.pty.send(&key.to_string());
            while let bytes @ [_, ..] = &screen.pty.receive(Duration::from_millis(20))[..] {
                last = Some(start.elapsed());
                answer.extend_from_slice(bytes);
            }
            screen.terminal.process(&answer);
            if screen.terminal.screen().contents().contains("Go back") {
                screen.pty.send("\r");
                screen.listen(Duration::from_millis(20));
                return None;
            }
            last
        };
        STEPS.chars().filter_map(step).collect()
    }

    fn median<T: Ord + Copy>(mut values: Vec<T>) -> T {
        values.sort();
        values[values.len() / 2]
    }
}
