//! These tests hold whole conversations. The helpers here serve the modules below as well.

mod manual;
mod names;
mod routing;

use proptest::{prelude::*, test_runner::RngSeed};
use serde_json::{Value, json};
use strum::VariantArray;
use tempfile::tempdir;

use super::{
    commands::{MenuCommand, TextCommand},
    *,
};
use crate::{
    arena::Player,
    controller::{Order, Scoring},
    grid::Dir,
    mission::{ItemKind, Setup, SiteKind, Terrain},
    request::MenuItem,
    scenario::{Preference, Spec, generate},
    testing::{ErraticPlayer, Trial, any_mission, session_in, setup},
};

const VAULT: &str = "########## >1..+.$+a# #2.&###### ##########";

/// Starts a mission, types the input, and returns all that is printed.
fn converse(mission: Setup, style: ReplyStyle, input: &[u8]) -> String {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let mut output = Vec::new();
    let opening = session.start_mission(mission, Scoring::Recorded).unwrap();
    play(&mut session, style, opening, input, &mut output).unwrap();
    String::from_utf8(output).unwrap()
}

/// Returns the JSON reply that opens the conversation, and then the reply to each line.
fn replies(mission: Setup, input: &[u8]) -> Vec<Value> {
    converse(mission, ReplyStyle::Json, input)
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

/// Returns the JSON reply to each line, without the one that opens the conversation.
fn answers(session: &mut Session, input: &str) -> Vec<Value> {
    let mut output = Vec::new();
    play(session, ReplyStyle::Json, Vec::new(), input.as_bytes(), &mut output).unwrap();
    let replies = serde_json::Deserializer::from_slice(&output).into_iter();
    replies.skip(1).map(Result::unwrap).collect()
}

/// Returns what is said in return for some lines, all of which must be accepted.
#[track_caller]
fn told(session: &mut Session, input: &str) -> String {
    let mut sentences = Vec::new();
    for (line, reply) in input.lines().zip(answers(session, input)) {
        assert_eq!(reply["ok"], true, "{line}: {}", reply["error"]);
        for event in reply["events"].as_array().unwrap() {
            sentences.push(event["text"].as_str().unwrap().to_string());
        }
    }
    sentences.join("\n")
}

#[test]
fn a_whole_mission_can_be_played_by_ear() {
    let input = b"around 1\nroute 1 6 1\ngo 1 6 1\nlook 6 1\ngo 1 6 1\nstep 1 n\ntake 1 card\ngo 1 0 1\nend\nlook 1\ngo 1 0 1\n";
    insta::assert_snapshot!(converse(
        setup("retrieval", VAULT, "", 1),
        ReplyStyle::Sentences,
        input
    ));
}

#[test]
fn a_map_keeps_rows_that_are_alike() {
    let mission = setup("annihilation", "####### #1.#..# #..+.a# #..#### #..#### #######", "", 1);
    let said = converse(mission, ReplyStyle::Sentences, b"map");
    assert!(said.contains("\n#..####\n#..####\n#######"), "{said}");
}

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
    #![proptest_config(ProptestConfig { cases: 30, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_lines_get_one_reply_each(lines in prop::collection::vec(
        "(step|go|look|route|around|throw|take|attack|heal|march|open|react|end|places|rooms|doors|hold|new|help|options|build|buy|sell|copy|remove|drill|load|arena|abandon|\\PC{0,4})( (1|2|a|H|e|nw|0|7|999|-3|card|grenade|snap|\\PC{1,3})){0,4}", 60
    )) {
        prop_assert_eq!(replies(any_mission(3), (lines.join("\n") + "\n").as_bytes()).len(), 61);
    }
}

