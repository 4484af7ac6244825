//! Playing a mission by keys.

use ratatui::{layout::Rect, widgets::Widget};

use super::*;
use crate::{
    controller::Entry,
    mission::{Life, UnitId},
    ui::widgets::LogPane,
};

#[test]
fn an_impossible_order_says_why_and_leaving_early_asks_first() {
    Sitting::office()
        .keys("Up")
        .shows("a wall is in the way")
        .keys("2 Left")
        .shows("cannot come back")
        .keys("Enter")
        .shows("2►");
    Sitting::office().keys("2 Left Down Enter").shows("leaves by the exit");
}

#[test]
fn the_action_menu_aims_the_attack_that_was_chosen() {
    let mut sitting = Sitting::at(setup("annihilation", "####### #1...a# #######", "", 1));
    sitting.keys("a Down Enter Enter").shows("fires a snap shot");
}

#[test]
fn a_held_end_key_never_ends_two_turns() {
    let mut sitting = Sitting::with(setup("retrieval", OFFICE, KIT, 1), "confirmations = false");
    sitting.keys("e e e e e").shows("turn 2").keys("Tab e Tab").shows("turn 3");
    Sitting::office()
        .keys("e")
        .shows("These have done nothing this turn")
        .keys("Down Enter")
        .keys("m")
        .shows("comes off overwatch");
}

#[test]
fn the_enemy_turn_pauses_on_one_question() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "######### #1..+..a# #2..#...# #########",
        "alarm = true\nunits.a.max_health = 60",
        1,
    ));
    insta::assert_snapshot!("reaction", sitting.keys("E Enter").shows("Attack it first?").screen());
    sitting.keys("Enter").shows("reacts, ");
}

#[test]
fn a_cabinet_opens_the_inventory_and_one_key_takes_from_it() {
    let more = format!("{KIT}\npiles = [{{ at = [3, 3], items = ['scanner'] }}]");
    Sitting::at(setup("retrieval", OFFICE, &more, 1))
        .keys("3 l l")
        .shows("Cabinet scanner")
        .keys("Enter")
        .shows("Pack: scanner");
}

#[test]
fn hints_show_once_and_follow_a_rebinding() {
    let mut sitting =
        Sitting::with(setup("retrieval", OFFICE, KIT, 1), "keys.end_turn = 'F5'\nkeys.heal = 'M'");
    sitting
        .shows("F5 end turn")
        .says("heal them with [M]")
        .keys("c c c")
        .says("heal them with [M]");
    sitting.keys("c").shows("[F5] ends the turn");
    sitting.keys("c c c c").does_not_show("Hint");
}

#[test]
fn the_hint_on_marked_squares_comes_before_that_on_a_new_kind() {
    let more = "alarm = true\nunits.a.class = 'marksman'\nunits.1.order = 'hold'";
    let duel = setup("annihilation", "########## #1......a# #........# ##########", more, 1);
    let mut sitting = Sitting::with(duel, "animation = 'none'\nconfirmations = false");
    sitting
        .shows("Hint: A Marksman")
        .keys("e")
        .shows("Hint: An attack will hit the marked squares");
}

#[test]
fn five_enemies_under_a_wide_map_are_all_named() {
    let wall = "#".repeat(25);
    let floor = format!("#{}# ", ".".repeat(23)).repeat(8);
    let map = format!("{wall} >1.....a.b.c.d.e....$.$.# {floor}{wall}");
    let screen = Sitting::at(setup("heist", &map, "alarm = true", 1)).screen();
    let is_named = |label| screen.contains(&format!("{label}! Gunner"));
    assert!(('a'..='e').all(is_named), "{screen}");
}

#[test]
fn picking_up_with_full_hands_stows_something_first() {
    let more = format!("{KIT}\npiles = [{{ at = [1, 1], items = ['card'] }}]");
    Sitting::at(setup("retrieval", OFFICE, &more, 1))
        .keys(",")
        .shows("puts the frag grenade in their pack")
        .shows("takes the data card");
}

#[test]
fn a_grenade_on_a_friend_asks_first() {
    Sitting::office()
        .keys("t Enter")
        .shows("The blast will reach")
        .keys("Enter")
        .shows("Pistol, grenade");
    Sitting::office().keys("t Enter Down Enter m").shows("goes off");
}

#[test]
fn every_line_of_the_action_menu_has_a_key_that_does_the_same() {
    let more =
        "units.1 = { class = 'juggernaut', items = ['scanner', 'stimulant'] }\nunits.2.morale = 2";
    let sitting = || Sitting::at(setup("retrieval", OFFICE, more, 1));
    for (key, result) in [
        ("S", "even through walls"),
        ("I", "a stimulant"),
        ("T", "locks down"),
        ("C Enter", "rallies"),
    ] {
        sitting().keys(key).shows(result);
        sitting().keys("a").keys(key).shows(result);
    }
    let mut turret = sitting();
    turret.keys("T g").shows("locked down").keys("a");
    while !turret.screen().contains("► g Go to a square") {
        turret.keys("Down");
    }
    turret.says("Go to a square: is locked down");
}

