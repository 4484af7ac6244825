//! What a key costs in a tour's first mission and in its last: `cargo bench --bench tour`. Only the
//! program's own bot can get that far, so a test of its is run to leave the profiles.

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
    /// Round and round a square, so that most steps are taken whatever the map.
    const STEPS: &str = "hjlkljhkhjlkljhk";

    pub fn compare() {
        let folder = tempfile::tempdir().expect("a scratch folder");
        let mut test = Command::new(env!("CARGO"));
        test.args(["test", "--quiet", "--lib", "--", "--ignored", "leave_tours"]);
        assert!(test.env("CADRE_TOURS", folder.path()).status().is_ok_and(|it| it.success()));
        let tours = fs::read_dir(folder.path()).into_iter().flatten().flatten().map(|it| it.path());
        let tours = Vec::from_iter(tours.filter(|tour| tour.join("10").exists()));
        let mut keys = [("1", Vec::new()), ("10", Vec::new())];
        // Taking turns, so that whatever else the machine does falls on both alike.
        for tour in tours.iter().cycle().take(tours.len() * RUNS) {
            keys.iter_mut().for_each(|(mission, keys)| keys.extend(steps(&tour.join(mission))));
        }
        println!("Medians of {} tours.\nMission  Key ms  Save bytes", tours.len());
        for (mission, keys) in keys {
            let save = |tour: &PathBuf| tour.join(mission).join("profiles/default/tour.save");
            let sizes = tours.iter().map(|tour| fs::metadata(save(tour)).map_or(0, |it| it.len()));
            println!(
                "{mission:>7}{:8.3}{:12}",
                median(keys).as_secs_f64() * 1000.0,
                median(sizes.collect())
            );
        }
    }

    /// From each key to the last byte of its answer. One that is toward the exit brings a question
    /// instead of a step, and is taken back and not counted.
    fn steps(profiles: &Path) -> Vec<Duration> {
        let player = Player::with_settings("hints = false");
        copy_folder(profiles, player.0.path());
        let mut seat = player.sit("");
        seat.listen(Duration::from_millis(40));
        let step = |key: char| {
            let (start, mut last, mut answer) = (Instant::now(), None, Vec::new());
            seat.pty.send(&key.to_string());
            while let bytes @ [_, ..] = &seat.pty.receive(Duration::from_millis(20))[..] {
                last = Some(start.elapsed());
                answer.extend_from_slice(bytes);
            }
            seat.terminal.process(&answer);
            if seat.terminal.screen().contents().contains("Go back") {
                seat.pty.send("\r");
                seat.listen(Duration::from_millis(20));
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
