//! What a bot is told, and what it may send.

use super::*;

#[test]
fn a_map_keeps_its_blanks_in_the_events_of_json() {
    let reply = &replies(setup("retrieval", VAULT, "", 1), b"map")[1];
    assert_eq!(reply["events"][1]["text"], ">...+  + #");
}

#[test]
fn json_holds_the_squads_knowledge_and_nothing_more() {
    let reply = &replies(setup("retrieval", VAULT, "", 1), b"step 1 e")[1];
    assert_eq!(reply["map"], json!(["##########", ">...+  + #", "#..&######", "##########"]));
    let units: Vec<_> = reply["units"]
        .as_array()
        .unwrap()
        .iter()
        .map(|unit| json!([unit["id"], unit["side"], unit["x"], unit["ap"]]))
        .collect();
    assert_eq!(units, [json!(["1", "squad", 2, 3]), json!(["2", "squad", 1, 4])]);
    assert_eq!(
        [&reply["ok"], &reply["turn"], &reply["outcome"], &reply["items"]],
        [&json!(true), &json!(1), &json!(null), &json!([])]
    );
    assert!(reply["legal"].as_array().unwrap().contains(&json!("undo")));
}

#[test]
fn end_returns_at_a_reaction_with_only_answers_legal() {
    let mission = setup("annihilation", "######### #1..+..a# #########", "alarm = true", 1);
    let reply = &replies(mission, b"overwatch 1\nend")[2];
    assert_eq!(reply["pending"]["target"], "a");
    assert!(
        reply["legal"]
            .as_array()
            .unwrap()
            .iter()
            .all(|line| line.as_str().unwrap().starts_with("react "))
    );
    assert!(reply["units"][1]["side"] == "enemy" && reply["units"][1].get("ap").is_none());
}

#[test]
fn a_bad_line_gets_a_full_reply_and_changes_nothing() {
    let mut input = b"\n\xff\xfe\nfly 1\nstep 9 e\nstep 1\nstep 1 n\ngo 1 -1 99999\nattack 1 a\n\
        end now\nreact wait\nundo\n"
        .to_vec();
    input.extend([b'x'; 5000]);
    let replies = replies(setup("retrieval", VAULT, "", 1), &input);
    assert_eq!(replies.len(), 13);
    for reply in &replies[1..] {
        assert!(reply["ok"] == false && reply["error"].is_string());
        assert_eq!(
            [&reply["units"], &reply["legal"]],
            [&replies[0]["units"], &replies[0]["legal"]]
        );
    }
}

#[test]
fn every_legal_command_reads_back_as_it_is_spelt() {
    for seed in 0..6 {
        let mut game = Trial::of(any_mission(seed));
        let mut player = ErraticPlayer::new(seed);
        for _ in 0..120 {
            let Some(side) = game.mission.to_move() else { break };
            let view = game.view();
            for command in view.legal() {
                assert_eq!(
                    mission::parse(&view, &mission::spell(&view, command)),
                    Ok(Order::Command(command))
                );
            }
            let command = player.decide(&game.mission.view(side));
            game.mission.execute(command, Default::default()).unwrap();
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: crate::testing::cases(8, 30) as u32, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_lines_get_one_reply_each(lines in prop::collection::vec(
        "(step|go|look|route|around|throw|take|attack|heal|march|open|react|end|places|rooms|doors|hold|new|help|options|build|buy|sell|copy|remove|drill|load|arena|abandon|\\PC{0,4})( (1|2|a|H|e|nw|0|7|999|-3|card|grenade|snap|\\PC{1,3})){0,4}", 60
    )) {
        prop_assert_eq!(replies(any_mission(3), (lines.join("\n") + "\n").as_bytes()).len(), 61);
    }
}

#[test]
fn a_bot_needs_no_prose() {
    let more = "alarm = true\nunits.a = { order = 'hold', max_health = 99 }";
    let replies = replies(
        setup("annihilation", "######## #1..a/.# #.###### ########", more, 1),
        b"attack 1 a snap\nstep 1 s\n",
    );
    let offered = replies[0]["attacks"]
        .as_array()
        .unwrap()
        .iter()
        .find(|attack| attack["command"] == "attack 1 a snap")
        .unwrap();
    let blows: Vec<_> = replies[1]["events"]
        .as_array()
        .unwrap()
        .iter()
        .filter(|event| event["kind"] == "attacked")
        .collect();
    assert!(blows.len() == 2 && offered["ap"] == 2);
    for blow in &blows {
        assert_eq!(
            json!([blow["actor"], blow["target"], blow["x"], blow["y"], blow["chance"]]),
            json!(["1", "a", 4, 1, offered["chance"]])
        );
    }
    let own = &replies[1]["units"][0];
    let foe = &replies[1]["units"][1];
    assert_eq!(
        blows.iter().map(|blow| blow["damage"].as_i64().unwrap()).sum::<i64>(),
        99 - foe["health"].as_i64().unwrap()
    );
    assert_eq!(
        json!([own["attacked"], own["reacted"], own["skills"]["light_firearms"], own["perks"]]),
        json!([true, false, 3, []])
    );
    assert_eq!(
        json!([replies[2]["last_seen"][0]["turn"], replies[2]["objectives"][0]["count"]]),
        json!([1, 0])
    );
}
