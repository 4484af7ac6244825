//! Sneaking, suspicion and the alarm.

use super::SCOUT;
use crate::{
    grid::Pos,
    mission::*,
    testing::{Trial, setup},
};

fn awareness(game: &Trial, unit: &str) -> Awareness {
    game.unit(unit).vigilance.awareness()
}

#[test]
fn a_sneak_is_noticed_within_a_distance_that_the_shading_shows() {
    for (stealth, alarm, within) in [(0, false, 5), (2, false, 3), (6, false, 2), (3, true, 5)] {
        let more = format!(
            "alarm = {alarm}\nunits.a = {{ order = 'hold', facing = 'w' }}\nunits.1 = {{ sneaking = true, speed = 12, skills = {{ stealth = {stealth} }} }}"
        );
        let mut game = Trial::new("########### #1.......a# ###########", &more);
        let shaded = game.view().exposure(game.unit("1"));
        while !game.notices("a", "1") {
            assert!(!shaded.contains(game.unit("1").pos));
            game.run("step 1 e");
        }
        assert!(shaded.contains(game.unit("1").pos));
        assert_eq!(9 - game.pos("1").0, within);
    }
}

#[test]
fn a_sneaking_enemy_is_no_target_until_it_attacks() {
    let mut game = Trial::new(
        "############ #1........a# ############",
        "units.a = { sneaking = true }\nalarm = true",
    );
    assert_eq!(game.view().in_view().count(), 0);
    assert!(game.run("end; attack a 1 snap").contains(&"spotted"));
}

#[test]
fn doors_and_running_make_an_enemy_suspicious_for_a_while_and_sneaking_does_not() {
    let map = "####### #1+...# #####+# #.a...# #######";
    for (commands, expected) in [
        ("open 1 e", Awareness::Suspicious),
        ("sneak 1; go 1 4 1", Awareness::Calm),
        ("sneak 1; open 1 e; run 1; step 1 e", Awareness::Suspicious),
    ] {
        let mut game = Trial::new(map, "");
        game.run(commands);
        assert_eq!(awareness(&game, "a"), expected, "{commands}");
        game.run(&"end;".repeat(6));
        assert_eq!(awareness(&game, "a"), Awareness::Calm);
    }
}

#[test]
fn a_witness_raises_the_alarm_on_its_own_turn_unless_it_is_taken_out_first() {
    let caught = || {
        Trial::where_it_happens(
            "######## #1+.a+b# ########",
            "units.1.skills = { unarmed = 6 }",
            "open 1 e",
            "is surprised",
        )
    };
    let mut game = caught();
    assert_eq!(game.view().progress.alarm, Alarm::Quiet);
    assert!(game.run("end").contains(&"alarm_raised"));

    let mut game = caught();
    game.strike_down("a");
    assert!(!game.run("end; end").contains(&"alarm_raised"));
    assert_eq!(game.mission.view(Side::Enemy).known.contacts, []);
}

#[test]
fn calm_enemies_are_surprised_far_more_often_than_suspicious_ones() {
    let percent_surprised = |before: &str| {
        let trial = |seed| {
            Trial::of(setup("annihilation", "###### #.1+a# ######", "units.a.order = 'hold'", seed))
        };
        let is_caught =
            |seed: &u64| trial(*seed).run(&format!("{before}; open 1 e")).contains(&"status_began");
        (0..200).filter(is_caught).count() / 2
    };
    let calm = percent_surprised("");
    let suspicious = percent_surprised("step 1 w; step 1 e");
    assert!(
        (71..=89).contains(&calm) && (16..=34).contains(&suspicious),
        "{calm}% and {suspicious}%"
    );
}

#[test]
fn a_shot_raises_the_alarm_at_once_and_shows_the_shooter() {
    let mut game = Trial::new("######## #1..a+b# ########", SCOUT);
    assert!(game.run("attack 1 a aimed").contains(&"alarm_raised"));
    assert!(game.notices("a", "1") && awareness(&game, "b") == Awareness::Alerted);
}

#[test]
fn a_body_makes_its_finder_come_and_look() {
    let mut game = Trial::new("######### #1a...+b# #########", SCOUT);
    game.run("attack 1 a melee; end; open b w");
    assert!(
        matches!(game.unit("b").vigilance, Vigilance::Suspicious { of, .. } if of == Pos::new(2, 1))
    );
}

#[test]
fn walking_into_someone_unnoticed_reveals_them() {
    let mut game = Trial::new("##### #1a.# #####", &format!("{SCOUT}units.a.facing = 'e'"));
    game.run("end; step a w");
    assert!(game.notices("a", "1") && game.pos("a") == (2, 1));
}

#[test]
fn command_radios_a_bearing_after_three_quiet_turns() {
    let mut game = Trial::new(super::HALL, "");
    assert!(!game.run(&"end;".repeat(4)).contains(&"bearing"));
    let events = game.attempt("end; end").unwrap();
    assert!(events.iter().any(|event| event.narrate(&game.view()).contains("an enemy east of")));
}

#[test]
fn whoever_has_run_gets_nothing_from_sneaking_until_its_next_turn() {
    let map = "############ #a.........# ##########+# ##########.# ##########1# ############";
    let mut game = Trial::new(
        map,
        "units.a = { facing = 'e', order = 'hold' }\nunits.1.skills = { stealth = 4 }",
    );
    game.run("step 1 n; sneak 1; step 1 n; step 1 n; step 1 n");
    assert!(game.notices("a", "1"));

    let mut game = Trial::new(
        map,
        "units.a = { facing = 'e', order = 'hold' }\nunits.1.skills = { stealth = 4 }",
    );
    game.run("step 1 n; sneak 1; end; end; step 1 n; step 1 n; step 1 n");
    assert!(game.pos("1") == (10, 1) && !game.notices("a", "1"));
}
