//! Nothing that the player has seen is ever lost.

use std::{fs, process::Command, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustix::process::Signal;
use serde_json::Value;

use crate::{
    player::{CADRE, Player, Screen},
    support::VAULT,
};

const SETTINGS: &str = "confirmations = false\nhints = false";

/// One order, as a line of JSON play and as keys on the screen.
struct Move {
    line: String,
    /// This key selects the unit that is to move, if any is needed.
    unit: Option<String>,
    key: &'static str,
}

impl Move {
    /// Returns the keys for a straight step or the answer to a reaction, and `None` for other orders.
    fn from_line(line: &str) -> Option<Self> {
        let (unit, key) = match line.split(' ').collect::<Vec<_>>()[..] {
            ["step", unit, "n"] if unit.len() == 1 => (Some(unit), "k"),
            ["step", unit, "e"] if unit.len() == 1 => (Some(unit), "l"),
            ["step", unit, "s"] if unit.len() == 1 => (Some(unit), "j"),
            ["step", unit, "w"] if unit.len() == 1 => (Some(unit), "h"),
            ["react", "attack"] => (None, "\r"),
            ["react", "wait"] => (None, " "),
            _ => return None,
        };
        Some(Self { line: line.into(), unit: unit.map(String::from), key })
    }

    fn random(state: &Value, dice: &mut impl RngExt) -> Self {
        let legal = state["legal"].as_array().unwrap().iter();
        let mut moves: Vec<_> =
            legal.filter_map(|line| Self::from_line(line.as_str().unwrap())).collect();
        if state["pending"].is_null() && (moves.is_empty() || dice.random_ratio(1, 4)) {
            return Self { line: "end".into(), unit: None, key: "e" };
        }
        moves.swap_remove(dice.random_range(0..moves.len()))
    }
}

/// A twin that is never killed says what each move should lead to.
#[test]
#[ignore = "a soak, which CI runs"]
fn two_hundred_kills_at_random_moments_lose_nothing_that_was_shown() {
    let player = Player::with_settings(SETTINGS);
    let twin = Player::new();
    let mission = "type = 'annihilation'\nalarm = true\nmap = '''\n##########\n#12.+..ab#\n#34.#.=..#\n#...+...c#\n##########\n'''";
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut state = Value::Null;
    let mut retry = None;
    let mut tries = 0;
    let mut shown = 0;
    let mut questions = 0;
    for round in 0..240 {
        if !state["outcome"].is_null() || state.is_null() {
            for each in [&player, &twin] {
                each.write_file("m.toml", mission);
                state = each.after(&format!("new --mission m.toml --seed {round}"), "");
            }
        }
        let (next, expected) = retry.take().unwrap_or_else(|| {
            let next = Move::random(&state, &mut dice);
            let expected = twin.after("", &format!("{}\n", next.line));
            (next, expected)
        });
        questions += usize::from(!state["pending"].is_null());
        let mut screen = player.open_screen("");
        if let Some(unit) = &next.unit {
            screen.press(unit).sees(&format!("{unit}►"));
        }
        screen.listen(Duration::from_millis(5));
        screen.press(next.key);
        // Each try at a move is given longer than the last, so that even a slow one is reached in the end.
        thread::sleep(Duration::from_micros(1 << (dice.random_range(4..15) + tries.min(6))));
        screen.pty.signal(Signal::KILL);
        screen.pty.child.wait().unwrap();
        let saw_something = screen.listen(Duration::ZERO) > 0;
        let resumed = player.state();
        if resumed == expected {
            state = resumed;
            tries = 0;
            shown += usize::from(saw_something);
        } else {
            assert!(resumed == state, "round {round}: neither before the move nor after it");
            assert!(
                !screen.text().contains("skip") && !saw_something,
                "round {round}: a move that was shown is lost"
            );
            retry = Some((next, expected));
            tries += 1;
        }
    }
    assert!(shown > 0 && questions > 0, "{shown} moves shown, {questions} kills at a question");
}

#[test]
fn a_dropped_line_or_a_signal_ends_the_game_with_its_last_move_saved() {
    let endings: [fn(&mut Screen); 4] = [
        |screen| screen.pty.line = None,
        |screen| {
            screen.pty.signal(Signal::HUP);
            screen.pty.line = None;
        },
        |screen| screen.pty.signal(Signal::TERM),
        |screen| screen.pty.signal(Signal::INT),
    ];
    for end in endings {
        let player = Player::new();
        let mut screen = player.open_screen("new --seed 1");
        end(screen.press("ce").sees("End the turn?"));
        assert!(screen.ends().success() && (screen.pty.line.is_none() || screen.is_restored()));
        assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
    }
}

#[test]
fn a_peer_that_stops_reading_cannot_keep_the_game_alive() {
    let player = Player::new();
    let mut screen = player.open_screen("new --seed 1");
    screen.press(&format!("c{}", "\x0c".repeat(400)));
    thread::sleep(Duration::from_millis(500));
    screen.pty.signal(Signal::TERM);
    // Unlike `ends`, this reads nothing while it waits.
    assert!(screen.pty.child.wait().unwrap().success());
    assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
}

/// A panic aborts a release build.
#[test]
fn an_abort_loses_nothing() {
    let player = Player::new();
    let mut screen = player.open_screen("new --seed 1");
    screen.press("c").sees("crouches").pty.signal(Signal::ABORT);
    assert!(!screen.ends().success());
    assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
}

#[test]
fn a_power_cut_costs_only_what_came_after_the_checkpoint() {
    let player = Player::with_settings(SETTINGS);
    let mut screen = player.open_screen("new --seed 1");
    screen
        .press("e")
        .sees("turn 2")
        .wait_until("a checkpoint", |_| player.file("mission.save").exists());
    screen.press("c").sees("crouches").pty.signal(Signal::KILL);
    screen.ends();
    for unsynced in ["mission.a.slot", "mission.b.slot"] {
        fs::write(player.file(unsynced), [0; 4096]).unwrap();
    }
    let state = player.state();
    assert!(state["turn"] == 2 && state["units"][0]["statuses"][0].is_null());
}

#[test]
fn a_newer_save_is_refused_and_an_oversized_one_is_set_aside() {
    let player = Player::new();
    let before = player.after("new --seed 1", "");
    let path = player.file("mission.save");
    let mut newer = fs::read(&path).unwrap();
    newer[6] += 1;
    let checksum = crc32fast::hash(&[&newer[..20], &newer[24..]].concat());
    newer[20..24].copy_from_slice(&checksum.to_le_bytes());
    fs::write(&path, &newer).unwrap();
    player.assert_refused("new --json", "update Cadre to open it");
    assert_eq!(fs::read(&path).unwrap(), newer);

    fs::File::create(&path).unwrap().set_len(1 << 30).unwrap();
    assert_eq!(player.state(), before);
    assert_eq!(fs::metadata(player.file("mission.save.damaged-1")).unwrap().len(), 1 << 30);
}

#[test]
fn a_full_disk_gives_a_lasting_warning_and_leaves_the_older_save_intact() {
    let player = Player::with_settings(SETTINGS);
    let before = player.after("new --seed 1", "crouch 1\n");
    let mut limited = Command::new("sh");
    limited.args(["-c", "ulimit -f 2; exec \"$0\" \"$@\"", CADRE]);
    let mut screen = Screen::of(player.through(limited, ""));
    screen.sees("help").press("2c").sees("NOT SAVING").press("e").sees("turn 2").sees("NOT SAVING");
    assert!(!screen.press("QQ").choose("Quit anyway").ends().success());
    assert!(screen.text().contains("not everything was saved"));
    assert_eq!(player.state(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_win_on_a_full_disk_is_recorded_and_replayed_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for meanwhile in ["status", "new"] {
        let player = Player::new();
        player.write_file("vault.toml", VAULT);
        let mut game = player.converse("new --mission vault.toml --seed 1");
        let id = Some(Pid::from_child(&game.child));
        let allow =
            |current| prlimit(id, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
        allow(Some(0));
        for line in ["step 1 e", "take 1 card", "go 1 0 1", meanwhile] {
            assert!(game.say(line)["warning"].as_str().unwrap().starts_with("NOT SAVING"));
        }
        allow(None);
        assert!(game.end().0.success());
        assert_eq!(player.scores()["won"], 1);
        let report = player.prints("replay --text", "");
        assert!(report.contains("takes the data card") && report.contains("accomplished"));
    }
}

#[test]
fn a_power_cut_on_turn_1_finds_a_checkpoint() {
    let player = Player::new();
    let mut screen = player.open_screen("");
    screen.pty.signal(Signal::KILL);
    screen.ends();
    let name = screen.text().lines().next().unwrap().to_string();
    for entry in fs::read_dir(player.file("")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|extension| extension == "slot") {
            fs::write(path, [0; 4096]).unwrap();
        }
    }
    assert!(name.contains(player.state()["name"].as_str().unwrap()));
}

#[test]
fn with_nowhere_to_write_play_goes_on() {
    let player = Player::new();
    player.write_file("profiles", "in the way");
    player.open_screen("").sees("NOT SAVING").press("c").sees("crouches");
}

#[test]
fn a_damaged_save_or_record_falls_back_and_says_so() {
    for what in ["mission", "record"] {
        let player = Player::new();
        player.after("new --seed 1", "");
        let mut screen = player.open_screen("");
        screen
            .press("\x1b")
            .sees("Abandon")
            .press("kk\r")
            .sees("Abandon?")
            .press("j\r")
            .sees("Random mission")
            .press("\r")
            .sees("turn 1");
        screen.press("Q").ends();
        let before = player.state();
        let path = player.file(&format!("{what}.a.slot"));
        fs::write(&path, "junk").unwrap();
        Screen::of(player.command("")).sees(&format!("{what}.a.slot is damaged")).press("Q").ends();
        assert_eq!(fs::read(path.with_extension("slot.damaged-1")).unwrap(), b"junk");
        assert_eq!(player.state(), before);
        assert_eq!(player.scores()["abandoned"], 1);
    }
}

#[test]
fn a_second_game_is_refused_a_stale_lock_never_blocks_and_a_hosted_one_takes_over() {
    let player = Player::new();
    let mut first = player.open_screen("--hosted");
    assert_eq!(player.run("--json", "").status.code(), Some(1));
    player.assert_refused("--json", "in use");
    first.press("\x1ac").sees("crouches");
    let mut second = player.open_screen("--hosted");
    assert!(first.ends().success() && first.text().contains("has taken over"));
    second.sees("crouches").pty.signal(Signal::KILL);
    second.ends();
    player.open_screen("");
}

#[test]
fn a_takeover_wakes_a_stopped_game_and_tells_a_player_by_lines() {
    let player = Player::new();
    let mut first = player.converse("--hosted");
    let holder = rustix::process::Pid::from_child(&first.child);
    // With its input held open, only the takeover can end the first game.
    let _open_input = first.child.stdin.take();
    rustix::process::kill_process(holder, Signal::STOP).unwrap();
    assert_eq!(player.converse("--hosted").reply["seed"], first.reply["seed"]);
    let (status, said) = first.end();
    assert!(status.success() && said.contains("has taken over"), "{said}");
}

#[test]
fn a_takeover_never_signals_whoever_a_lock_file_names() {
    let player = Player::with_settings("");
    let mut bystander = Command::new("sleep").arg("60").spawn().unwrap();
    for name in ["lock", "lock.holder"] {
        fs::write(player.file(name), bystander.id().to_string()).unwrap();
    }
    let lock = fs::File::open(player.file("lock")).unwrap();
    lock.lock().unwrap();
    player.assert_refused("--hosted --json", "in use");
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().and(bystander.wait()).unwrap();
}
