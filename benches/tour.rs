//! What a key costs in a tour's first mission and in its last: `cargo bench --bench tour`. It takes
//! some minutes, since few tours get that far.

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

    const TOURS: usize = 3;
    const RUNS: usize = 15;
    /// The types that can be won by shooting everyone.
    const FIGHTS: [&str; 2] = ["annihilation", "assassination"];
    /// How often a mission is taken again from a copy, before the squad walks out of it.
    const TRIES: usize = 8;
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
        for mission in 1..10 {
            let offers = player.state()["tour"]["offers"].take();
            let is_a_fight =
                |&number: &usize| FIGHTS.iter().any(|&it| offers[number - 1]["type"] == it);
            let fights = Vec::from_iter((1..=3).filter(is_a_fight));
            let mut tries = fights.into_iter().cycle().zip(0..TRIES);
            let won = tries.find_map(|(offer, delay)| won_from(&player, offer, delay));
            player = won.or_else(|| (mission > 1).then(|| walked_out(&player)))?;
            let state = player.state();
            (state["game"] == "tour" && state["outcome"].is_null()).then_some(())?;
        }
        Some([first, launched(&player, 1)])
    }

    /// It starts by dawdling, so that each try goes differently.
    fn won_from(player: &Player, offer: usize, delay: usize) -> Option<Player> {
        let player = launched(player, offer);
        let mut game = player.converse("");
        (0..delay).for_each(|_| _ = game.say("end"));
        (game.reply["game"] == "mission").then(|| reckless::fight(&mut game))?;
        let is_won = game.reply["game"] == "tour" && game.reply["tour"]["last"]["outcome"] == "won";
        drop(game);
        is_won.then_some(player)
    }

    fn walked_out(player: &Player) -> Player {
        let player = launched(player, 1);
        player.after("", &"march exit\n".repeat(4));
        player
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
