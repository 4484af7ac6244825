//! Members meeting, each on a connection of their own.

use std::{sync::Barrier, thread};

use serde_json::Value;

use crate::{
    host::{Host, eventually},
    player::Conversation,
};

fn cut_off(mut member: Conversation) {
    member.child.kill().unwrap();
}

fn places(reply: &Value) -> Vec<[Value; 3]> {
    let units = reply["units"].as_array().unwrap().iter();
    units.map(|unit| ["id", "x", "y"].map(|field| unit[field].clone())).collect()
}

#[test]
fn a_watcher_is_sent_only_what_the_player_was_and_gives_no_order() {
    let host = Host::start("");
    let mut ada = host.converse("ada");
    let mut bob = host.converse("bob");
    ada.say("new annihilation seed 3");
    assert_eq!(bob.say("watch ada")["game"], "watch");
    assert_eq!((&bob.reply["map"], places(&bob.reply)), (&ada.reply["map"], places(&ada.reply)));
    let rows = |reply: &Value| {
        let events = reply["events"].as_array().unwrap().iter();
        events.filter(|event| event["kind"] == "answer").cloned().collect::<Vec<_>>()
    };
    assert_eq!(rows(bob.say("map")), rows(ada.say("map")));
    assert!(bob.say("crouch 1")["error"].as_str().unwrap().contains("cannot give orders"));
    eventually("Ada is told of her watcher", || ada.say("status")["club"]["watchers"] == 1);

    let news = |reply: &Value| {
        let events = reply["events"].as_array().unwrap().iter();
        events.filter(|event| event["kind"] != "notice").cloned().collect::<Vec<_>>()
    };
    let mut heard = 0;
    for number in 0..40 {
        let legal = ada.legal();
        let steps: Vec<_> = legal
            .iter()
            .filter(|order| order.starts_with("step") && order.ends_with(['e', 's']))
            .collect();
        let onward = legal.iter().find(|order| *order == "end" || *order == "react hold");
        let Some(line) = steps.get(number % steps.len().max(1)).copied().or(onward) else { break };
        if !news(ada.say(line)).is_empty() {
            assert_eq!(news(bob.hear()), news(&ada.reply));
            assert_eq!(places(&bob.reply), places(&ada.reply));
            let unknown = |reply: &Value| reply["map"].to_string().matches(' ').count();
            assert!(unknown(&bob.reply) >= unknown(&ada.reply));
            heard += 1;
        }
    }
    assert!(heard > 10);
    ada.say("options watchers off");
    assert!(bob.hear()["doing"].as_str().unwrap().contains("does not allow watchers"));
    assert!(places(&bob.reply).is_empty());
}

#[test]
fn a_game_is_watched_on_screen_from_the_menu() {
    let host = Host::start("");
    let mut ada = host.open_screen("ada");
    let mut bob = host.open_screen("bob");
    bob.press("\x1b").choose("Club").choose("Who is on").choose("ada").sees("Watching ada");
    ada.sees("bob watching").press("E").sees("These have done nothing").press("\r");
    bob.sees("turn 2").press("\x1b");
    ada.wait_until("the watcher go", |screen| !screen.text().contains("watching"));
}

#[test]
fn two_connections_play_a_match_to_its_end_through_a_drop_of_each() {
    let host = Host::start("");
    let names = ["ada", "bob"];
    let mut members = Vec::from(names.map(|name| host.converse(name)));
    assert_eq!(members[0].say("arena seats human, @bob seed 1")["ok"], true);
    assert_eq!(members[1].say("join")["game"], "arena");
    for order in 0.. {
        let states: Vec<_> = members.iter_mut().map(|member| member.say("arena").clone()).collect();
        assert_eq!(places(&states[0]), places(&states[1]));
        let mover = usize::from(states[0]["active"].as_str().unwrap().starts_with('B'));
        assert_eq!(members[1 - mover].legal(), ["wait"]);
        assert!(members[1 - mover].say("advance")["error"].as_str().unwrap().contains("not yours"));
        if order == 3 || order == 6 {
            let who = order / 6;
            cut_off(std::mem::replace(&mut members[who], host.converse(names[who])));
        }
        if !members[mover].say("advance")["outcome"].is_null() {
            assert!(order > 6);
            members[1 - mover].say("wait");
            break;
        }
    }
    let mut outcomes: Vec<_> =
        members.iter().map(|member| member.reply["outcome"].to_string()).collect();
    outcomes.sort();
    assert_eq!(outcomes, ["\"lost\"", "\"won\""]);
    let boards: Value =
        serde_json::from_str(&host.local.prints("scores --club --json", "")).unwrap();
    assert_eq!(
        Vec::from_iter(
            boards["arena"][0]["rows"].as_array().unwrap().iter().map(|row| &row["score"])
        ),
        [1, 0]
    );
    assert_eq!(std::fs::read_dir(host.path("club/matches")).unwrap().count(), 0);
}

