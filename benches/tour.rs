//! What a key costs in a tour's first mission and in its last: `cargo bench --bench tour`.

#[cfg(unix)]
#[path = "../tests/binary"]
#[expect(dead_code, clippy::unwrap_used, reason = "the tests' helpers, of which this needs a few")]
mod helpers {
    pub mod player;
    pub mod pty;
    pub mod reckless;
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
        time::{Duration, Instant},
    };

    use crate::helpers::{
        player::{Player, copy_folder},
        reckless,
    };

    const TOURS: usize = 9;
    const RUNS: usize = 5;
    /// How often a mission is taken again from a copy, before its tour is given up.
    const TRIES: usize = 12;
    /// Round and round a square, so that most steps are taken whatever the map.
    const STEPS: &str = "hjlkljhkhjlkljhk";

    pub fn compare() {
        let tours = Vec::from_iter((0..).filter_map(first_and_last).take(TOURS));
        let mut keys = [Vec::new(), Vec::new()];
        // Taking turns, so that whatever else the machine does falls on both alike.
        for pair in tours.iter().cycle().take(TOURS * RUNS) {
            keys.iter_mut()
                .zip(pair)
                .for_each(|(keys, player)| keys.extend(steps(&copy_of(player))));
        }
        println!("Mission  Key ms  Save bytes");
        for (index, (mission, keys)) in [1, 10].into_iter().zip(keys).enumerate() {
            let size = |pair: &[Player; 2]| {
                fs::metadata(pair[index].file("tour.save")).map_or(0, |it| it.len())
            };
            println!(
                "{mission:7}{:8.2}{:12}",
                median(keys).as_secs_f64() * 1000.0,
                median(tours.iter().map(size).collect())
            );
        }
    }

    /// Profiles at the start of each, if a reckless player can get that far.
    fn first_and_last(seed: u64) -> Option<[Player; 2]> {
        let mut player = Player::with_settings("hints = false");
        player.after(&format!("tour --seed {seed} --difficulty easy"), "");
        let first = launched(&player, 1);
        for _ in 1..10 {
            let won = (0..TRIES).map(|attempt| attempt_from(&player, attempt)).find(|it| it.1);
            player = won.unwrap_or_else(|| attempt_from(&player, 0)).0;
            let state = player.state();
            (state["game"] == "tour" && state["outcome"].is_null()).then_some(())?;
        }
        Some([first, launched(&player, 1)])
    }

    /// Each attempt takes another offer, or starts by dawdling for longer. Says whether it won.
    fn attempt_from(player: &Player, attempt: usize) -> (Player, bool) {
        let player = launched(player, attempt % 3 + 1);
        let mut game = player.converse("");
        (0..attempt / 3).for_each(|_| _ = game.say("end"));
        if game.reply["game"] == "mission" {
            reckless::fight(&mut game);
        }
        let is_won = game.reply["game"] == "tour" && game.reply["tour"]["last"]["outcome"] == "won";
        drop(game);
        (player, is_won)
    }

    fn launched(player: &Player, offer: usize) -> Player {
        let player = copy_of(player);
        let mut game = player.converse("");
        game.say(&format!("offer {offer}"));
        while game.reply["game"] == "tour" {
            game.say(&game.legal()[0]);
        }
        drop(game);
        player
    }

    fn copy_of(player: &Player) -> Player {
        let copy = Player::new();
        copy_folder(player.0.path(), copy.0.path());
        copy
    }

    /// From each key to the last byte of its answer.
    fn steps(player: &Player) -> Vec<Duration> {
        let mut seat = player.sit("");
        seat.listen(Duration::from_millis(40));
        let step = |key: char| {
            let (start, mut last) = (Instant::now(), None);
            seat.pty.send(&key.to_string());
            while !seat.pty.receive(Duration::from_millis(20)).is_empty() {
                last = Some(start.elapsed());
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
