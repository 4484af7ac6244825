//! Files that released versions wrote. They are never regenerated, and must open for ever.

use std::{fs, path::Path};

use crate::player::Player;

/// A player whose profile is a copy of a sample.
fn heir_to(sample: &str) -> Player {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
            let (from, to) = (entry.path(), to.join(entry.file_name()));
            if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
        }
    }
    let player = Player::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/format-1").join(sample),
        &player.file(""),
    );
    player
}

#[test]
fn a_mission_in_progress_plays_on_with_its_whole_log() {
    let player = heir_to("mission");
    let state = player.state();
    assert!(
        state["turn"] == 2
            && state["units"][0]["statuses"][0] == "crouching"
            && state["type"] == "heist"
    );
    assert!(player.prints("--text", "log\n").contains("crouches"));
    assert_eq!(player.after("", "end\n")["ok"], true);
}

#[test]
fn a_pending_reaction_can_be_answered() {
    let player = heir_to("reaction");
    assert!(player.state()["pending"].is_object());
    assert!(player.prints("--text", "react attack\n").contains("reacts and"));
}

#[test]
fn a_match_plays_to_its_end_and_a_saved_team_takes_a_seat() {
    let player = heir_to("arena");
    assert!(player.state()["turn"].as_u64() > Some(1));
    assert!(player.after("", &"advance\n".repeat(150))["outcome"].is_string());
    assert!(player.prints("replay --text", "").contains("Arena"));
    assert!(player.prints("arena --text --teams Sample,Sample", "").contains("Seat B: Sample"));
}

#[test]
fn a_record_a_replay_and_a_named_save_open() {
    let player = heir_to("record");
    assert!(player.prints("scores --json", "").contains("\"won\":1"));
    assert!(player.prints("replay --text", "").contains("Mission accomplished"));
    let mut seat = player.sit("new --seed 1");
    seat.press("\x1b")
        .sees("Load")
        .press("jjjjjj\r")
        .sees("kept 1")
        .press("\r")
        .sees("Assassination");
}
