//! Co-op missions and challenges, with each member in a process of their own.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};
use serde_json::{Value, json};

use crate::{
    player::{Conversation, Player},
    support::{PAIR_IN_A_VAULT, units},
};

fn member(club: &Player, name: &str) -> Conversation {
    club.converse(&format!("--profile {name}"))
}

/// Ada has invited Bo, who has yet to answer.
fn invited(club: &Player) -> [Conversation; 2] {
    let bo = member(club, "bo");
    club.write_file("vault.toml", PAIR_IN_A_VAULT);
    [club.converse("new --mission vault.toml --seed 1 --with bo --profile ada"), bo]
}

#[track_caller]
fn obeys(member: &mut Conversation, lines: &str) {
    for line in lines.split("; ") {
        assert_eq!(member.say(line)["error"], Value::Null, "{line}");
    }
}

fn refusal(member: &mut Conversation, line: &str) -> String {
    member.say(line)["error"].as_str().unwrap_or_else(|| panic!("{line} was accepted")).into()
}

fn record(club: &Player, name: &str) -> Value {
    serde_json::from_str(&club.prints(&format!("scores --json --profile {name}"), "")).unwrap()
}

#[test]
fn nobody_can_order_a_friends_trooper_or_undo_a_friends_move() {
    let club = Player::new();
    let [mut ada, mut bo] = invited(&club);
    obeys(&mut bo, "join 1; step 2 e");
    let owners: Vec<_> = units(&bo.reply).map(|unit| unit["owner"].clone()).collect();
    assert_eq!(owners, ["ada", "bo"]);
    obeys(&mut ada, "status");
    assert!(ada.legal().iter().all(|line| line.split(' ').nth(1).is_none_or(|unit| unit == "1")));
    for line in bo.legal().iter().filter(|line| *line != "end") {
        assert!(refusal(&mut ada, line).contains("only"), "{line}");
    }
    assert!(refusal(&mut ada, "takeover bo").contains("two minutes"));
    obeys(&mut bo, "undo");
}

#[test]
fn a_member_who_never_answers_or_never_comes_back_stops_nobody() {
    for has_joined in [false, true] {
        let club = Player::new();
        let [mut ada, mut bo] = invited(&club);
        if has_joined {
            obeys(&mut bo, "join");
            bo.child.kill().and(bo.child.wait()).unwrap();
        }
        obeys(&mut ada, "end");
        assert!(ada.legal() == ["wait"] && ada.reply["crew"][1]["can_take_over"] == true);
        obeys(&mut ada, "takeover bo; end; step 2 ne; take 2 card; step 1 w; go 2 0 1");
        assert_eq!(ada.reply["outcome"], "won");
        drop(bo);
        assert_eq!(member(&club, "bo").reply["club"]["matches"], json!([]));
        assert_eq!(record(&club, "bo")["co_op"]["won"], u8::from(has_joined));
    }
}

#[test]
fn a_friends_move_and_mark_are_on_screen_with_no_key_and_a_waiting_member_is_sent_nothing() {
    let club = Player::new();
    let mut ada = club.open_screen("--profile ada");
    ada.sees("help");
    let mut bo = club.open_screen("new --with ada --seed 1 --profile bo");
    bo.sees("ada is online").sees("ada: not joined yet");
    ada.sees("bo invites you to a co-op mission")
        .press("\x1b")
        .choose("Club")
        .sees("bo invites you");
    ada.press("\r").choose("Join the mission").sees("bo: ");
    bo.sees("ada has joined").press("c");
    ada.sees("crouches").press("M\r").choose("Go now");
    bo.sees("ada: Go now")
        .press("e")
        .choose("End the turn")
        .sees("Waiting for ada to end the turn");
    ada.sees("waiting for you");
    bo.listen(std::time::Duration::from_millis(200));
    assert_eq!(bo.listen(std::time::Duration::from_millis(1200)), 0);
    assert!(ada.press("Q").ends().success());
    bo.sees("ada (away)").press("W").choose("Take over").sees("takes over ada's troopers");
}

#[test]
fn neither_side_of_a_challenge_learns_the_others_team_before_choosing() {
    let club = Player::new();
    let [mut ada, mut bo, mut cy] = ["ada", "bo", "cy"].map(|name| member(&club, name));
    obeys(&mut ada, "build Zebras from Legion; arena seats human, @bo, @cy teams Zebras");
    obeys(&mut bo, "build Yaks from Coven; join 1 team Yaks");
    let pry = |member: &mut Conversation| {
        let lines =
            ["matches", "who", "status", "map", "log", "look A1", "summary", "saves", "replays"];
        let mut heard = lines.map(|line| member.say(line).to_string()).concat();
        for other in ["ada", "bo"] {
            if member.say(&format!("watch {other}"))["ok"] == true {
                heard += &(member.reply.to_string() + &member.say("status").to_string());
                member.say("stop");
            }
        }
        heard
    };
    assert!(!pry(&mut ada).contains("Yaks") && !pry(&mut bo).contains("Zebras"));
    let heard = pry(&mut cy);
    assert!(!heard.contains("Yaks") && !heard.contains("Zebras"));

    obeys(&mut cy, "join 1");
    assert!(
        cy.reply["club"]["matches"][0]["terms"]
            .as_str()
            .unwrap()
            .starts_with("ranked, Zebras v Yaks v ")
    );
    for member in [&mut ada, &mut bo, &mut cy] {
        let why = refusal(member, "claim 1");
        assert!(why.contains("still has 3 days") || why.contains("your own move"), "{why}");
    }
}