#[test]
fn aiming_warns_of_those_who_could_strike_first() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "####### #1...a# #######",
        "alarm = true\nunits.a.order = 'aimed'",
        1,
    ));
    // The snap shot comes first, since it draws no fire.
    sitting.says("If you move, you may be attacked by Gunner (a) (");
    sitting.keys("f").shows("Snap shot").does_not_say("attacked first");
    while !sitting.screen().contains("Aimed shot") {
        sitting.keys("Space");
    }
    sitting.says("You may be attacked first by Gunner (a) (");
    sitting.keys("Esc g l l").says("You may be attacked first by Gunner (a) (");
    sitting.keys("Esc l").shows("reacts, ").does_not_say("If you move");
    sitting.keys("f").shows("next target").does_not_say("attacked first");
}

#[test]
fn aiming_starts_on_the_enemy_who_can_be_finished_and_never_on_a_camera_before_a_guard() {
    let more = "alarm = true\nunits.a.class = 'camera'\nunits.b.order = 'hold'\nunits.c = { order = 'hold', health = 2 }";
    let map = "####### #1a...# #..b..# #...c.# #######";
    Sitting::at(setup("annihilation", map, more, 1)).keys("f").shows("Gunner (c): health 2/20");
}

#[test]
fn an_animation_does_not_give_away_its_end() {
    let duel = setup(
        "annihilation",
        "######## #1....a# #2....b# ########",
        "alarm = true\nunits.1.order = 'hold'\nunits.2.order = 'hold'",
        1,
    );
    let mut sitting = Sitting::with(duel, "hints = false");
    let unhurt = |sitting: &mut Sitting| sitting.screen().matches("20/20 ●").count();
    sitting.keys("e Enter").shows("skip");
    assert_eq!(unhurt(&mut sitting), 2);
    assert!(unhurt(sitting.keys("Space")) < 2);
}

#[test]
fn everyone_off_screen_gets_a_pointer_and_so_does_the_exit() {
    let top = "####### >..2..# #..3..#";
    let hall = " #.....#".repeat(30);
    let mut sitting =
        Sitting::at(setup("retrieval", &format!("{top}{hall} #..1.$# #######"), "", 1));
    sitting.shows("2▲").shows("3▲").shows(">▲").keys("2").shows("1▼").shows("$▼");
}

#[test]
fn a_long_prompt_is_never_cut() {
    let mut sitting =
        Sitting::at(setup("annihilation", "########## #12345.+a# ##########", "alarm = true", 1));
    let screen = sitting.keys("E Enter").shows("Attack it first?").screen();
    assert_eq!(screen.matches("% to hit.").count(), 5, "{screen}");
    sitting.says("Esc: don't fire this turn.");
    // What a hit would do is left out only where there is no room for it.
    let roomy = text_of(&sitting.picture(160, 48));
    assert_eq!(roomy.matches("hit does").count(), 5, "{roomy}");
}

#[test]
fn a_story_with_no_room_in_the_briefing_opens_the_log() {
    let wide = format!(
        "{0} >1{1}$# {2}{0}",
        "#".repeat(28),
        ".".repeat(24),
        format!("#{}# ", ".".repeat(26)).repeat(9)
    );
    let story = "Rebels hold the relay, and its cipher keys, and they mean to keep both of them. \
                 Nobody else knows of it yet.";
    Sitting::at(setup("retrieval", &wide, &format!("briefing = '{story}'"), 1))
        .shows("B: read all")
        .shows("Nobody else knows of it yet.");
}

#[test]
fn a_loss_shows_its_turning_points() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "###### #1.ab# ######",
        "alarm = true\nunits.1.health = 1",
        1,
    ));
    play_out(&mut sitting.interface.app.session);
    sitting
        .keys("Space")
        .shows("MISSION FAILED")
        .shows("Win a mission to see a chart")
        .keys("Tab")
        .shows("Turn 1: Huang is killed");
}

#[test]
fn news_that_overflows_the_log_keeps_what_matters() {
    let hold = "alarm = true\nunits.1 = { order = 'hold', health = 1 }\nunits.2 = { order = 'hold', max_health = 99 }";
    let mut sitting =
        Sitting::at(setup("annihilation", "######### #1...abc# #2...def# #########", hold, 1));
    sitting.keys("e Enter").shows("more: press m").shows("Huang is killed");
}

#[test]
fn a_march_is_planned_with_one_key_for_all_to_sneak() {
    let mut sitting = Sitting::office();
    sitting.keys("G s").shows("1~").shows("2~").shows("3~");
    sitting.keys("G").shows("all run").keys("s").does_not_show("~");
}

#[test]
fn a_step_into_a_terminal_offers_to_hack_it() {
    let at_terminal = |more| Sitting::at(setup("annihilation", "###### #*1+a# ######", more, 1));
    at_terminal("").keys("h").shows("needs Technician skill");
    at_terminal("units.1.skills = { technician = 2 }").keys("h Enter").shows("hacks in");
}

