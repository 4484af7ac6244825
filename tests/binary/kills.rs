//! Kills at random moments of the jobs that write several files.

use std::{fs, process::Stdio, thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use rustix::process::Signal;
use serde_json::Value;

use crate::{
    player::{Player, copy_folder},
    released::{heir_to, resumed},
};

pub const VAULT: &str =
    "type = 'retrieval'\nmap = '''\n#######\n>1$.+a#\n#######\n'''\n[units.1]\nitems = []";

/// Pauses from nothing to far longer than any of the jobs, with most of them short.
pub fn pauses(count: usize) -> impl Iterator<Item = Duration> {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    let micros = (0..count).map(move |_| 2f64.powf(dice.random_range(7.0..16.0)) as u64);
    micros.chain([0, 1_000_000]).map(Duration::from_micros)
}

pub fn twin_of(player: &Player) -> Player {
    let twin = Player::new();
    copy_folder(player.0.path(), twin.0.path());
    twin
}

pub fn names_in(player: &Player, folder: &str) -> Vec<String> {
    let entries = fs::read_dir(player.file(folder)).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[track_caller]
pub fn assert_tidy(player: &Player, journals: usize) {
    let names = ["", "saves", "replays"].map(|folder| names_in(player, folder)).concat();
    assert!(!names.iter().any(|it| it.contains("draft") || it.contains("damaged")), "{names:?}");
    assert_eq!(names.iter().filter(|it| it.ends_with(".journal")).count(), journals);
}

#[test]
fn a_kill_during_migration_loses_nothing() {
    let whole = |player: &Player| (resumed(player), player.prints("scores --json", ""));
    for (sample, journals) in [("menus", 2), ("door-reaction", 1)] {
        let expected = whole(&heir_to(sample));
        for pause in pauses(30) {
            let player = heir_to(sample);
            let mut game = player
                .command("--json")
                .stdin(Stdio::piped())
                .stdout(Stdio::null())
                .spawn()
                .unwrap();
            thread::sleep(pause);
            game.kill().and(game.wait()).unwrap();
            assert!(whole(&player) == expected, "{sample}, after {pause:?}");
            assert_tidy(&player, journals);
        }
    }
}

#[test]
fn a_kill_during_load_leaves_one_game_or_the_other_with_its_whole_log() {
    let original = Player::with_settings("hints = false");
    original.after("new --seed 1", &"crouch 1\ncrouch 2\ncrouch 3\nend\n".repeat(5));
    let earlier = resumed(&original);
    let mut seat = original.sit("");
    seat.press("\x1b")
        .choose("Save under")
        .sees("Name:")
        .press("early\r")
        .sees("Saved as")
        .press("Q")
        .ends();
    original.after("", &"sneak 2\n".repeat(30));
    let (later, mut loaded) = (resumed(&original), 0);
    for pause in pauses(30) {
        let player = twin_of(&original);
        let mut seat = player.sit("");
        seat.press("\x1b").sees("Load").press("jjjjjjjjj\r").sees("early").press("\r");
        thread::sleep(pause);
        seat.pty.signal(Signal::KILL);
        seat.ends();
        let now = resumed(&player);
        assert!(now == later || now == earlier, "after {pause:?}");
        assert_tidy(&player, 1);
        if now == earlier {
            let mut seat = player.sit("");
            seat.press("\x1b")
                .sees("Load")
                .press("jjjjjjjjj\r")
                .sees("kept 1")
                .press("j\rQ")
                .ends();
            assert!(resumed(&player) == later, "after {pause:?}");
            loaded += 1;
        }
    }
    assert!(loaded > 0);
}

#[test]
fn a_kill_at_the_end_of_a_mission_leaves_it_unfinished_or_recorded_once_with_its_replay() {
    let (original, mut finished) = (Player::new(), 0);
    fs::write(original.0.path().join("vault.toml"), VAULT).unwrap();
    original.after("new --mission vault.toml", "step 1 e\ntake 1 card\n");
    for pause in pauses(50) {
        let player = twin_of(&original);
        let mut game = player.converse("");
        game.send("go 1 0 1");
        thread::sleep(pause);
        game.child.kill().and(game.child.wait()).unwrap();
        finished += usize::from(player.state()["outcome"] == "won");
        assert_eq!(player.after("", "go 1 0 1\n")["outcome"], "won");
        let scores: Value = serde_json::from_str(&player.prints("scores --json", "")).unwrap();
        assert!(scores["played"] == 1 && scores["won"] == 1);
        assert_eq!(player.prints("replay --text", "").matches("accomplished").count(), 1);
        assert_eq!(names_in(&player, "replays").len(), 2);
        assert_tidy(&player, 1);
    }
    assert!(finished > 0);
}
