//! Games and their news, told in sentences.

use super::*;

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
        "It is safe if it moves to one of these squares.",
        "Over to Mine (B).",
        "Arrow, range 8",
        "% to hit for 1 damage",
        "Old Ada's Arrow hits",
        "for 1 damage (2 HP left).",
        "dealt 3 damage, took 2, healed 0, defeated 1 unit",
        "Arena: 1 played",
    ] {
        assert!(heard.contains(wanted), "{wanted}: {heard}");
    }
    assert!(!heard.contains("+2 inertia"), "transforms are for the preview and the log");
}

#[test]
fn a_takedown_that_may_not_kill_says_so_and_one_that_does_not_is_told_as_a_wound() {
    let more = "units.1 = { sneaking = true, items = ['blade'], skills = { stealth = 4, blade = 1 } }\n\
        units.a = { facing = 'e', endurance = 12, max_health = 60, items = ['medium_armour'] }";
    assert_heard("##### #1a.# #####", more, "targets 1", "so it may not kill");
    let said = heard("##### #1a.# #####", more, "attack 1 a");
    assert!(said.contains("tries to take down") && !said.contains(" down."), "{said}");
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
    assert_heard(
        "####### #12.+a# #######",
        more,
        "inject 1\nlook 1",
        "Action points this turn: 5 (5 base).",
    );
    assert_heard(
        "####### #1H.+a# #######",
        "",
        "untie 1 H1\nlook H1",
        "No action points until next turn.",
    );
}

#[test]
fn a_route_that_is_refused_names_the_lock_or_the_vent() {
    for (way, why) in
        [('L', "cannot pass the locked door at 3 1"), ('V', "cannot pass the vent at 3 1")]
    {
        assert_heard(
            &format!("########## #1.{way}...+a# ##########"),
            "units.1.items = ['heavy_armour']",
            "go 1 5 1",
            why,
        );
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
    let placings: Vec<_> = said.lines().filter(|line| line.contains(". Gunner (a) is ")).collect();
    assert!(
        !placings.is_empty() && placings.iter().all(|line| line.contains("of Huang")),
        "{said}"
    );
    assert!(said.contains("Score 0"), "{said}");
}

#[test]
fn looking_at_a_square_says_which_friends_a_grenade_there_would_catch() {
    let kit = "units.1.items = ['grenade']\nunits.2.name = 'Okoro'";
    let said = heard("########## #1...O2+a# ##########", kit, "look 4 1");
    let warning = said.lines().find(|line| line.contains("throw 1 grenade 4 1:"));
    assert!(warning.is_some_and(|warning| warning.contains("Okoro")), "{said}");
}