#[test]
fn two_members_win_a_mission_together_through_a_drop_of_each_and_a_kill_of_the_server() {
    let mut host = Host::start("");
    let names = ["ada", "bob"];
    names.iter().for_each(|name| drop(host.converse(name)));
    eventually("both have gone", || host.games().is_empty());
    let site =
        "type = 'retrieval'\nmap = '''\n#########\n>1..+.$.#\n#2..#####\n#...+..a#\n#########\n'''";
    host.local.write_file("site.toml", site);
    // The seed settles where the guard wanders, which could otherwise be into the squad's sight.
    host.local.after("new --mission site.toml --seed 1 --with bob --profile ada", "");
    let mut members = Vec::from(names.map(|name| host.converse(name)));
    let play = |members: &mut Vec<Conversation>, orders: &[(usize, &str)]| {
        for &(who, line) in orders {
            members[who].say("status");
            assert_eq!(members[who].say(line)["error"], Value::Null, "{line}");
        }
        assert_eq!(places(members[0].say("status")), places(members[1].say("status")));
    };
    play(&mut members, &[(1, "join 1"), (0, "go 1 3 1"), (1, "go 2 2 1"), (0, "end")]);
    cut_off(std::mem::replace(&mut members[0], host.converse("ada")));
    assert_eq!(members[0].legal(), ["wait"]);
    play(&mut members, &[(1, "end"), (0, "open 1 e"), (1, "go 2 6 1")]);
    cut_off(std::mem::replace(&mut members[1], host.converse("bob")));
    play(&mut members, &[(1, "take 2 card"), (0, "end")]);
    host.restart();
    members = Vec::from(names.map(|name| host.converse(name)));
    play(&mut members, &[(1, "end"), (0, "go 1 1 2"), (1, "go 2 0 1")]);

    assert!(
        members.iter().all(|member| member.reply["outcome"] == "won" && member.reply["turn"] == 3)
    );
    let first_events = members[0].say("log")["events"].clone();
    assert_eq!(first_events, members[1].say("log")["events"]);
    for member in &mut members {
        assert!(member.say("scores").to_string().contains("Co-op missions: 1 played, 1 won"));
    }
    assert_eq!(std::fs::read_dir(host.path("club/matches")).unwrap().count(), 0);
}

#[test]
fn results_that_arrive_at_once_are_each_on_the_board_once_and_rehearsable_ones_never() {
    const MEMBERS: usize = 8;
    let host = Host::start("");
    let together = Barrier::new(MEMBERS);
    thread::scope(|scope| {
        for number in 0..MEMBERS {
            let (host, together) = (&host, &together);
            scope.spawn(move || {
                let mut member = host.converse(&format!("member{number}"));
                assert!(member.say("daily")["seed"].is_null() && member.reply["command"].is_null());
                together.wait();
                for line in [
                    "abandon",
                    "daily",
                    "abandon",
                    "new seed 1",
                    "save again",
                    "abandon",
                    "load again",
                    "abandon",
                    "tour seed 5",
                    "abandon tour",
                ] {
                    assert_eq!(member.say(line)["ok"], true, "{line}");
                }
            });
        }
    });
    host.local.write_file("own.toml", "type = 'retrieval'\nmap = \"####\\n>1$#\\n####\"");
    let won = host
        .local
        .after("new --mission own.toml --seed 1", "step 1 e\ntake 1 card\nstep 1 w\nstep 1 w\n");
    assert_eq!(won["outcome"], "won");
    let boards: Value =
        serde_json::from_str(&host.local.prints("scores --club --json", "")).unwrap();
    let count = |page: &str| {
        boards[page]
            .as_array()
            .unwrap()
            .iter()
            .map(|board| board["rows"].as_array().unwrap().len())
            .sum::<usize>()
    };
    assert_eq!(["dailies", "recent", "tours"].map(count), [MEMBERS, MEMBERS, 0]);
}