#[test]
fn a_listener_can_turn_from_a_match_to_a_mission_and_back() {
    let folder = tempdir().unwrap();
    let mut session = session_in(&folder);
    let mut output = Vec::new();
    session.start_mission(any_mission(1), Scoring::Recorded).unwrap();
    let mut setup = crate::arena::Setup::new(1);
    setup.seat(Player::Human);
    setup.seat(Player::Human);
    session.start_match(setup).unwrap();
    let input = b"resume mission\ncrouch 1\nresume arena\n";
    play(&mut session, ReplyStyle::Json, Vec::new(), &input[..], &mut output).unwrap();
    let replies = serde_json::Deserializer::from_slice(&output).into_iter::<Value>();
    let games: Vec<_> = replies.map(|reply| reply.unwrap()["game"].take()).collect();
    assert_eq!(games, ["arena", "mission", "mission", "arena"]);
}

#[test]
fn a_direction_can_be_typed_as_it_is_printed() {
    assert_eq!("north-east".parse(), Ok(Dir::NorthEast));
}

#[test]
fn every_item_of_the_menu_has_commands_that_are_understood_and_never_listed_as_legal() {
    let rows: Vec<_> = MenuCommand::VARIANTS.iter().flat_map(|command| command.help()).collect();
    for item in MenuItem::VARIANTS {
        assert!(rows.iter().any(|(listed_under, _)| listed_under == item), "{item}");
    }
    let input: String = MenuCommand::VARIANTS.iter().map(|name| format!("{name}\n")).collect();
    let replies = replies(setup("retrieval", VAULT, "", 1), input.as_bytes());
    assert_eq!(replies.len(), input.lines().count(), "each is answered, until quit");
    for reply in replies {
        assert!(!reply["error"].to_string().contains("there is no command"), "{}", reply["error"]);
        let mut legal = reply["legal"]
            .as_array()
            .unwrap()
            .iter()
            .filter_map(|line| line.as_str()?.split(' ').next());
        assert!(legal.all(|verb| MenuCommand::named(verb).is_none()));
    }
}

#[test]
fn a_new_mission_takes_its_options_with_or_without_their_names_and_a_bad_one_changes_nothing() {
    let input = b"new --type heist --difficulty hard --seed 7\nnew hard heist seed 7\nnew type siege\nnew fast\n";
    let replies = replies(setup("retrieval", VAULT, "", 1), input);
    for reply in &replies[1..] {
        assert!(reply["type"] == "heist" && reply["difficulty"] == "hard" && reply["seed"] == 7);
    }
    assert!(replies[3]["error"].as_str().unwrap().contains("is not one of: annihilation"));
    assert!(replies[3]["error"].as_str().unwrap().contains("for 'type'"));
    assert!(replies[4]["error"].as_str().unwrap().contains("The options are"));
}

#[test]
fn a_unit_answers_to_a_name_that_is_its_alone() {
    let names = "units.1.name = 'Ada Osei'\nunits.2.name = 'Bo Osei'";
    let replies = replies(setup("retrieval", VAULT, names, 1), b"step ada e\nstep Osei e\n");
    assert_eq!(replies[1]["units"][0]["x"], 2);
    assert!(replies[2]["error"].as_str().unwrap().contains("expected one of your units"));
}

#[test]
fn drills_and_help_name_commands_and_never_keys() {
    let input = b"drill 3\nhelp start\nhelp arena\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    assert!(heard.contains("[watch] sets it for all") && heard.contains("the turn with [end]"));
    assert!(!heard.contains('{') && !heard.contains("cursor"), "{heard}");
}

#[test]
fn waiting_in_the_breach_drill_brings_the_warning_that_it_promises() {
    let input = format!("drill 10\nend\n{}", "react hold\n".repeat(6));
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input.as_bytes());
    assert_eq!(heard.matches("the enemy means to come through here next").count(), 2, "{heard}");
}

#[test]
fn the_floor_plan_and_the_news_are_told_in_words() {
    let mission = setup(
        "retrieval",
        "########## >1..+.$.a# #2.&###### ##########",
        "units.a.order = 'hold'",
        1,
    );
    let input = b"rooms\ndoors\nplaces 1\nroute 1 room 2\ngo 1 3 2\nmarch room 2\n";
    insta::assert_snapshot!(converse(mission, ReplyStyle::Sentences, input));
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

#[test]
fn help_on_a_command_says_what_it_does_and_what_its_options_are() {
    let input =
        b"help march\nhelp new\nhelp arena teams\narena seed 1\nhelp hold\nmoves\nlook b1\n";
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input);
    for wanted in [
        "ending turns as needed",
        "type: annihilation,",
        "teams: Each seat",
        "until it is threatened",
    ] {
        assert!(heard.contains(wanted), "{wanted}: {heard}");
    }
    assert!(heard.contains("x can be") && !heard.contains("Cannot"), "{heard}");
}