#[test]
fn invitations_and_marks_cannot_flood_a_member() {
    let club = Player::new();
    let [mut ada, mut bo] = invited(&club);
    let count = |reply: &Value, kind: &str| {
        reply["events"].as_array().unwrap().iter().filter(|event| event["kind"] == kind).count()
    };
    obeys(&mut bo, "join");
    let marks = (0..50).filter(|_| ada.say("mark wait 3 1")["ok"] == true).count();
    assert_eq!((marks, count(bo.say("status"), "square_marked")), (6, 6));
    let mut notices = 0;
    for _ in 0..25 {
        ada.say("arena seats human, @bo");
        notices += count(bo.say("who"), "notice");
        ada.say("resign");
    }
    assert!((1..=4).contains(&notices), "{notices}");
    assert!(refusal(&mut ada, "arena seats human, @bo").contains("wait ten minutes"));
}

/// Each doorway and corner on the way east brings another guard into view.
const HALLS: &str = "type = 'annihilation'\nmap = '''
######################
#1..#a...#..d.#g....j#
#2..+....#....+......#
#...#.##...##.#..#...#
#3..+..b#..#e...#h...#
#4..#c..#....f#.#..i.#
######################
'''";

/// What every member, and a player who had given all the orders alone, must agree on.
fn board(reply: &Value) -> Value {
    let mut board =
        json!(["turn", "map", "units", "last_seen", "alarm", "outcome"].map(|field| &reply[field]));
    for unit in board[2].as_array_mut().unwrap() {
        unit.as_object_mut().unwrap().remove("owner");
    }
    board
}

fn enemies_in_view(reply: &Value) -> Vec<Value> {
    let is_a_threat = |unit: &&Value| unit["side"] == "enemy" && unit["state"] == "conscious";
    units(reply).filter(is_a_threat).map(|unit| unit["id"].clone()).collect()
}

/// Sends pairs of orders at the same moment. A third player gives those that were accepted, one at a time,
/// in the same mission alone. Returns how many orders were stopped by what the other had revealed.
fn race(pairs: usize) -> usize {
    let club = Player::new();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
    club.write_file("halls.toml", HALLS);
    let mut bo = member(&club, "bo");
    let (mut raced, mut overtaken) = (0, 0);
    for seed in 0.. {
        let start = |more| club.converse(&format!("new --mission halls.toml --seed {seed} {more}"));
        let [mut alone, mut ada] = ["--profile alone", "--profile ada --with bo"].map(start);
        obeys(&mut alone, "order 1 hold; order 2 hold; order 3 hold; order 4 hold");
        obeys(&mut ada, "order 1 hold; order 2 hold");
        obeys(&mut bo, "join 1; order 3 hold; order 4 hold");
        obeys(&mut ada, "status");
        while alone.reply["outcome"].is_null() && alone.reply["turn"].as_u64() < Some(5) {
            if raced == pairs {
                return overtaken;
            }
            let mut members = [&mut ada, &mut bo];
            // They never go west, so as to meet someone.
            let steps = members.each_ref().map(|member| {
                let mut steps = member.legal();
                steps.retain(|line| line.starts_with("step") && !line.ends_with('w'));
                steps.choose(&mut dice).cloned()
            });
            if let [Some(first), Some(second)] = steps {
                overtaken += race_one_pair(&mut members, [first, second], &mut alone);
                raced += 1;
            } else {
                members.iter_mut().for_each(|member| member.send("end"));
                members.iter_mut().for_each(|member| _ = member.hear());
                obeys(&mut alone, "end");
            }
            for member in members {
                assert_eq!(
                    board(member.say("status")),
                    board(&alone.reply),
                    "seed {seed}, pair {raced}"
                );
            }
        }
        ada.say("abandon");
        bo.say("abandon");
    }
    unreachable!("the seeds never run out")
}

fn race_one_pair(
    members: &mut [&mut Conversation; 2],
    lines: [String; 2],
    alone: &mut Conversation,
) -> usize {
    let seen = enemies_in_view(&alone.reply);
    members.iter_mut().zip(&lines).for_each(|(member, line)| member.send(line));
    let replies = members.each_mut().map(|member| member.hear().clone());
    let mut accepted: Vec<_> = (0..2).filter(|&index| replies[index]["ok"] == true).collect();

    // Whoever moved first has no event of the other's before their own.
    let trooper = |index: usize| lines[index].split(' ').nth(1).unwrap();
    let first_actor =
        replies[0]["events"].as_array().unwrap().iter().find_map(|event| event["actor"].as_str());
    accepted.sort_by_key(|&index| Some(trooper(index)) != first_actor);
    for index in accepted {
        assert!(
            enemies_in_view(&alone.reply).iter().all(|enemy| seen.contains(enemy)),
            "{}",
            lines[index]
        );
        obeys(alone, &lines[index]);
    }
    let is_overtaken = |reply: &&Value| {
        reply["error"].as_str().is_some_and(|why| why.contains("a friend moved first"))
    };
    replies.iter().filter(is_overtaken).count()
}

#[test]
fn orders_sent_at_the_same_moment_leave_everyone_with_the_same_board() {
    race(40);
}

#[test]
#[ignore = "it is long; .ci/run runs it"]
fn in_a_thousand_pairs_of_orders_none_is_lost_repeated_or_carried_out_on_an_unseen_danger() {
    assert!(race(1000) > 0);
}
