//! What the size of a club costs a member: `cargo bench --bench large_club`. It runs on Linux. Only
//! the program can write results, so one of its tests is run to leave the clubs.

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
    linux::compare();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs,
        process::{Child, Command},
        time::{Duration, Instant},
    };

    use crate::helpers::player::{Conversation, Player, Screen};

    const MATCHES: usize = 10;

    pub fn compare() {
        println!(
            "Members  Results   Boards ms: first  later   MiB after boards: first  text  screen   Order ms: wait  CPU"
        );
        for members in [100, 10_000] {
            let club = club_of(members);
            let mut players = ["m00001", "m00002"].map(|name| club.converse(&hosted(name)));
            // The first to look finds every result in the log, and shortens it.
            let [first_wait, later_wait] = players.each_mut().map(open_boards_by_lines);
            let screens = ["m00003", "m00004"].map(|name| open_boards_on_screen(&club, name));
            let [first, text] = players.each_ref().map(|player| private_mebibytes(&player.child));
            let screen = private_mebibytes(&screens[1].pty.child);
            let (wait, cpu) = play_matches(&mut players);
            println!(
                "{members:7}{:9}{first_wait:19.0}{later_wait:7.0}{first:26.2}{text:6.2}{screen:8.2}{wait:17.2}{cpu:5.2}",
                10 * members
            );
        }
    }

    fn club_of(members: usize) -> Player {
        let club = Player::new();
        let mut test = Command::new(env!("CARGO"));
        test.args(["test", "--quiet", "--lib", "--", "--ignored", "leave_a_club"]);
        test.env("CADRE_CLUB", club.data_dir()).env("CADRE_MEMBERS", members.to_string());
        assert!(test.output().is_ok_and(|output| output.status.success()));
        club
    }

    fn hosted(name: &str) -> String {
        format!("--hosted --profile {name}")
    }

    /// Opens every page, and returns the milliseconds that the first took.
    fn open_boards_by_lines(player: &mut Conversation) -> f64 {
        let start = Instant::now();
        assert_eq!(player.say("boards")["ok"], true);
        let wait = start.elapsed();
        for page in ["dailies", "tours", "arena", "recent", "deaths"] {
            assert_eq!(player.say(&format!("boards {page}"))["ok"], true);
        }
        milliseconds(wait)
    }

    fn open_boards_on_screen(club: &Player, name: &str) -> Screen {
        let mut screen = club.open_screen(&hosted(name));
        screen.press("\x1b").choose("Club").choose("Leaderboards").sees("The daily of");
        screen
    }

    /// Returns the median wait for an order's reply, and both members' processor time for each order.
    fn play_matches(players: &mut [Conversation; 2]) -> (f64, f64) {
        let mut waits = Vec::new();
        let mut cpu = Duration::ZERO;
        for seed in 0..MATCHES {
            assert_eq!(
                players[0].say(&format!("arena seats human, @m00002 seed {seed}"))["ok"],
                true
            );
            assert_eq!(players[1].say("join")["ok"], true);
            let before = cpu_time(players);
            while players.iter().any(|player| player.reply["outcome"].is_null()) {
                for player in players.iter_mut() {
                    player.say("status");
                    while player.legal().contains(&"advance".into()) {
                        let start = Instant::now();
                        assert_eq!(player.say("advance")["ok"], true);
                        waits.push(start.elapsed());
                    }
                }
            }
            cpu += cpu_time(players) - before;
        }
        waits.sort_unstable();
        (milliseconds(waits[waits.len() / 2]), milliseconds(cpu) / waits.len() as f64)
    }

    fn cpu_time(players: &[Conversation]) -> Duration {
        let of_one = |player: &Conversation| {
            let text = proc_file(&player.child, "schedstat");
            let nanoseconds = text.split(' ').next().and_then(|figure| figure.parse().ok());
            Duration::from_nanos(nanoseconds.expect("the time on the processor"))
        };
        players.iter().map(of_one).sum()
    }

    fn private_mebibytes(game: &Child) -> f64 {
        let text = proc_file(game, "smaps_rollup");
        let private = text.lines().filter(|line| line.starts_with("Private_"));
        let kibibytes =
            private.filter_map(|line| line.split_whitespace().nth(1)?.parse::<f64>().ok());
        kibibytes.sum::<f64>() / 1024.0
    }

    fn proc_file(game: &Child, name: &str) -> String {
        fs::read_to_string(format!("/proc/{}/{name}", game.id())).expect("the game is running")
    }

    fn milliseconds(time: Duration) -> f64 {
        time.as_secs_f64() * 1000.0
    }
}