#[test]
fn what_the_game_names_is_understood() {
    let mission =
        setup("retrieval", "####### >1.$.a# #2##### #######", "units.a.order = 'hold'", 1);
    let replies =
        replies(mission, b"look auxiliary a\nlook Auxiliary a\nattack 1 2\nattack 1 auxiliary a\n");
    let errors: Vec<_> = replies.iter().map(|reply| reply["error"].as_str()).collect();
    assert!(errors[3].unwrap().ends_with("that is a friend"));
    assert_eq!([errors[1], errors[2], errors[4]], [None; 3]);
    let alone = setup("retrieval", "###### >1..$# ######", "", 1);
    assert_eq!(self::replies(alone, b"go 1 card")[1]["units"][0]["x"], 4);
}

#[test]
fn a_match_is_told_with_names_odds_threats_handovers_and_a_summary() {
    let input = format!(
        "build Mine\nbuy 1 arrow\nbuy 1 longbow\nname 1 Old Ada\nbuy 1 sling\n\
         arena seats human,human teams Mine,Mine size 8 seed 1\nthreats\nlook old ada\n{}summary\nscores\n",
        "targets\nadvance\n".repeat(60)
    );
    let heard = converse(setup("retrieval", VAULT, "", 1), ReplyStyle::Sentences, input.as_bytes());
    for wanted in [
        "Unit 1: Old Ada, with Arrow, Longbow. Shooter: HP 3, move 4, pace",
        "there is no talent \"sling\"",
        "It can move out of reach to these squares.",
        "Over to Mine (B).",
        "Arrow, range 8",
        "% for 1 damage",
        "Old Ada's Arrow hits",
        "for 1 (2 HP left).",
        "dealt 3, felled 1",
        "Arena: 1 played",
    ] {
        assert!(heard.contains(wanted), "{wanted}: {heard}");
    }
    assert!(!heard.contains("(0, +2)"), "transforms are for the preview and the log");
}

#[test]
fn a_fixture_is_a_goal_and_a_kind_of_enemy_has_help() {
    let map = "########## >1....&+a# #.......## ##########";
    let more = "piles = [{ at = [6, 1], items = ['card'] }]\nrooms = [{ at = [1, 1], name = 'great hall' }]";
    let input = "route 1 the great hall\nroute 1 cabinet\nroute 1 the marked cabinet\nhelp walker\nhelp club\nroute 1 terminal\n";
    let replies = replies(setup("retrieval", map, more, 1), input.as_bytes());
    let taken: Vec<_> = replies.iter().map(|reply| reply["ok"] == true).collect();
    assert_eq!(taken, [true, true, true, true, true, true, false]);
    assert_eq!(replies[6]["error"], "no terminal is known");
}

#[test]
fn a_hack_is_heard_in_the_status_and_resigning_never_gives_up_a_tour() {
    let mission = setup(
        "annihilation",
        "####### #1*#.a# #..+..# #######",
        "units.1.skills = { technician = 2 }",
        1,
    );
    let heard = converse(
        mission,
        ReplyStyle::Sentences,
        b"hack 1 e\nstatus\ntour\narena\nresign tour\nresume tour\n",
    );
    assert!(heard.contains("was at 5 1 on turn 1"), "{heard}");
    assert_eq!(heard.matches("Cannot:").count(), 1, "{heard}");
    assert!(heard.contains("did not expect \"tour\""));
}

fn heard(map: &str, more: &str, input: &str) -> String {
    converse(setup("annihilation", map, more, 1), ReplyStyle::Sentences, input.as_bytes())
}

