//! What the largest picture costs, at 200x50 in 24-bit colour: `cargo bench --bench large_window`.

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
    unix::measure();
}

#[cfg(unix)]
mod unix {
    use std::time::{Duration, Instant};

    use crate::helpers::{player::Player, pty::Pty};

    const SEEDS: u64 = 12;
    /// These step, change trooper, look about and plan a move.
    const KEYS: &str = "hjlk\tljhk\txhhjjllxghhjjll\x1b\tjlkh\t";
    /// This sends the squad toward the middle of the site, and ends its turn.
    const A_TURN: [&str; 5] = ["Gq\r", "f\r", "\tf\r", "E", "\r"];
    const TURNS: usize = 4;
    const SECOND: Duration = Duration::from_secs(1);

    pub fn measure() {
        let mut keys: Vec<Duration> = (0..SEEDS).flat_map(time_keys).collect();
        keys.sort();
        let milliseconds =
            |percent: usize| keys[(keys.len() - 1) * percent / 100].as_secs_f64() * 1000.0;
        println!(
            "{} keys: median {:.1} ms, p99 {:.1} ms",
            keys.len(),
            milliseconds(50),
            milliseconds(99)
        );
        for speed in ["normal", "fast"] {
            let worst = (0..SEEDS / 2).map(|seed| busiest_second(seed, speed)).max().unwrap_or(0);
            println!("Effects at {speed} speed: {} KB in the busiest second", worst / 1000);
        }
    }

    fn open(player: &Player, options: &str) -> Pty {
        let mut command = player.command(&format!("new {options}"));
        command.env("COLORTERM", "truecolor");
        let mut game = Pty::spawn(command, 200, 50);
        listen(&mut game, SECOND);
        game
    }

    /// Returns when each piece of output came and how large it was, up to a silence of this length.
    fn listen(game: &mut Pty, silence: Duration) -> Vec<(Instant, usize)> {
        let mut pieces = Vec::new();
        while let bytes @ [_, ..] = &game.receive(silence)[..] {
            pieces.push((Instant::now(), bytes.len()));
        }
        pieces
    }

    /// Times each key to the last byte of its answer.
    fn time_keys(seed: u64) -> Vec<Duration> {
        let player = Player::with_settings("animation = 'none'\nconfirmations = false");
        let mut game = open(&player, &format!("--seed {seed}"));
        let time = |key: char| {
            // A lone Esc is waited on, in case more of a key's sequence is to come.
            let is_escape = key == '\x1b';
            let start = Instant::now();
            game.send(&key.to_string());
            let answer = listen(&mut game, Duration::from_millis(if is_escape { 200 } else { 30 }));
            let (last_byte, _) = answer.last()?;
            (!is_escape).then(|| *last_byte - start)
        };
        KEYS.chars().filter_map(time).collect()
    }

    /// Plays a loud fight, and counts the most bytes that the effects of one order sent within a second.
    fn busiest_second(seed: u64, speed: &str) -> usize {
        let player =
            Player::with_settings(&format!("animation = '{speed}'\nconfirmations = false"));
        let mut game = open(&player, &format!("--seed {seed} --twist expected --bonus none"));
        let mut most = 0;
        for keys in A_TURN.repeat(TURNS) {
            let (first_keys, last_key) = keys.split_at(keys.len() - 1);
            game.send(first_keys);
            listen(&mut game, SECOND / 10);
            game.send(last_key);
            let pieces = listen(&mut game, SECOND * 3 / 4);
            for (index, &(start, _)) in pieces.iter().enumerate() {
                let within = pieces[index..].iter().take_while(|&&(time, _)| time - start < SECOND);
                most = most.max(within.map(|&(_, bytes)| bytes).sum());
            }
        }
        most
    }
}
