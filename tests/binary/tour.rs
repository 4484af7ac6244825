//! The tour and the daily, through the real program.

use std::{thread, time::Duration};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::{Value, json};

use crate::{
    json_bot,
    player::{Conversation, Player},
    released::heir_to_release_2,
    support::{assert_tidy, pauses},
};

/// Plays from `legal` alone to the end, and returns the last reply.
fn play_at_random(player: &Player, seed: u64) -> Value {
    let mut game = player.converse("tour");
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    loop {
        let mut legal = game.legal();
        // Ending the turn often brings the enemy, and the end, sooner.
        if legal.contains(&"end".into()) {
            legal.extend(vec!["end".to_string(); legal.len() / 3]);
        }
        let line = legal[dice.random_range(0..legal.len())].clone();
        assert_eq!(game.say(&line)["ok"], true, "{line}");
        if !game.reply["tour"]["outcome"].is_null() {
            return game.reply.clone();
        }
    }
}

#[test]
fn picking_from_legal_alone_plays_a_tour_to_its_end() {
    let player = Player::new();
    assert_eq!(player.after("tour --seed 1", "")["game"], "tour");
    player.assert_refused("tour --seed 2 --json", "--abandon");
    let last = play_at_random(&player, 1);
    assert!(last["game"] == "tour" && last["tour"]["reprimands"] == 3);
    assert_eq!(player.state()["tour"], last["tour"]);
    player.assert_refused("tour --tier 1 --json", "to unlock difficulty tier 1");
    player.assert_refused("tour --detachment ghosts --json", "without raising the alarm");
    assert_eq!(player.after("tour --seed 2", "")["tour"]["mission"], 1);
    assert_eq!(player.after("tour --abandon --seed 3", "")["tour"]["seed"], 3);
    assert!(player.prints("scores", "").contains("abandoned after 0 missions"));
}

/// Kills the program at many moments of one order, which is then given again if it was lost.
fn kill_around(original: &Player, order: &str, kills: usize) {
    let before = original.state();
    let control = original.twin();
    let after = control.after("", &format!("{order}\n"));
    let mut done = 0;
    for pause in pauses(kills) {
        let player = original.twin();
        let mut game = player.converse("");
        game.send(order);
        thread::sleep(pause.min(Duration::from_millis(300)));
        game.child.kill().and(game.child.wait()).unwrap();
        let now = player.state();
        assert!(now == before || now == after, "after {pause:?}");
        if now == after {
            done += 1;
        } else {
            assert!(player.after("", &format!("{order}\n")) == after, "after {pause:?}");
        }
        assert_eq!(player.names_in("replays").len(), control.names_in("replays").len());
        assert_tidy(&player, 1);
    }
    assert!(0 < done && done < kills);
}

/// Returns a player who is one order from winning a mission with a death, and that order, if the
/// bot's play on this seed comes to that.
fn won_with_a_death(seed: u64) -> Option<(Player, String)> {
    let start = format!("tour --seed {seed} --difficulty easy");
    let rehearsal = Player::new();
    if rehearsal.after(&start, "")["tour"]["offers"][0]["type"] != "annihilation" {
        return None;
    }
    let mut game = rehearsal.converse("");
    let mut orders = json_bot::fight(&mut game);
    let last = &game.reply["tour"]["last"];
    if last["outcome"] != "won" || !last["squad"].to_string().contains("killed") {
        return None;
    }
    let final_order = orders.pop()?;
    let player = Player::new();
    player.after(&start, &(orders.join("\n") + "\n"));
    Some((player, final_order))
}

#[test]
#[ignore = "a soak, which CI runs"]
fn two_hundred_kills_around_the_end_of_a_mission_undo_no_death_and_pay_nothing_twice() {
    let (player, order) = (0..600).find_map(won_with_a_death).unwrap();
    kill_around(&player, &order, 200);
    let mut game = player.converse("");
    game.say(&order);
    while game.legal()[0] != "launch" {
        game.say(&game.legal()[0]);
    }
    drop(game);
    kill_around(&player, "launch", 30);
}

/// Returns a player who is one order from winning the first stage of a stronghold, and that order, if
/// obeying the coach after so many idle turns comes to that.
fn about_to_win_a_stage(idle_turns: usize) -> Option<(Player, String)> {
    let rehearsal = heir_to_release_2("tour-before-stronghold");
    let mut game = rehearsal.converse("");
    let mut orders = Vec::new();
    let mut give = |game: &mut Conversation, order: String| {
        assert_eq!(game.say(&order)["ok"], true, "{order}");
        orders.push(order);
    };
    while game.reply["game"] == "tour" {
        let first = game.legal().remove(0);
        give(&mut game, first);
    }
    for order in std::iter::repeat_n("end", idle_turns).chain(["coach on"]) {
        give(&mut game, order.into());
    }
    while let Some(order) = game.reply["coach"]["command"].as_str().map(String::from) {
        if game.reply["turn"].as_u64() > Some(30) {
            return None;
        }
        give(&mut game, order);
    }
    if game.reply["tour"]["stage"] != 2 {
        return None;
    }
    let final_order = orders.pop()?;
    let player = heir_to_release_2("tour-before-stronghold");
    player.after("", &(orders.join("\n") + "\n"));
    Some((player, final_order))
}

#[test]
#[ignore = "a soak, which CI runs"]
fn kills_between_two_stages_lose_and_repeat_nothing() {
    let (player, order) = (0..12).find_map(about_to_win_a_stage).unwrap();
    kill_around(&player, &order, 40);
    let between = player.after("", &format!("{order}\n"));
    assert!(between["legal"] == json!(["launch", "withdraw"]) && between["tour"]["mission"] == 7);
    kill_around(&player, "launch", 40);
    kill_around(&player, "withdraw", 40);
}

#[test]
fn a_tour_of_release_2_plays_on_to_its_end_with_its_people_and_its_history() {
    for sample in ["tour-before-stronghold", "tour-in-stronghold", "tour-in-finale"] {
        let player = heir_to_release_2(sample);
        let before = player.state()["tour"].take();
        let after = play_at_random(&player, 1)["tour"].take();
        let names = |tour: &Value| {
            Vec::from_iter(tour["roster"].as_array().unwrap().iter().map(|one| one["name"].clone()))
        };
        assert!(names(&after).starts_with(&names(&before)));
        assert_eq!(after["epilogue"].as_array().unwrap().len(), names(&after).len());
        let report = player.prints("--text", "report\n");
        assert!(report.contains(before["last"]["name"].as_str().unwrap()), "{report}");
    }
}

#[test]
fn the_daily_is_the_same_in_every_time_zone() {
    let in_zone = |zone: &str| {
        let player = Player::new();
        let output = player
            .command("daily --json")
            .env("TZ", zone)
            .stdin(std::process::Stdio::null())
            .output();
        serde_json::from_slice::<Value>(&output.unwrap().stdout).unwrap()
    };
    // These are always a day apart, and midnight in UTC can fall between only one pair of launches.
    let replies = ["EAST-14", "WEST+12", "EAST-14"].map(in_zone);
    assert!(
        replies[1]["daily"]["date"].is_string()
            && (replies[0] == replies[1] || replies[1] == replies[2])
    );
}