#[track_caller]
fn assert_heard(map: &str, more: &str, input: &str, expected: &str) {
    let said = heard(map, more, input);
    assert!(said.contains(expected), "no \"{expected}\" in\n{said}");
}

#[test]
fn a_takedown_that_may_not_kill_says_so_and_one_that_does_not_is_told_as_a_wound() {
    let more = "units.1 = { sneaking = true, items = ['blade'], skills = { stealth = 4, blade = 1 } }\n\
        units.a = { facing = 'e', endurance = 12, max_health = 60, items = ['medium_armour'] }";
    assert_heard("##### #1a.# #####", more, "targets 1", "so it may not kill");
    let said = heard("##### #1a.# #####", more, "attack 1 a");
    assert!(said.contains("lunges at") && !said.contains(" down."), "{said}");
}

#[test]
fn a_guard_is_said_to_notice_the_one_that_it_does() {
    let more = "units.1 = { sneaking = true, skills = { stealth = 4 } }\nunits.a.facing = 'w'";
    assert_heard("######### #21+...a# #########", more, "open 1 e", "has noticed Rahman");
}

#[test]
fn a_scan_and_a_hack_say_where_they_have_found_things() {
    let more = "units.1 = { items = ['scanner'], skills = { technician = 2 } }";
    assert_heard("######## #1+.a..# ########", more, "scan 1", "At 4 1, 3 east of Huang");
    let said = converse(
        setup("retrieval", "######## >1*##### #.+.$.a# ########", more, 1),
        ReplyStyle::Sentences,
        b"hack 1 e",
    );
    assert!(said.split_once("hacks in").unwrap().1.contains("at 4 2."), "{said}");
}

#[test]
fn the_sum_of_ap_comes_to_what_a_unit_has() {
    let more = "difficulty = 'easy'\nunits.1.items = ['stimulant']\nunits.2.unconscious = true";
    assert_heard("####### #12.+a# #######", more, "inject 1\nlook 1", "AP this turn: 5 =");
    assert_heard("####### #1H.+a# #######", "", "untie 1 H1\nlook H1", "No AP until next turn.");
}

#[test]
fn a_route_that_is_refused_names_the_lock_or_the_vent() {
    for (way, why) in
        [('L', "cannot pass the locked door at 3 1"), ('V', "must crouch for the vent at 3 1")]
    {
        assert_heard(&format!("########## #1.{way}...+a# ##########"), "", "go 1 5 1", why);
    }
}

#[test]
fn an_item_can_be_given_by_the_name_that_the_game_prints() {
    let more = "units.1.items = ['smoke_grenade']";
    assert_heard("######### #1....+a# #########", more, "throw 1 smoke grenade 4 1", "goes off");
}

#[test]
fn every_item_and_all_notable_ground_have_help_under_what_is_typed_for_them() {
    let items = ItemKind::portable().map(ItemKind::id);
    let ground = Terrain::all()
        .filter(|ground| ground.about().is_some())
        .map(|ground| ground.spec().name.as_str());
    for name in items.chain(ground).chain(["switch", "sentry"]) {
        let said = heard(VAULT, "", &format!("help {name}"));
        assert!(!said.contains("no help on"), "{name}");
    }
}

#[test]
fn every_cave_of_a_mine_has_a_way_out() {
    let spec = Spec { site: Preference::Exactly(SiteKind::Mine), ..Spec::training(1) };
    let said = converse(generate(&spec), ReplyStyle::Sentences, b"rooms");
    let rooms: Vec<_> = said.lines().filter(|line| line.starts_with("Room ")).collect();
    assert!(rooms.len() > 4 && rooms.iter().all(|room| room.contains("Ways out")), "{said}");
}

#[test]
fn an_enemy_is_placed_by_a_trooper_who_has_just_fallen() {
    let more = "alarm = true\nunits.1 = { health = 1, order = 'hold' }";
    let said = heard("###### #1..a# ######", more, &"end\n".repeat(9));
    assert!(
        said.lines().filter(|line| line.contains(" a is ")).all(|line| line.contains("of Huang")),
        "{said}"
    );
    assert!(said.contains("Score 0"), "{said}");
}
