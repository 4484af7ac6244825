//! Kills at random moments of the jobs that write several files.

use std::{process::Stdio, thread};

use rustix::process::Signal;

use crate::{
    player::Player,
    released::{heir_to, resumed},
    support::{VAULT, assert_tidy, pauses},
};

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
    let mut screen = original.open_screen("");
    screen
        .press("\x1b")
        .choose("Save under")
        .sees("Name:")
        .press("early\r")
        .sees("Saved as")
        .press("Q")
        .ends();
    original.after("", &"sneak 2\n".repeat(30));
    let later = resumed(&original);
    let mut loaded = 0;
    for pause in pauses(30) {
        let player = original.twin();
        let mut screen = player.open_screen("");
        screen.press("\x1b").sees("Load").press("jjjjjjjjj\r").sees("early").press("\r");
        thread::sleep(pause);
        screen.pty.signal(Signal::KILL);
        screen.ends();
        let now = resumed(&player);
        assert!(now == later || now == earlier, "after {pause:?}");
        assert_tidy(&player, 1);
        if now == earlier {
            let mut screen = player.open_screen("");
            screen
                .press("\x1b")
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
    let original = Player::new();
    let mut finished = 0;
    original.write_file("vault.toml", VAULT);
    original.after("new --mission vault.toml --seed 1", "step 1 e\ntake 1 card\n");
    for pause in pauses(50) {
        let player = original.twin();
        let mut game = player.converse("");
        game.send("go 1 0 1");
        thread::sleep(pause);
        game.child.kill().and(game.child.wait()).unwrap();
        finished += usize::from(player.state()["outcome"] == "won");
        assert_eq!(player.after("", "go 1 0 1\n")["outcome"], "won");
        let scores = player.scores();
        assert!(scores["played"] == 1 && scores["won"] == 1);
        assert_eq!(player.prints("replay --text", "").matches("accomplished").count(), 1);
        assert_eq!(player.names_in("replays").len(), 2);
        assert_tidy(&player, 1);
    }
    assert!(finished > 0);
}