#[test]
fn it_is_plain_who_can_see_an_enemy_and_from_where() {
    let map = "######### #1.....a# ##.###### #2.###### #########";
    let mut sitting = Sitting::at(setup("annihilation", map, "units.a.order = 'hold'", 1));
    sitting.shows("%").keys("2").shows("a! Gunner").does_not_show("%");
    sitting.keys("g l k k").shows("From there you can see Gunner (a)");
}

#[test]
fn the_view_takes_in_an_enemy_if_it_can() {
    let hall = |rows| " #...#".repeat(rows);
    let map = format!("#####{} #.1.#{} #.a.#{} #####", hall(12), hall(11), hall(12));
    Sitting::at(setup("annihilation", &map, "", 1)).does_not_show("a▼");
}

#[test]
fn the_medikit_offers_the_worst_off_first() {
    let more = "units.1 = { items = ['medikit'], health = 15 }\nunits.2.health = 2";
    Sitting::at(setup("retrieval", OFFICE, more, 1))
        .keys("H")
        .shows("► Use medikit: Rahman, health 2/20");
}

#[test]
fn going_to_a_cabinet_walks_up_to_it_and_going_again_opens_it() {
    Sitting::office()
        .keys("3 g l l Enter g l")
        .shows("You are already beside it")
        .keys("Enter")
        .shows("finds nothing");
}

#[test]
fn a_camera_is_not_counted_among_those_that_a_trooper_put_out() {
    let more = "units.a.class = 'camera'\nunits.1 = { items = ['blade'], skills = { blade = 6 } }";
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "####### #1a#### #..+b.# #######",
        &format!("{more}\nunits.a.facing = 'e'"),
        1,
    ));
    let mission = sitting.keys("l Enter").interface.app.session.games.mission().unwrap();
    assert_eq!(mission.chronicle.describe(UnitId::default()).unwrap(), "hit 1 of 1");
    assert!(mission.view().in_view().all(|contact| contact.figure.life == Life::Dead));
}

#[test]
fn a_log_that_opens_in_the_middle_of_a_sentence_says_so() {
    let sitting = Sitting::office();
    let entry = Entry::notice(format!("One {}.", "and another ".repeat(9)));
    let opening = |height| {
        let mut buf = Buffer::empty(Rect::new(0, 0, 80, height));
        LogPane::new(&sitting.interface.app, [&entry]).render(buf.area, &mut buf);
        buf[(0, 1)].symbol().to_string()
    };
    assert_eq!([2, 3].map(opening), ["…", " "]);
}

#[test]
fn the_exit_key_leads_the_whole_squad_out_even_with_the_job_undone() {
    let mut sitting = Sitting::at(setup("retrieval", "######## >.12.+$# ########", "", 1));
    sitting.keys("> Enter").shows("the squad cannot come back").keys("Down Enter");
    assert_eq!(sitting.interface.app.session.games.mission().unwrap().view().active().count(), 0);
}

#[test]
fn finishing_first_says_who_could_be_woken() {
    let more =
        "units.1.items = ['medikit']\nunits.2.unconscious = true\nunits.a.unconscious = true";
    let mut mission = setup("annihilation", "###### >12.a# ######", more, 1);
    mission.brief.rules.everyone_out = true;
    let mut sitting = Sitting::at(mission);
    sitting.keys("F").shows("Rahman will come home with a lasting scar");
    assert!(sitting.interface.app.session.games.is_mid_mission());
    assert!(!sitting.keys("Down Enter").interface.app.session.games.is_mid_mission());
}

#[test]
fn the_log_says_that_a_kill_close_by_cost_sanity() {
    let more =
        "units.1 = { items = ['blade'], sneaking = true }\nunits.a = { facing = 'e', health = 1 }";
    Sitting::at(setup("annihilation", "####### #1a.+b# #######", more, 1))
        .keys("l Enter")
        .shows("sanity from seeing a death");
}

#[test]
fn a_grenade_beside_a_canister_names_the_friend_beyond_it() {
    let map = "########## #1...O2+a# ##########";
    Sitting::at(setup("annihilation", map, "units.1.items = ['grenade']", 1))
        .keys("t l l l")
        .shows("It will reach Rahman");
}

#[test]
fn a_refusal_takes_the_place_of_the_objection_that_foretold_it() {
    let mut sitting = Sitting::office();
    sitting.keys("g k").shows("Cannot: that is a wall");
    sitting.keys("Enter").does_not_show("Cannot:").shows("Huang:");
}

#[test]
fn a_custom_mission_whose_twist_cannot_apply_says_why_and_does_not_start() {
    let mut sitting = Sitting::office();
    sitting.keys("Esc 4 Enter Down Right").shows("Annihilation");
    sitting.keys(&"Down ".repeat(11)).keys(&"Right ".repeat(7)).shows("Exit elsewhere");
    sitting.keys("Enter").shows("The twist far_exit cannot apply").shows("Custom mission");
}
