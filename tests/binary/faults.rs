//! Nothing that the player has seen is ever lost.

use std::{fs, process::Command, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustix::process::Signal;
use serde_json::Value;

use crate::{
    kills::VAULT,
    player::{CADRE, Player, Seat},
};

const SETTINGS: &str = "confirmations = false\nhints = false";

/// A legal command, the key that selects its unit, and the key that gives it.
fn next_move(state: &Value, dice: &mut impl RngExt) -> (String, String, &'static str) {
    const STEPS: [(&str, &str); 4] = [("n", "k"), ("e", "l"), ("s", "j"), ("w", "h")];
    let legal = state["legal"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
    let moves = legal.filter_map(|command| {
        let (unit, key) = match command.split(' ').collect::<Vec<_>>()[..] {
            ["step", unit, dir] if unit.len() == 1 => {
                (unit, STEPS.iter().find(|it| it.0 == dir)?.1)
            }
            ["react", "attack"] => ("", "\r"),
            ["react", "wait"] => ("", " "),
            _ => return None,
        };
        Some((command.to_string(), unit.to_string(), key))
    });
    let mut moves: Vec<_> = moves.collect();
    if state["pending"].is_null() && (moves.is_empty() || dice.random_ratio(1, 4)) {
        return ("end".into(), String::new(), "e");
    }
    moves.swap_remove(dice.random_range(0..moves.len()))
}

/// A twin that is never killed says what each move should lead to.
#[test]
fn two_hundred_kills_at_random_moments_lose_nothing_that_was_shown() {
    let (player, twin) = (Player::with_settings(SETTINGS), Player::new());
    let mission = "type = 'annihilation'\nalarm = true\nmap = '''\n##########\n#12.+..ab#\n#34.#.=..#\n#...+...c#\n##########\n'''";
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut state, mut retry, mut shown, mut questions) = (Value::Null, None, 0, 0);
    for round in 0..240 {
        if !state["outcome"].is_null() || state.is_null() {
            for it in [&player, &twin] {
                fs::write(it.0.path().join("m.toml"), mission).unwrap();
                state = it.after(&format!("new --mission m.toml --seed {round}"), "");
            }
        }
        let (unit, key, expected) = retry.take().unwrap_or_else(|| {
            let (command, unit, key) = next_move(&state, &mut dice);
            (unit, key, twin.after("", &format!("{command}\n")))
        });
        questions += usize::from(!state["pending"].is_null());
        let mut seat = player.sit("");
        if !unit.is_empty() {
            seat.press(&unit).sees(&format!("{unit}▸"));
        }
        seat.listen(Duration::from_millis(5));
        seat.press(key);
        thread::sleep(Duration::from_micros(1 << dice.random_range(4..15)));
        seat.pty.signal(Signal::KILL);
        seat.pty.child.wait().unwrap();
        let saw_something = seat.listen(Duration::ZERO) > 0;
        let resumed = player.state();
        if resumed == expected {
            (state, shown) = (resumed, shown + usize::from(saw_something));
        } else {
            assert!(resumed == state, "round {round}: neither before the move nor after it");
            assert!(
                !seat.text().contains("skip") && !saw_something,
                "round {round}: a move that was shown is lost"
            );
            retry = Some((unit, key, expected));
        }
    }
    assert!(shown > 0 && questions > 0, "{shown} moves shown, {questions} kills at a question");
}

#[test]
fn a_dropped_line_or_a_signal_ends_the_game_with_its_last_move_saved() {
    let endings: [fn(&mut Seat); 4] = [
        |seat| seat.pty.line = None,
        |seat| {
            seat.pty.signal(Signal::HUP);
            seat.pty.line = None;
        },
        |seat| seat.pty.signal(Signal::TERM),
        |seat| seat.pty.signal(Signal::INT),
    ];
    for end in endings {
        let player = Player::new();
        let mut seat = player.sit("new --seed 1");
        end(seat.press("ce").sees("End the turn?"));
        assert!(seat.ends().success() && (seat.pty.line.is_none() || seat.is_restored()));
        assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
    }
}

#[test]
fn a_peer_that_stops_reading_cannot_keep_the_game_alive() {
    let player = Player::new();
    let mut seat = player.sit("new --seed 1");
    seat.press(&format!("c{}", "\x0c".repeat(400)));
    thread::sleep(Duration::from_millis(500));
    seat.pty.signal(Signal::TERM);
    // Waiting, and not reading.
    assert!(seat.pty.child.wait().unwrap().success());
    assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
}

/// A panic aborts a release build.
#[test]
fn an_abort_loses_nothing() {
    let player = Player::new();
    let mut seat = player.sit("new --seed 1");
    seat.press("c").sees("crouches").pty.signal(Signal::ABORT);
    assert!(!seat.ends().success());
    assert_eq!(player.state()["units"][0]["statuses"][0], "crouching");
}

#[test]
fn a_power_cut_costs_only_what_came_after_the_checkpoint() {
    let player = Player::with_settings(SETTINGS);
    let mut seat = player.sit("new --seed 1");
    seat.press("e").sees("turn 2").until("a checkpoint", |_| player.file("mission.save").exists());
    seat.press("c").sees("crouches").pty.signal(Signal::KILL);
    seat.ends();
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
    player.is_refused("new --json", "newer Cadre");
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
    let mut seat = Seat::at(player.through(limited, ""));
    seat.sees("help").press("2c").sees("NOT SAVING").press("e").sees("turn 2").sees("NOT SAVING");
    assert!(!seat.press("QQ").choose("Quit anyway").ends().success());
    assert!(seat.text().contains("not everything was saved"));
    assert_eq!(player.state(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_win_on_a_full_disk_is_recorded_and_replayed_once_there_is_room() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    for meanwhile in ["status", "new"] {
        let player = Player::new();
        fs::write(player.0.path().join("vault.toml"), VAULT).unwrap();
        let mut game = player.converse("new --mission vault.toml");
        let id = Some(Pid::from_child(&game.child));
        let allow =
            |current| prlimit(id, Resource::Fsize, Rlimit { current, maximum: None }).unwrap();
        allow(Some(0));
        for line in ["step 1 e", "take 1 card", "go 1 0 1", meanwhile] {
            assert!(game.say(line)["warning"].as_str().unwrap().starts_with("NOT SAVING"));
        }
        allow(None);
        assert!(game.end().0.success());
        assert!(player.prints("scores --json", "").contains("\"won\":1"));
        let report = player.prints("replay --text", "");
        assert!(report.contains("takes the data card") && report.contains("accomplished"));
    }
}

#[test]
fn a_power_cut_on_turn_1_finds_a_checkpoint() {
    let player = Player::new();
    let mut seat = player.sit("");
    seat.pty.signal(Signal::KILL);
    seat.ends();
    let name = seat.text().lines().next().unwrap().to_string();
    for entry in fs::read_dir(player.file("")).unwrap() {
        let path = entry.unwrap().path();
        if path.extension().is_some_and(|it| it == "slot") {
            fs::write(path, [0; 4096]).unwrap();
        }
    }
    assert!(name.contains(player.state()["name"].as_str().unwrap()));
}

#[test]
fn with_nowhere_to_write_play_goes_on() {
    let player = Player::new();
    fs::write(player.0.path().join("profiles"), "in the way").unwrap();
    player.sit("").sees("NOT SAVING").press("c").sees("crouches");
}

#[test]
fn a_damaged_save_or_record_falls_back_and_says_so() {
    for what in ["mission", "record"] {
        let player = Player::new();
        player.after("new --seed 1", "");
        let mut seat = player.sit("");
        seat.press("\x1b")
            .sees("Abandon")
            .press("kk\r")
            .sees("Abandon?")
            .press("j\r")
            .sees("Random mission")
            .press("\r")
            .sees("turn 1");
        seat.press("Q").ends();
        let (before, path) = (player.state(), player.file(&format!("{what}.a.slot")));
        fs::write(&path, "junk").unwrap();
        Seat::at(player.command("")).sees(&format!("{what}.a.slot is damaged")).press("Q").ends();
        assert_eq!(fs::read(path.with_extension("slot.damaged-1")).unwrap(), b"junk");
        assert!(
            player.state() == before
                && player.prints("scores --json", "").contains("\"abandoned\":1")
        );
    }
}

#[test]
fn a_second_game_is_refused_a_stale_lock_never_blocks_and_a_hosted_one_takes_over() {
    let player = Player::new();
    let mut first = player.sit("--hosted");
    assert_eq!(player.run("--json", "").status.code(), Some(1));
    player.is_refused("--json", "in use");
    first.press("\x1ac").sees("crouches");
    let mut second = player.sit("--hosted");
    assert!(first.ends().success() && first.text().contains("has taken over"));
    second.sees("crouches").pty.signal(Signal::KILL);
    second.ends();
    player.sit("");
}

#[test]
fn a_takeover_wakes_a_stopped_game_and_tells_a_player_by_lines() {
    let player = Player::new();
    let mut first = player.converse("--hosted");
    let (holder, line) = (rustix::process::Pid::from_child(&first.child), first.child.stdin.take());
    rustix::process::kill_process(holder, Signal::STOP).unwrap();
    assert_eq!(player.converse("--hosted").reply["seed"], first.reply["seed"]);
    let (status, said) = first.end();
    assert!(status.success() && said.contains("has taken over"), "{said}");
    drop(line);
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
    player.is_refused("--hosted --json", "in use");
    assert!(bystander.try_wait().unwrap().is_none());
    bystander.kill().and(bystander.wait()).unwrap();
}
