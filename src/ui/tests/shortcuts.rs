//! The keys that save steering, and the guards against a slip.

use super::*;
use crate::mission::{Label, Life, Unit};

const SCOUT: &str = "units.1 = { sneaking = true, items = ['blade', 'pistol'], skills = { stealth = 4, blade = 3 } }\n";

impl Sitting {
    fn trooper(&self, number: u8) -> &Unit {
        let view = self.interface.app.session.games.mission().unwrap().view();
        view.units().find(|unit| unit.label == Label::Trooper(number)).unwrap()
    }

    fn is_alarm_raised(&self) -> bool {
        self.interface.app.session.games.mission().unwrap().view().progress.alarm.is_raised()
    }

    fn duel(more: &str) -> Self {
        Self::at(setup("annihilation", "########## #1....a+b# #......### ##########", more, 1))
    }
}

#[test]
fn a_usual_move_is_three_keys_and_a_players_own_binding_keeps_its_key() {
    let mut sitting = Sitting::office();
    sitting.keys("g w").shows("Beside a cabinet").keys("q").shows("Beside a door").keys("Enter");
    assert_eq!(sitting.trooper(1).pos, (3, 2).into());

    let mut sitting =
        Sitting::with(setup("retrieval", OFFICE, KIT, 1), "hints = false\nkeys.log = 'q'");
    sitting.keys("g w").shows("Beside a door");
}

#[test]
fn a_wall_is_refused_as_a_goal_and_so_is_a_key_that_means_nothing() {
    let mut sitting = Sitting::office();
    sitting.keys("g k").shows("that is a wall").keys("Enter Esc ~").shows("does nothing here");
    assert!(!sitting.trooper(1).round.acted);
}

#[test]
fn an_enemy_out_of_reach_is_offered_with_a_square_and_the_quiet_way_comes_first() {
    let mut sitting = Sitting::duel(&format!("{SCOUT}units.a.facing = 'e'"));
    sitting
        .keys("f")
        .shows("After walking 4 steps: Takedown for 1 AP: 100%")
        .keys("Space")
        .says("raises the alarm");
    sitting.keys("Esc f Enter").shows("takes Gunner (a) down");
    assert!(!sitting.is_alarm_raised());
}

#[test]
fn a_takedown_names_those_who_will_see_it() {
    let more = format!("{SCOUT}units.a.facing = 'e'\nunits.b.facing = 'e'");
    Sitting::at(setup("annihilation", "######## #1a...b# ########", &more, 1))
        .keys("l")
        .says("seen by Gunner (b)");
}

#[test]
fn whatever_would_raise_the_alarm_says_so_once_before_it_is_done() {
    let more = "units.1 = { sneaking = true, items = ['pistol', 'grenade'], skills = { stealth = 4, light_firearms = 3, unarmed = 0 } }\nunits.a = { facing = 'e', patrol = [6, 2] }";
    for keys in ["f", "t"] {
        let mut sitting = Sitting::duel(more);
        assert!(!sitting.keys(keys).says("It raises the alarm").is_alarm_raised());
        assert!(sitting.keys("Enter").is_alarm_raised());
    }
    let mut sitting = Sitting::duel(more);
    sitting.keys("e Enter Tab e Enter").shows("Attack it first?").says("It raises the alarm");
    assert!(!sitting.is_alarm_raised());
    assert!(sitting.keys("Enter").is_alarm_raised());
}

#[test]
fn a_watched_square_is_marked_whatever_is_on_it_and_a_step_there_asks_first() {
    let more = format!("{SCOUT}units.a.facing = 'w'");
    let mut sitting =
        Sitting::with(setup("annihilation", "####### #1_.a.# #######", &more, 1), GLYPHS);
    sitting.shows("_×").keys("l").shows("would be noticed by Gunner (a)").keys("Enter");
    assert_eq!(sitting.trooper(1).pos, (1, 1).into());
}

#[test]
fn one_who_holds_is_not_asked_about_and_both_ways_of_ending_a_turn_ask_alike() {
    for end in ["e", "E"] {
        Sitting::office().keys(". 2 .").keys(end).shows("nothing this turn: Kim.");
        Sitting::office().keys(". 2 . 3 .").keys(end).shows("turn 2");
    }
}

#[test]
fn escape_does_not_open_the_menu_straight_after_a_refusal_or_a_window_that_closed_itself() {
    let more = format!("{KIT}\npiles = [{{ at = [3, 3], items = ['scanner'] }}]");
    for keys in ["Up", "3 l l Enter"] {
        let mut sitting = Sitting::at(setup("retrieval", OFFICE, &more, 1));
        sitting.keys(keys).keys("Esc").shows("[Esc] again to open the menu");
        sitting.keys("Esc").shows("Continue mission");
    }
    Sitting::office().keys("~ Esc").shows("Continue mission");
}

