//! Members of one club, each in a process of their own.

use std::fs;

use serde_json::Value;

use crate::player::{Conversation, Player, Screen};

fn member(club: &Player, name: &str) -> Conversation {
    club.converse(&format!("--hosted --profile {name}"))
}

fn notices(reply: &Value) -> Vec<&str> {
    let events = reply["events"].as_array().unwrap().iter();
    events
        .filter(|event| event["kind"] == "notice")
        .filter_map(|event| event["text"].as_str())
        .collect()
}

#[test]
fn a_bot_whose_last_reply_said_wait_has_its_order_refused_and_is_shown_the_board() {
    let club = Player::new();
    let mut members = ["ada", "bob"].map(|name| member(&club, name));
    members[0].say("arena seats human, @bob seed 1");
    members[1].say("join");
    for _ in 0..6 {
        for member in &mut members {
            member.say("status");
        }
        members.sort_by_key(|member| member.legal() == ["wait"]);
        let [mover, waiter] = &mut members;
        while mover.legal() != ["wait"] {
            assert_eq!(mover.say("advance")["ok"], true);
        }
        // By the time that this is answered, the waiter has most likely heard the bell.
        mover.say("who");
        let refusal = waiter.say("advance")["error"].clone();
        assert!(
            refusal.as_str().unwrap().contains("has changed since you last saw it"),
            "{refusal}"
        );
        assert!(waiter.legal().contains(&"advance".into()));
    }
}

#[test]
fn a_watcher_who_comes_and_goes_brings_one_notice() {
    let club = Player::new();
    let mut ada = member(&club, "ada");
    let mut bob = member(&club, "bob");
    for _ in 0..100 {
        assert_eq!(bob.say("watch ada")["game"], "watch");
        bob.say("stop");
    }
    bob.say("watch ada");
    let mut heard = Vec::new();
    while heard.is_empty() {
        heard.extend(notices(ada.say("status")).into_iter().map(String::from));
    }
    assert_eq!(heard, ["bob is watching you."]);
}

#[test]
fn an_open_club_menu_follows_the_match() {
    let club = Player::new();
    let mut ada = club.open_screen("--hosted --profile ada");
    ada.press("\x1b").choose("Club").sees("Who is on");
    let mut bob = member(&club, "bob");
    bob.say("arena seats human, @ada seed 1");
    let lists_the_match = |screen: &Screen, state: &str| {
        screen
            .text()
            .lines()
            .any(|line| ["│", "bob v ada", state].iter().all(|part| line.contains(part)))
    };
    ada.press("j")
        .wait_until("the match's row", |screen| lists_the_match(screen, "bob invites you"));
    ada.press("kk\r").choose("Play with a random").sees("Arena").press("\x1b").choose("Club");
    ada.wait_until("the match begin", |screen| lists_the_match(screen, "round 1"));
    bob.say("resign");
    ada.wait_until("the row change", |screen| lists_the_match(screen, "you have won"));
}

#[test]
fn a_member_whose_profile_is_deleted_is_told_and_the_game_ends() {
    let club = Player::new();
    let mut ada = member(&club, "ada");
    let mut bob = club.open_screen("--hosted --profile bob");
    bob.press("c").sees("crouches");
    ada.say("who");
    fs::rename(club.data_dir().join("profiles"), club.data_dir().join("deleted")).unwrap();

    assert!(ada.say("crouch 1")["error"].as_str().unwrap().contains("has been removed"));
    assert!(!ada.end().0.success());
    assert!(!bob.press("c").ends().success() && bob.is_restored());
    assert!(bob.text().contains("has been removed") && !bob.text().contains("not everything"));
}

#[test]
fn a_hosted_player_is_never_shown_the_hosts_folders() {
    let player = Player::with_settings("theme = 3");
    fs::create_dir(player.file("saves")).unwrap();
    fs::write(player.file("saves/old.save"), "junk").unwrap();
    let data = player.data_dir().to_str().unwrap();
    let told = player.prints("--hosted --text", "load old\noptions\n");
    assert!(told.contains("old.save is damaged") && told.contains("settings.toml"));
    assert!(!told.contains(data), "{told}");
    assert!(player.prints("--text", "load old\n").contains(data));
}