#[test]
fn the_medikit_offers_the_walk_and_the_woken_take_back_their_kit_with_one_key() {
    let more = "units.1.items = ['medikit']\nunits.2 = { unconscious = true, health = 3, items = [] }\n\
        piles = [{ at = [5, 1], items = ['helmet', 'light armour', 'grenade', 'blade', 'rifle'] }]";
    let mut sitting = Sitting::at(setup("annihilation", "######### #1...2+a# #########", more, 1));
    sitting.keys("H").shows("walk there first").keys("Enter");
    assert_eq!(sitting.trooper(2).life, Life::Conscious);
    let kit = &sitting.keys("e Enter 2 ;").trooper(2).kit;
    assert_eq!(kit.all().count(), 5);
    assert_eq!(kit.worn().count(), 2);
    assert!(kit.holds_a_gun());
    assert!(kit.free_hand().is_some());
}

#[test]
fn the_action_list_has_only_what_this_unit_could_do_and_leaves_the_map_in_view() {
    let mut sitting = Sitting::office();
    sitting.keys("a").shows("Use medikit").shows(">>");
    for action in ["Psionic", "Transform", "Reload", "Hack"] {
        sitting.does_not_show(action);
    }
}

#[test]
fn a_psion_takes_aim_with_every_pane_still_in_view() {
    let psion = "alarm = true\nunits.1 = { items = ['amplifier', 'pistol'], skills = { psionics = 4, light_firearms = 1 } }";
    let screen = Sitting::duel(psion).keys("f").shows("shock").screen();
    for words in ["Briefing", "Action points", "Pack", "1►Huang", "a! Gunner"] {
        assert!(screen.contains(words), "no {words} in\n{screen}");
    }
}

#[test]
fn the_overview_shows_both_ends_of_a_site_that_scrolls() {
    let map = format!("##### >.1.#{} #.$.# #####", " #...#".repeat(36));
    let screen =
        Sitting::at(setup("retrieval", &map, "", 1)).keys("O").shows("The whole site").screen();
    assert!(["1", ">", "$"].iter().all(|sign| screen.contains(sign)), "{screen}");
}

#[test]
fn a_debriefing_says_what_each_trooper_did_and_where_it_turned() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "##### #1a.# #####",
        &format!("{SCOUT}units.a.facing = 'e'"),
        1,
    ));
    play_out(&mut sitting.interface.app.session);
    sitting.keys("Space").shows("defeated 1,").keys("Tab").shows("Turn 1: Gunner (a) is killed");
}

#[test]
fn a_warning_at_the_end_of_a_turn_still_says_who_has_not_been_used() {
    let more = format!("{SCOUT}units.a = {{ facing = 'e', patrol = [2, 1] }}");
    Sitting::at(setup("annihilation", "####### #1..a.# #######", &more, 1))
        .keys("e Enter Tab e")
        .shows("will be noticed")
        .shows("These have done nothing this")
        .shows("turn: Huang.");
}

#[test]
fn a_shot_that_could_burst_a_tank_beside_a_friend_asks_first() {
    let more = "alarm = true\nunits.a.class = 'torch'";
    let sitting = |map| Sitting::at(setup("annihilation", map, more, 1));
    sitting("######### #1....2a# #########")
        .keys("f")
        .says("its tank will explode and hurt Rahman")
        .keys("Enter")
        .shows("Fire?");
    assert!(sitting("######### #12....a# #########").keys("f Enter").trooper(1).round.attacked);
}

#[test]
fn a_shot_at_a_canister_names_the_friends_in_its_blast_and_asks_first() {
    let mut sitting = Sitting::at(setup(
        "annihilation",
        "######### #1...2O## #.....+a# #########",
        "alarm = true",
        1,
    ));
    sitting.keys("X").shows("The blast will reach Rahman").keys("Enter").shows("Fire?");
}

#[test]
fn a_walk_that_is_stopped_short_says_why_and_enter_carries_it_on() {
    let map = "########## #1.......# ####.##### ####.##### ####a##### ##########";
    let more = format!("{SCOUT}units.a.facing = 's'");
    for start in ["g", "G"] {
        let mut sitting = Sitting::at(setup("annihilation", map, &more, 1));
        sitting.keys(start).keys("l l l l l l l Enter");
        sitting.says("Huang stopped. Gunner (a) comes into view. Enter carries on.");
        assert!(sitting.trooper(1).pos.x < 8);
        sitting.keys("Enter").shows("cursor").keys("Enter").does_not_show("stopped");
        assert_eq!(sitting.trooper(1).pos, (8, 1).into(), "{start}");
    }
}
